import { movesOf, whyNot } from "../../table/moves";
import { CardBack } from "../horses/art/CardBack";
import { isOnItsWay, viewOnShow } from "../horses/beats";
import { Card } from "../horses/Card";
import { Carrots } from "../horses/Counts";
import { cardOf } from "../horses/cards";
import { Flights } from "../horses/Flights";
import { Pile } from "../horses/Pile";
import { Slots } from "../horses/Slots";
import { cardNote } from "./notes";
import type { RanchTable } from "./table";

const BACK = <CardBack />;

interface Props {
  table: RanchTable;
}

/** The deck and the horses for sale. */
export function Display({ table }: Props) {
  const { t } = table;
  const { deck, discards, display } = viewOnShow(table);
  return (
    <section class="display" data-sight="major" data-arrows aria-label={t("horses-display")}>
      <Pile
        name="deck"
        label={t("horses-deck")}
        count={deck}
        about={`${t("horses-note-deck")} ${t("ranch-note-discards", { discards })}`}
      >
        {BACK}
      </Pile>
      <Slots display={display} card={(id) => <OnOffer key={id} table={table} id={id} />} />
      <Flights table={table} />
    </section>
  );
}

/** A card that may be bought, taken, kept or discarded with a tap. */
export function OnOffer({ table, id }: Props & { id: string }) {
  const face = cardOf(table, id);
  const things = ["take", "buy", "keep", "discard"].map((verb) => `${verb} ${id}`);
  const [move] = movesOf(table, ...things);
  const reason = whyNot(table, ...things);
  const price = table.view.current_turn?.prices[id] ?? face.horse.price;

  function tap() {
    if (move) table.act(move.action);
    else if (reason) table.tell(reason);
  }

  return (
    <Card
      {...face}
      look={isOnItsWay(table, id) ? "away" : move ? "ready" : reason && "barred"}
      tag={price < face.horse.price && <Carrots count={price} />}
      note={() => cardNote(table, id)}
      onTap={tap}
    />
  );
}
