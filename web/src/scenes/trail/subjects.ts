/** Where the things are that a lesson speaks of. */

import { having, type Subjects } from "../../advice/selectors";
import type { TrailSubject } from "../../generated/wire";
import { HORSE_SUBJECTS } from "../horses/subjects";

export const subjects: Subjects<TrailSubject> = {
  ...HORSE_SUBJECTS,
  goods: having("standing"),
  rider: having("rider"),
  "horses-to-give": () => ".giving",
};
