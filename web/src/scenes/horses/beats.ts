/** What the events of both games with horses look and sound like while they are on show. */

import type { Effect } from "../../sound/effects";
import { pending } from "../../table/table";
import type { HorseEvent, HorseTable } from "./cards";

export type Lengths = Partial<Record<HorseEvent["key"], number>>;

const LENGTHS: Lengths = {
  "log-turn": 0,
  "horses-show": 600,
  "horses-entered": 120,
  "horses-no-entrants": 1000,
  "horses-rolled": 600,
  "horses-tied": 400,
  "horses-one-die-each": 1000,
  "horses-won": 1000,
};

/** The entrants' dice fall almost together. */
const NEXT_ROLL_MS = 100;

/** An event's length, from a game's own lengths or else from those that both have. */
export function lengthAmong(own: Lengths, { key }: HorseEvent, next?: HorseEvent): number {
  if (key === "horses-rolled" && next?.key === key) return NEXT_ROLL_MS;
  return own[key] ?? LENGTHS[key] ?? 800;
}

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
