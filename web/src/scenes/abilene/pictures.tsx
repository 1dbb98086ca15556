import type { ComponentChildren } from "preact";
import { Die } from "../../art/Die";
import { Bank, Banknote, Handshake } from "../../art/Money";
import { Picture } from "../../ui/Picture";
import { SeatBrand } from "../../ui/SeatBrand";
import { Cowboy } from "./art/Cowboy";
import { Herd } from "./art/Herd";
import { Lasso, Revolvers, Town } from "./art/Props";
import type { AbileneEvent, AbileneTable } from "./table";

/** The picture beside an event in the log. */
export function logPicture(
  { paint }: AbileneTable,
  { key, args }: AbileneEvent,
): ComponentChildren {
  const framed = (box: number, art: ComponentChildren) => <Picture box={box}>{art}</Picture>;
  switch (key) {
    case "abilene-drove":
    case "abilene-penned":
    case "abilene-revealed":
      return framed(70, <Herd paint={paint(args.colour)} health={args.health ?? "unknown"} />);
    case "abilene-rode":
    case "abilene-fled":
    case "abilene-waits":
    case "abilene-returned":
    case "abilene-hired":
    case "abilene-shot":
      return framed(72, <Cowboy paint={paint(args.seat)} />);
    case "abilene-rolled":
      return framed(
        84,
        [args.first, args.second].map((value, index) => (
          <g key={index} transform={index ? "translate(17 17)" : "translate(-17 -17)"}>
            <Die value={value} paint={paint(args.seat)} />
          </g>
        )),
      );
    case "abilene-rustled":
    case "abilene-rustled-stray":
      return framed(66, <Lasso />);
    case "abilene-challenged":
    case "abilene-duel":
      return framed(66, <Revolvers />);
    case "abilene-sold":
    case "abilene-borrowed":
      return framed(50, <Bank />);
    case "abilene-paid":
    case "abilene-paid-bank":
      return framed(50, <Banknote />);
    case "abilene-asked":
    case "abilene-countered":
    case "abilene-lent":
      return framed(50, <Handshake />);
    default:
      return args.seat === undefined ? (
        framed(66, <Town />)
      ) : (
        <SeatBrand paint={paint(args.seat)} />
      );
  }
}
