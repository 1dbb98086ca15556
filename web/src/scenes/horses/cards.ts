/** What both games with horses know about their cards. */

import type {
  ContestView,
  HorseCard,
  RanchDetails,
  RanchEvents,
  TrailDetails,
  TrailEvents,
  View,
} from "../../generated/wire";
import type { EventAmong, MoveAmong } from "../../table/shapes";
import type { Table } from "../../table/table";

export type HorseEvent = EventAmong<TrailEvents & RanchEvents>;
export type HorseTable = Table<
  View & { contest: ContestView | null },
  { horses: HorseCard[] },
  HorseEvent,
  MoveAmong<TrailDetails> | MoveAmong<RanchDetails>
>;

/** A card, and its place in the pack, which picks its pose and pattern. */
export function cardOf(table: HorseTable, id: string): { horse: HorseCard; seed: number } {
  const seed = table.content.horses.findIndex((horse) => horse.id === id);
  return { horse: table.content.horses[seed] as HorseCard, seed };
}
