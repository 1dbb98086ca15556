/** Where the things are that a lesson speaks of. */

import type { Subjects } from "../../advice/selectors";
import type { RanchSubject } from "../../generated/wire";
import { HORSE_SUBJECTS } from "../horses/subjects";

export const subjects: Subjects<RanchSubject> = {
  ...HORSE_SUBJECTS,
  tile: (letter) => `[data-field^="${letter}"]`,
  "tile-to-place": () => ".tried",
  schedule: () => ".schedule",
  round: () => ".schedule [aria-current=true]",
  draft: () => ".draft",
  "bonus-cards": () => ".bonus",
  employees: () => ".staff",
  "choice-of-goods": () => ".menu",
};
