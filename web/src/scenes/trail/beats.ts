/** What each of the Trail Ride's events looks like while it is on show. */

import type { MessageData, TrailContent, TrailView } from "../../generated/wire";
import { pending, type Table } from "../../table/table";
import { CONTEST_BEATS, factsOf } from "../horses/cards";

export type TrailTable = Table<TrailView, TrailContent>;

export const rideOf = (event: MessageData) => factsOf<{ start: number; path: number[] }>(event);

const LENGTHS: Record<string, number> = {
  ...CONTEST_BEATS,
  "log-turn": 0,
  "horses-dealt": 400,
  "trail-rolled": 1000,
  "trail-finished": 1500,
};

export function beatLength(event: MessageData): number {
  if (event.key === "trail-rode") return 300 + 300 * rideOf(event).path.length;
  return LENGTHS[event.key] ?? 850;
}

/** Goods and scores change once the die has fallen, the rider has arrived and the winner is known. */
export function viewOnShow(table: TrailTable): TrailView {
  const suspense = ["trail-rolled", "trail-rode", "horses-rolled", "horses-won"];
  return pending(table).some(({ key }) => suspense.includes(key)) ? table.before : table.view;
}

/** Where an event's card comes from, as a selector, if the event moves one. */
export function originOf(event: MessageData): string | undefined {
  const { source, slot, other } = factsOf(event);
  if (event.key === "horses-dealt") return "[data-pile=deck]";
  const origins: Record<string, string> = {
    display: `[data-slot="${slot}"]`,
    player: `[data-seat="${other}"]`,
    foals: "[data-pile=foals]",
  };
  return origins[source];
}
