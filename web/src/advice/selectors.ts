/** What a scene writes its selectors with, for a hint or a guide to point at. */

/** A selector for each kind of subject in a lesson, given the subject's name. */
export type Subjects<Kind extends string> = Record<Kind, (name: string) => string>;

export const having = (attribute: string) => (value: string | number) =>
  `[data-${attribute}="${CSS.escape(String(value))}"]`;

export const field = having("field");
export const panel = having("seat");
export const button = having("action");
export const control = having("do");

/** A tap that is due when the page shows all the conditions, such as a piece that is picked. */
export const once = (conditions: string[], tap: string) =>
  `.table${conditions.map((each) => `:has(${each})`).join("")} ${tap}`;
