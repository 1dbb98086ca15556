import { Flight } from "../../table/motion";
import { message } from "../../text";
import { CardBack } from "../horses/art/CardBack";
import { Card } from "../horses/Card";
import { Carrots } from "../horses/Counts";
import { attempt, cardOf, factsOf } from "../horses/cards";
import { Pile } from "../horses/Pile";
import { originOf, type TrailTable, viewOnShow } from "./beats";
import { TableCard } from "./TableCard";

const HORSE_BACK = <CardBack />;
const FOAL_BACK = <CardBack foal />;

/** The deck, the open cards and the foals. */
export function Display({ table }: { table: TrailTable }) {
  const { t, decision } = table;
  const { deck, display, foal_pile } = viewOnShow(table);
  const foal = decision?.moves.find((move) => move.action === "buy-foal");
  const isAtMarket = foal || decision?.unavailable.foal_pile;
  const count = (pile: string, count: number) =>
    table.tell(message("horses-pile", { pile: t(pile), count }));
  return (
    <section class="display" aria-label={t("horses-display")}>
      <div class="piles">
        <Pile
          name="deck"
          label={t("horses-deck")}
          count={deck}
          onTap={() => count("horses-deck", deck)}
        >
          {HORSE_BACK}
        </Pile>
        {table.content.has_foal_pile && (
          <Pile
            name="foals"
            label={t("trail-foal-pile")}
            count={foal_pile}
            look={foal && "ready"}
            tag={foal && <Carrots count={Number(foal.details.price)} />}
            onTap={() =>
              isAtMarket
                ? attempt(table, "buy-foal", "foal_pile")
                : count("trail-foal-pile", foal_pile)
            }
          >
            {FOAL_BACK}
          </Pile>
        )}
      </div>
      {display.map((id, slot) => (
        <div key={slot} class="slot" data-slot={slot}>
          {id && <TableCard key={id} table={table} id={id} />}
        </div>
      ))}
      {table.beat && <Flights key={table.beat.id} table={table} />}
    </section>
  );
}

/** The cards and carrots that the beat moves. */
function Flights({ table }: { table: TrailTable }) {
  if (!table.beat) return null;
  const { event, ms } = table.beat;
  const { seat, card, given_card, carrots, price, other } = factsOf<{ given_card: string }>(event);
  const origin = originOf(event);
  const purse = (owner: number) => `[data-purse="${owner}"]`;
  const flying = (id: string, from: string) => (
    <Flight from={from} to={`[data-card="${id}"]`} ms={ms} bare>
      <Card {...cardOf(table, id)} plain={table.content.for_small_children} />
    </Flight>
  );
  return (
    <>
      {origin && flying(card, origin)}
      {given_card && flying(given_card, `[data-seat="${seat}"]`)}
      {carrots > 0 && (
        <Flight from={`[data-rider="${seat}"]`} to={purse(seat)} ms={ms}>
          <Carrots count={carrots} />
        </Flight>
      )}
      {price > 0 && (
        <Flight from={purse(seat)} to={other === undefined ? ".display" : purse(other)} ms={ms}>
          <Carrots count={price} />
        </Flight>
      )}
    </>
  );
}
