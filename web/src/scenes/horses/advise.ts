import type { Showing } from "../../advice/advice";
import { control, once } from "../../advice/selectors";
import { cardOf, type HorseTable } from "./cards";
import { card } from "./subjects";

/** Sending a horse into a show. A replay has no candidates, so there its own card is marked. */
export function entering(table: HorseTable, id: string): Showing {
  const candidate = `.candidates ${card(id)}`;
  return {
    words: table.t("horses-move-enter", { horse: cardOf(table, id).horse.name }),
    marks: [table.decision ? candidate : `.players ${card(id)}`],
    taps: [once([`${candidate}.picked`], control("enter")), candidate],
  };
}
