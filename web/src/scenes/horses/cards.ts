/** What both games with horses know about their cards. */

import type { ContestView, HorseCard } from "../../generated/wire";
import type { CommonView, Table } from "../../table/table";

export type HorseTable = Table<
  CommonView & { contest: ContestView | null },
  { horses: HorseCard[] }
>;

/** A card, and its place in the pack, which picks its pose and pattern. */
export function cardOf(table: HorseTable, id: string): { horse: HorseCard; seed: number } {
  const seed = table.content.horses.findIndex((horse) => horse.id === id);
  return { horse: table.content.horses[seed] as HorseCard, seed };
}
