import type { Showing } from "../../advice/advice";
import { button, field } from "../../advice/selectors";
import { spelt } from "../../table/moves";
import { entering } from "../horses/advise";
import { cardOf } from "../horses/cards";
import { card } from "../horses/subjects";
import { fieldName } from "./notes";
import type { TrailMove, TrailTable } from "./table";

export function advise(table: TrailTable, move: TrailMove): Showing {
  const { action, verb, details } = spelt(move);
  const at = (place: string, args = {}) => ({
    words: table.t(`trail-move-${verb}`, { price: details.price, ...args }),
    marks: [place],
    taps: [place],
  });

  switch (verb) {
    case "forward":
    case "back": {
      const target = table.content.trail[details.field];
      return at(field(details.field), { kind: target && fieldName(table, target) });
    }
    case "enter":
      return entering(table, details.card);
    case "give":
    case "take":
    case "buy": {
      const where = verb === "give" && table.decision ? ".giving" : ":is(.display, .players)";
      return at(`${where} ${card(details.card)}`, {
        horse: cardOf(table, details.card).horse.name,
      });
    }
    case "buy-foal":
      return at("[data-pile=foals]");
    default:
      return at(button(action));
  }
}
