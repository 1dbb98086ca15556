import type { ComponentChildren } from "preact";
import { Die } from "../../art/Die";
import { Bank, Banknote, Handshake } from "../../art/Money";
import type { MessageData } from "../../generated/wire";
import { Picture } from "../../ui/Picture";
import { SeatBrand } from "../../ui/SeatBrand";
import { Cowboy } from "./art/Cowboy";
import { Herd } from "./art/Herd";
import { Lasso, Revolvers, Town } from "./art/Props";
import { factsOf, kindOf } from "./beats";
import type { AbileneTable } from "./table";

/** The picture beside an event in the log. */
export function logPicture({ paint }: AbileneTable, event: MessageData): ComponentChildren {
  const { seat, colour, health, first, second } = factsOf(event);
  const framed = (box: number, art: ComponentChildren) => <Picture box={box}>{art}</Picture>;
  switch (kindOf(event)) {
    case "drove":
    case "penned":
    case "revealed":
      return framed(70, <Herd paint={paint(colour)} health={health ?? "unknown"} />);
    case "rode":
    case "fled":
    case "waits":
    case "returned":
    case "hired":
    case "shot":
      return framed(72, <Cowboy paint={paint(seat)} />);
    case "rolled":
      return framed(
        84,
        [first, second].map((value, index) => (
          <g key={index} transform={index ? "translate(17 17)" : "translate(-17 -17)"}>
            <Die value={value} paint={paint(seat)} />
          </g>
        )),
      );
    case "rustled":
    case "rustled-stray":
      return framed(66, <Lasso />);
    case "challenged":
    case "duel":
      return framed(66, <Revolvers />);
    case "sold":
    case "borrowed":
      return framed(50, <Bank />);
    case "paid":
    case "paid-bank":
      return framed(50, <Banknote />);
    case "asked":
    case "countered":
    case "lent":
      return framed(50, <Handshake />);
    default:
      return seat === undefined ? framed(66, <Town />) : <SeatBrand paint={paint(seat)} />;
  }
}
