/** Where things are on the table of both games with horses. */

import { having, panel, type Subjects } from "../../advice/selectors";
import type { HorseSubject } from "../../generated/wire";

export const card = having("card");

export const HORSE_SUBJECTS: Subjects<HorseSubject> = {
  display: () => ".display",
  contest: () => ".contest",
  goods: (seat) => `${panel(seat)} > header`,
  horses: (seat) => `${panel(seat)} .collection`,
  friends: (seat) => `${panel(seat)} .collection .set`,
  horse: (id) => `.players .collection ${card(id)}`,
};
