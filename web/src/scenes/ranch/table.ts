/** The table of a game of Fantasy Ranch, and how its legal moves are looked up. */

import type { MessageData, Move, RanchContent, RanchView } from "../../generated/wire";
import type { Table } from "../../table/table";
import { CONTEST_BEATS } from "../horses/cards";

export type RanchTable = Table<RanchView, RanchContent>;

/** The legal moves whose notation is `start`, or begins with those words. */
export function movesOf({ decision }: RanchTable, ...starts: string[]): Move[] {
  const matches = ({ action }: Move) =>
    starts.some((start) => `${action} `.startsWith(`${start} `));
  return decision?.moves.filter(matches) ?? [];
}

/** Why the first of these things that is barred is so. */
export function reasonOf({ decision }: RanchTable, ...things: string[]): MessageData | undefined {
  return things.map((thing) => decision?.unavailable[thing]).find(Boolean);
}

/** Whether the player is free to choose among a turn's actions. */
export const isInTurn = (table: RanchTable) => movesOf(table, "end").length > 0;

const LENGTHS: Record<string, number> = {
  ...CONTEST_BEATS,
  "log-turn": 0,
  "horses-dealt": 300,
  "ranch-show-laid": 120,
  "ranch-bonus-dealt": 300,
  "ranch-dealt-to-pack": 0,
  "ranch-picked": 0,
  "ranch-got-tile": 300,
  "ranch-starts-with": 250,
  "ranch-discarded": 400,
  "ranch-housed": 350,
  "ranch-moved": 550,
  "ranch-ended": 300,
  "ranch-round": 1300,
  "ranch-played": 1500,
};

export const beatLength = (event: MessageData) => LENGTHS[event.key] ?? 850;
