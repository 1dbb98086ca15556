/** What each of the Trail Ride's events looks like while it is on show. */

import { type Lengths, lengthAmong } from "../horses/beats";
import type { TrailEvent } from "./table";

const LENGTHS: Lengths = {
  "horses-dealt": 400,
  "trail-rolled": 1000,
  "trail-finished": 1500,
};

export function beatLength(event: TrailEvent): number {
  if (event.key === "trail-rode") return 300 + 300 * event.args.path.length;
  return lengthAmong(LENGTHS, event);
}
