/** Where the things are that the lesson speaks of. */

import { having, type Subjects } from "../../advice/selectors";
import type { AbileneSubject } from "../../generated/wire";

export const subjects: Subjects<AbileneSubject | "player"> = {
  player: having("standing"),
  pasture: (letter) => `[data-field^="${letter}"]`,
  market: () => ".market",
  sale: () => ".sale",
  duel: () => ".duel",
  badges: () => ".badges",
  bulb: () => ".bulb",
};
