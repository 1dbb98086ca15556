/** How long each of Fantasy Ranch's events is on show. */

import { type Lengths, lengthAmong } from "../horses/beats";
import type { RanchEvent } from "./table";

const LENGTHS: Lengths = {
  // Main actions and bonus cards, which are shown even when time is short.
  "horses-bought": 1000,
  "ranch-unlocked": 1000,
  "ranch-worked": 1000,
  "ranch-played": 1200,
  "ranch-round": 1000,
  // Free actions.
  "ranch-used": 600,
  "ranch-borrowed": 600,
  "ranch-boarded": 600,
  "ranch-sold": 600,
  "ranch-moved": 500,
  "ranch-exchanged": 500,
  "ranch-swapped": 500,
  "ranch-refreshed": 500,
  // What follows from something else.
  "horses-took": 600,
  "ranch-start-player": 400,
  "ranch-gained": 400,
  "ranch-got-goods": 400,
  "ranch-got-markers": 400,
  "ranch-drew": 400,
  "ranch-discarded": 400,
  "ranch-housed": 300,
  "horses-dealt": 300,
  "ranch-bonus-dealt": 300,
  "ranch-got-tile": 300,
  "ranch-starts-with": 250,
  "ranch-show-laid": 120,
  "ranch-dealt-to-pack": 0,
  "ranch-picked": 0,
  "ranch-ended": 0,
};

export const beatLength = (event: RanchEvent, next?: RanchEvent) =>
  lengthAmong(LENGTHS, event, next);

export const shows = { count: 2, from: "horses-show", until: "ranch-round" } as const;
