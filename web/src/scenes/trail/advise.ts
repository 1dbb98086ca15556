import { button, card, field, type Showing } from "../../advice/advice";
import type { Move } from "../../generated/wire";
import { entering } from "../horses/advise";
import { cardOf } from "../horses/cards";
import { fieldName } from "./notes";
import type { TrailTable } from "./table";

export function advise(table: TrailTable, { action, details }: Move): Showing {
  const [verb = "", id = ""] = action.split(" ");
  const at = (place: string, args = {}) => ({
    words: table.t(`trail-move-${verb}`, { price: Number(details.price), ...args }),
    marks: [place],
    taps: [place],
  });

  switch (verb) {
    case "forward":
    case "back": {
      const target = table.content.trail[Number(details.field)];
      return at(field(details.field), { kind: target && fieldName(table, target) });
    }
    case "enter":
      return entering(table, id);
    case "give":
    case "take":
    case "buy": {
      const where = verb === "give" && table.decision ? ".giving" : ":is(.display, .players)";
      return at(`${where} ${card(id)}`, { horse: cardOf(table, id).horse.name });
    }
    case "buy-foal":
      return at("[data-pile=foals]");
    default:
      return at(button(action));
  }
}
