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

export interface Advice<M = Move> extends Showing {
  move: M;
  /** In a review, the words for what was played instead. */
  instead?: string;
  /** In a review, the way back to the list. */
  back?(): void;
}
