/** A rulebook as the build makes it from Markdown. docs/rules/writing.md has the conventions. */

/** Without `levels`, a part holds at every level. */
export interface Levelled {
  levels?: string[];
}

export type Part = string | Tagged;

export interface Tagged extends Levelled {
  /** An HTML tag, or "ruling", "figure", "rule-link" or "option". */
  tag: string;
  parts: Part[];
  /** The name of a figure or an option, or the id of a rule. */
  name?: string;
  alt?: string;
  /** The name of a small picture that stands before it. */
  sign?: string;
}

export interface Rule extends Levelled {
  id: string;
  title: string;
  parts: Part[];
}

export interface Section extends Levelled {
  title: string;
  parts: Part[];
  rules: Rule[];
}

/** The title and what comes before the first section, and then the sections. */
export interface Book extends Section {
  sections: Section[];
}

export const holdsAt = (level: string | undefined, { levels }: Levelled) =>
  !level || !levels || levels.includes(level);

/** The sections and rules of one level, and the `wanted` rule whichever level it belongs to. */
export function sectionsAt(book: Book, level?: string, wanted?: string): Section[] {
  return book.sections.flatMap((section) => {
    const rules = section.rules.filter((rule) => holdsAt(level, rule) || rule.id === wanted);
    return rules.length || holdsAt(level, section) ? [{ ...section, rules }] : [];
  });
}
