/** What the events of both games with horses look and sound like while they are on show. */

import type { Effect } from "../../sound/effects";
import { pending } from "../../table/table";
import type { HorseEvent, HorseTable } from "./cards";

export type Lengths = Partial<Record<HorseEvent["key"], number>>;

const LENGTHS: Lengths = {
  "log-turn": 0,
  "horses-show": 1000,
  "horses-entered": 700,
  "horses-no-entrants": 1300,
  "horses-rolled": 1000,
  "horses-tied": 1100,
  "horses-one-die-each": 1600,
  "horses-won": 1500,
};

/** An event's length, from a game's own lengths or else from those that both have. */
export const lengthAmong = (own: Lengths, { key }: HorseEvent) => own[key] ?? LENGTHS[key] ?? 850;

export function soundOf({ key, args }: HorseEvent): Effect | undefined {
  const { price = 0, carrots = 0, boots = 0, card } = args;
  if (key.endsWith("-rolled")) return "dice";
  if (/-(rode|moved|housed|boarded|cleared)$/.test(key)) return "hooves";
  if (/-(show|contest|won|finished|round)$/.test(key)) return "show";
  if (price > 0 || carrots > 0 || boots > 0) return "coins";
  return card || /-(drew|played|bonus-dealt|passed)$/.test(key) ? "cards" : undefined;
}

/** Goods and scores change once the die has fallen, the rider has arrived and the winner is known. */
export function viewOnShow<T extends HorseTable>(table: T): T["view"] {
  const isInSuspense = pending(table).some(({ key }) => /-(rolled|rode|won)$/.test(key));
  return isInSuspense ? table.before : table.view;
}

/** Where an event's card comes from, as a selector, if the event moves one. */
export function originOf(event: HorseEvent): string | undefined {
  const { source = "", slot, other } = event.args;
  const origins: Record<string, string> = {
    deck: "[data-pile=deck]",
    display: `[data-slot="${slot}"]`,
    player: `[data-seat="${other}"]`,
    foals: "[data-pile=foals]",
  };
  return origins[event.key === "horses-dealt" ? "deck" : source];
}

/** Whether a beat has yet to bring this card to where the view has it. */
export function isOnItsWay(table: HorseTable, id: string): boolean {
  const brings = (event: HorseEvent) =>
    originOf(event) && [event.args.card, event.args.given_card].includes(id);
  return viewOnShow(table) === table.view && pending(table).some(brings);
}
