/** What each of the Trail Ride's events looks like while it is on show. */

import type { MessageData } from "../../generated/wire";
import { factsOf, lengthAmong } from "../horses/beats";

export const rideOf = (event: MessageData) => factsOf<{ start: number; path: number[] }>(event);

const LENGTHS: Record<string, number> = {
  "horses-dealt": 400,
  "trail-rolled": 1000,
  "trail-finished": 1500,
};

export function beatLength(event: MessageData): number {
  if (event.key === "trail-rode") return 300 + 300 * rideOf(event).path.length;
  return lengthAmong(LENGTHS, event);
}
