/** Turns the maps that Python declares for a game's events and details into unions. */

import type { Decision, Move } from "../generated/wire";
import type { Sentence } from "../text";

type KeysOfAny<T> = T extends unknown ? keyof T : never;

/** The fields of `Own`. A field that only others among `All` have can be read too, as undefined. */
type Among<Own, All> = { [K in keyof Own]: Own[K] } & {
  [K in Exclude<KeysOfAny<All>, keyof Own>]?: undefined;
};

/** An event of any game. */
export type GameEvent = Sentence & { rule: string | null };

/** One of a game's events. Comparing its `key` tells which `args` it has. */
export type EventAmong<Events> = {
  [Key in keyof Events]: {
    key: Key;
    args: Among<Events[Key], Events[keyof Events]>;
    rule: string | null;
  };
}[keyof Events];

/** One of a game's moves. `movesOf` and `spelt` tell which `details` it has. */
export type MoveAmong<Details> = {
  [Verb in keyof Details & string]: {
    action: Verb | `${Verb} ${string}`;
    details: Among<Details[Verb], Details[keyof Details]>;
  };
}[keyof Details & string];

export type VerbOf<Action> = Action extends `${infer Verb} ${string}` ? Verb : Action;

/** Those of the moves `M` whose notation can begin with `Start`. */
export type Beginning<M extends Move, Start> = M extends unknown
  ? VerbOf<M["action"]> extends VerbOf<Start>
    ? M
    : never
  : never;

export type DecisionAmong<M extends Move> = Omit<Decision, "moves"> & { moves: M[] };
