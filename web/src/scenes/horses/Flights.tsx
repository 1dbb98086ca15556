import { Fragment } from "preact";
import { Flight } from "../../board/motion";
import { purseOf } from "../../notes/Marker";
import { originOf } from "./beats";
import { Card } from "./Card";
import { Boots, Carrots } from "./Counts";
import { cardOf, type HorseTable } from "./cards";

const SUPPLY = ".display";

/** The cards and goods that the beat moves. */
export function Flights({ table, plain }: { table: HorseTable; plain?: boolean }) {
  if (!table.beat) return null;
  const { id, event, ms } = table.beat;
  const { card, given_card, carrots = 0, boots = 0, price = 0, give, area, other } = event.args;
  const { seat = table.view.active } = event.args;
  const origin = originOf(event);
  const flying = (horse: string, from: string) => (
    <Flight from={from} to={`[data-card="${horse}"]`} ms={ms} bare>
      <Card {...cardOf(table, horse)} plain={plain} />
    </Flight>
  );
  return (
    <Fragment key={id}>
      {origin && card && flying(card, origin)}
      {given_card && flying(given_card, `[data-seat="${seat}"]`)}
      {(carrots > 0 || boots > 0) && (
        <Flight from={SUPPLY} to={purseOf(seat)} ms={ms}>
          {carrots > 0 && <Carrots count={carrots} />}
          {boots > 0 && <Boots count={boots} />}
        </Flight>
      )}
      {price > 0 && (
        <Flight from={purseOf(seat)} to={other === undefined ? SUPPLY : purseOf(other)} ms={ms}>
          {area || give === "boots" ? <Boots count={price} /> : <Carrots count={price} />}
        </Flight>
      )}
    </Fragment>
  );
}
