/** Where the things are that a lesson speaks of. */

import { panel, type Subjects } from "../../advice/selectors";
import type { RanchSubject } from "../../generated/wire";
import { card, HORSE_SUBJECTS } from "../horses/subjects";

const herdOf = (seat: string) => `:is([data-yard="${seat}"], ${panel(seat)})`;

export const subjects: Subjects<RanchSubject> = {
  ...HORSE_SUBJECTS,
  goods: (seat) => `[data-standing="${seat}"]`,
  horses: (seat) => `${herdOf(seat)} .collection`,
  friends: (seat) => `${herdOf(seat)} .set`,
  horse: (id) => `:is(.yard, .players) ${card(id)}`,
  tile: (letter) => `[data-field^="${letter}"]`,
  "tile-to-place": () => ".tried",
  schedule: () => ".schedule",
  round: () => ".schedule [aria-current=true]",
  draft: () => ".draft",
  "bonus-cards": () => ".bonus",
  employees: () => ".staff",
  "choice-of-goods": () => ".menu",
};
