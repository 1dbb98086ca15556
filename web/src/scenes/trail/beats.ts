/** What each of the Trail Ride's events looks like while it is on show. */

import type { MessageData, TrailContent, TrailView } from "../../generated/wire";
import type { Table } from "../../table/table";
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
