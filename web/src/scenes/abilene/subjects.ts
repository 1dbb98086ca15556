/** Where the things are that the lesson speaks of. */

import type { Subjects } from "../../advice/selectors";
import type { AbileneSubject } from "../../generated/wire";

export const subjects: Subjects<AbileneSubject> = {
  pasture: (letter) => `[data-field^="${letter}"]`,
  market: () => ".market",
  sale: () => ".sale",
  duel: () => ".duel",
  badges: () => ".badges",
  bulb: () => ".bulb",
};
