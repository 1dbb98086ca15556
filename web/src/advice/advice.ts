/** A move that is recommended, by a hint or a review, as a scene shows it. */

import type { MessageData, Move } from "../generated/wire";
import type { Text } from "../text";

export interface Showing {
  /** The move as an instruction, without a full stop. It names nothing that the board does not print. */
  words: string;
  /** For a screen reader, sentences that say what the marks show. */
  spoken?: string;
  /** Selectors for the pieces and places that the move is about. */
  marks: string[];
  /** The hand points at the first of these that is on the page, so a move's last tap comes first. */
  taps: string[];
}

export interface Advice<M = Move> extends Showing {
  move: M;
  reason: MessageData;
  /** In a review, what was played instead. */
  played?: Showing & { move: M };
  /** In a review, the way back to the list. */
  back?(): void;
}

/** All that a piece of advice shows, for those who cannot see it. */
export function spokenAdvice({ words, spoken, reason, played }: Advice, t: Text): string {
  const sentences = played
    ? [
        t("review-played-was", { move: played.words }),
        played.spoken,
        t("review-better-is", { move: words }),
      ]
    : [t("hint-is", { move: words })];
  return [...sentences, t.say(reason), spoken].filter(Boolean).join(" ");
}
