import { CardBack } from "../horses/art/CardBack";
import { Carrots } from "../horses/Counts";
import { attempt, viewOnShow } from "../horses/cards";
import { Flights } from "../horses/Flights";
import { Pile } from "../horses/Pile";
import type { TrailTable } from "./beats";
import { TableCard } from "./TableCard";

const HORSE_BACK = <CardBack />;
const FOAL_BACK = <CardBack foal />;

/** The deck, the open cards and the foals. */
export function Display({ table }: { table: TrailTable }) {
  const { t, decision } = table;
  const { deck, display, foal_pile } = viewOnShow(table);
  const foal = decision?.moves.find((move) => move.action === "buy-foal");
  const isAtMarket = foal || decision?.unavailable.foal_pile;
  return (
    <section class="display" data-arrows aria-label={t("horses-display")}>
      <div class="piles">
        <Pile name="deck" label={t("horses-deck")} count={deck} about={t("horses-note-deck")}>
          {HORSE_BACK}
        </Pile>
        {table.content.has_foal_pile && (
          <Pile
            name="foals"
            label={t("trail-foal-pile")}
            count={foal_pile}
            look={foal && "ready"}
            tag={foal && <Carrots count={Number(foal.details.price)} />}
            about={t("trail-note-foals")}
            onTap={() => isAtMarket && attempt(table, "buy-foal", "foal_pile")}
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
      <Flights table={table} plain={table.content.for_small_children} />
    </section>
  );
}
