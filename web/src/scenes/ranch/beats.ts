/** How long each of Fantasy Ranch's events is on show. */

import { type Lengths, lengthAmong } from "../horses/beats";
import type { RanchEvent } from "./table";

const LENGTHS: Lengths = {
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

export const beatLength = (event: RanchEvent) => lengthAmong(LENGTHS, event);
