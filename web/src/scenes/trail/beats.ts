/** What each of the Trail Ride's events looks like while it is on show. */

import { type Lengths, lengthAmong } from "../horses/beats";
import type { TrailEvent } from "./table";

const LENGTHS: Lengths = {
  "horses-dealt": 400,
  "trail-rolled": 800,
  "trail-finished": 1500,
};

export function beatLength(event: TrailEvent, next?: TrailEvent): number {
  if (event.key === "trail-rode") return 500 + 200 * event.args.path.length;
  return lengthAmong(LENGTHS, event, next);
}
