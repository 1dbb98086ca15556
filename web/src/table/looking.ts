/** Who is looking at a shared screen. It leads from one seat to another only by way of nobody. */

import type { Position } from "../generated/wire";

/** A look begins at a hand-over `card`, lasts while a finger `hold`s, or is `open` for one move. */
export type Manner = "card" | "hold" | "open";

export type Looking =
  | { stage: "public" }
  /** The hand-over card is up, because the seat wishes to look. */
  | { stage: "offered"; seat: number }
  /** The secrets have been asked for, and are on their way. */
  | { stage: "taken"; seat: number; manner: Manner }
  /** The one stage in which secrets are on the page. */
  | { stage: "private"; seat: number; manner: Manner };

export type Happening =
  | { type: "offer"; seat: number }
  | { type: "take"; seat: number; manner: Manner }
  | { type: "hide" }
  /** The connection broke or the server refused, so secrets that were asked for will not come. */
  | { type: "failure" }
  /** `viewer` is whose secrets it brings. Only one with the whole log can begin a look. */
  | { type: "position"; viewer: number | null; isWhole: boolean };

export const PUBLIC: Looking = { stage: "public" };

export function after(now: Looking, happening: Happening): Looking {
  switch (happening.type) {
    case "offer":
      return { stage: "offered", seat: happening.seat };
    case "take":
      return { stage: "taken", seat: happening.seat, manner: happening.manner };
    case "hide":
      return PUBLIC;
    case "failure":
      if (now.stage !== "taken") return now;
      return now.manner === "card" ? { stage: "offered", seat: now.seat } : PUBLIC;
    case "position":
      if (now.stage === "private") return happening.viewer === now.seat ? now : PUBLIC;
      if (now.stage !== "taken" || happening.viewer !== now.seat) return now;
      return happening.isWhole ? { ...now, stage: "private" } : now;
  }
}

export interface Card {
  seat: number;
  /** False if the game cannot go on until this seat has looked. */
  isOptional: boolean;
}

/** The hand-over card that goes with the position that is drawn. One with secrets has none. */
export function cardFor(now: Looking, drawn: Position, isReady: boolean): Card | undefined {
  if (drawn.viewer !== null) return undefined;
  const due = drawn.decisions.filter((each) => each.task);
  const needed = due.every((each) => each.covered) ? due[0]?.seat : undefined;
  const isUp = now.stage === "offered" || (now.stage !== "public" && now.manner === "card");
  if (isUp) return { seat: now.seat, isOptional: now.seat !== needed };
  return isReady && needed !== undefined ? { seat: needed, isOptional: false } : undefined;
}
