import type { ComponentChildren } from "preact";
import { Die } from "../../art/Die";
import type { MessageData } from "../../generated/wire";
import { Picture } from "../../ui/Picture";
import { SeatBrand } from "../../ui/SeatBrand";
import { Boot, Carrot, Rosette } from "./art/Goods";
import { HorsePortrait } from "./art/HorsePortrait";
import { factsOf } from "./beats";
import { cardOf, type HorseTable } from "./cards";

/** The picture beside an event in the log, going by what the event is about. */
export function logPicture(table: HorseTable, event: MessageData): ComponentChildren {
  const { seat, card, dice, die, carrots, price, boots, area } = factsOf<{
    die: number;
    boots: number;
    area: string;
  }>(event);
  const { horse, seed } = cardOf(table, card);
  if (horse) {
    return (
      <Picture box={112}>
        <HorsePortrait looks={horse} foal={horse.kind === "foal"} seed={seed} />
      </Picture>
    );
  }
  if (die || Array.isArray(dice)) {
    return (
      <Picture box={60}>
        <Die value={die ?? Math.max(...(dice as number[]))} paint={table.paint(seat)} />
      </Picture>
    );
  }
  if (boots || area) {
    return (
      <Picture box={34}>
        <Boot />
      </Picture>
    );
  }
  if (carrots || price || seat === undefined || event.key === "horses-won") {
    return <Picture box={34}>{carrots || price ? <Carrot /> : <Rosette />}</Picture>;
  }
  return <SeatBrand paint={table.paint(seat)} />;
}
