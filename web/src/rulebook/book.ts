/** A rulebook as the build makes it from Markdown. docs/rules/writing.md has the conventions. */

/** Without `levels`, a part holds at every level. */
export interface Levelled {
  levels?: string[];
}

export type Part = string | Tagged;

export interface Tagged extends Levelled {
  /** An HTML tag, or "ruling", "figure", "rule-link", "option" or "amount". */
  tag: string;
  parts: Part[];
  /** The name of a figure or an option, the id of a rule, or the sum that gives an amount. */
  name?: string;
  alt?: string;
  /** The name of a small picture that stands before it. */
  sign?: string;
  /** An amount as it is written, and its noun for one and for any other number. */
  usual?: number;
  nouns?: [one: string, other: string];
  /** The name of the table's passage that takes the place of `parts`. */
  passage?: string;
  /** What takes the place of `parts` where an option or an amount has this value. */
  unless?: { name: string; value: string; parts: Part[] };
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

/** All elements among the parts, at any depth. */
export const elementsIn = (parts: Part[]): Tagged[] =>
  parts.flatMap((part) => (typeof part === "string" ? [] : [part, ...elementsIn(part.parts)]));

/** The sections and rules of one level, and the `wanted` rule whichever level it belongs to. */
export function sectionsAt(book: Book, level?: string, wanted?: string): Section[] {
  return book.sections.flatMap((section) => {
    const rules = section.rules.filter((rule) => holdsAt(level, rule) || rule.id === wanted);
    return rules.length || holdsAt(level, section) ? [{ ...section, rules }] : [];
  });
}
