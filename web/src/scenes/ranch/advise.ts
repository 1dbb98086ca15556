import { button, card, control, field, once, type Showing } from "../../advice/advice";
import type { Move } from "../../generated/wire";
import { entering } from "../horses/advise";
import { cardOf } from "../horses/cards";
import { bonusCard } from "./Abilities";
import type { RanchTable } from "./table";

/** The indexes of a `place` move among the free places and the ways to turn the tile. */
export function placeOf({ view }: RanchTable, { details }: Move) {
  const { places = [], rotations = [] } = view.placing ?? {};
  return {
    place: places.findIndex(({ x, y }) => x === details.x && y === details.y),
    rotation: rotations.indexOf(Number(details.rotation)),
  };
}

export function advise(table: RanchTable, move: Move): Showing {
  const { t, view, content } = table;
  const { action, details } = move;
  const [verb = "", first = "", second = ""] = action.split(" ");
  const horse = (id: unknown = first) => cardOf(table, String(id)).horse.name;
  const land = (id: unknown) => {
    const terrain = view.tiles.flatMap((tile) => tile.hexes).find((hex) => hex.id === id)?.terrain;
    return { terrain: terrain ?? "", into: terrain ?? "stable" };
  };
  const own = `.players ${card(first)}`;
  const inMenu = `.menu ${button(action)}`;
  const shown = (args: object, marks: string[], taps = [inMenu, ...marks]) => ({
    words: t(`ranch-move-${verb}`, { ...details, ...args } as never),
    marks,
    taps,
  });

  switch (verb) {
    case "enter":
      return entering(table, first);
    case "keep":
    case "discard":
      return shown({ horse: horse() }, [`.draft ${card(first)}`]);
    case "buy":
    case "take":
      return shown({ horse: horse() }, [`:is(.display, .turned-up) ${card(first)}`]);
    case "place": {
      const { place, rotation } = placeOf(table, move);
      const taps = [`${control("place")}[data-move="${action}"]`];
      return shown({ hexes: "", number: place + 1, turns: rotation }, [], taps);
    }
    case "claim": {
      const tile = view.tiles.find(({ hexes }) => hexes.some((hex) => hex.id === first));
      return shown({ name: tile?.name }, [field(first)]);
    }
    case "open":
      return shown({ horse: horse(), ...land(details.area) }, [own, field(details.area)], [own]);
    case "unlock":
      return shown(land(first), [field(first)]);
    case "house":
      return shown({ horse: horse(details.card), ...land(first) }, [field(first)]);
    case "move":
    case "board": {
      const taps = [once([`${own}.picked`], field(second)), own];
      return shown({ horse: horse(), ...land(second) }, [own, field(second)], taps);
    }
    case "sell":
      return shown({ horse: horse() }, [own], [once([`${own}.picked`], control("sell")), own]);
    case "work":
    case "exchange":
    case "goods": {
      // A replay has no menu, so there the goods are marked.
      const marks = table.decision ? [] : [`.players [data-purse="${table.position.viewer}"]`];
      return shown({}, marks, [inMenu, control(verb)]);
    }
    case "play":
      return shown({ name: bonusCard(table, first).name }, [button(action)]);
    case "hire":
    case "use": {
      const name = content.employees.find((each) => each.id === first)?.name;
      const fee = { give: "none", price: 0, other: 0, ...details };
      return shown({ name, ...fee }, [button(`${verb} ${first}`)]);
    }
    default:
      return shown({}, [], [button(action)]);
  }
}
