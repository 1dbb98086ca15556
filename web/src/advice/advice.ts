/** A move that is recommended, by a hint or a review, as a scene shows it. */

import type { Move } from "../generated/wire";

export interface Showing {
  /** The move as an instruction, without a full stop. */
  words: string;
  /** Selectors for the pieces and places that the move is about. */
  marks: string[];
  /** The hand points at the first of these that is on the page, so a move's last tap comes first. */
  taps: string[];
}

export interface Advice extends Showing {
  move: Move;
  /** In a review, the words for what was played instead. */
  instead?: string;
  /** In a review, the way back to the list. */
  back?(): void;
}

const having = (name: string) => (value: unknown) =>
  `[data-${name}="${CSS.escape(String(value))}"]`;

export const field = having("field");
export const button = having("action");
export const control = having("do");
export const card = having("card");

/** A tap that is due when the page shows all the conditions, such as a piece that is picked. */
export const once = (conditions: string[], tap: string) =>
  `.table${conditions.map((each) => `:has(${each})`).join("")} ${tap}`;
