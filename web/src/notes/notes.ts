/** What a card, field or marker says about itself. Explainer.tsx shows it. */

import type { ComponentChildren } from "preact";

/** A sentence, with or without the sign that it explains. One that is falsy is left out. */
export type Fact = string | [sign: ComponentChildren, text: string] | false | null | undefined;

export interface Note {
  title: string;
  picture?: ComponentChildren;
  facts: Fact[];
}

const NOTES = new WeakMap<Element, () => Note>();

/** Props for an element that explains itself. Where a tap is a move, a finger holds it instead. */
export function explained(note: () => Note, isAMove = false) {
  return {
    "data-explained": isAMove ? "hold" : "tap",
    ref(element: Element | null) {
      if (element) NOTES.set(element, note);
    },
  };
}

export const noteOf = (element: Element) => NOTES.get(element)?.();

export function sentencesOf({ title, facts }: Note): string {
  const texts = facts.flatMap((fact) => (Array.isArray(fact) ? fact[1] : fact || []));
  return `${title}. ${texts.join(" ")}`;
}
