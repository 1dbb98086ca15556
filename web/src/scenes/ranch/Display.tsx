/** The horses on offer, and the deck that they come from. */

import { movesOf, whyNot } from "../../table/moves";
import { CardBack } from "../horses/art/CardBack";
import { isOnItsWay, viewOnShow } from "../horses/beats";
import { Card } from "../horses/Card";
import { Carrots } from "../horses/Counts";
import { cardOf } from "../horses/cards";
import { Pile } from "../horses/Pile";
import { Slots } from "../horses/Slots";
import { ON_OFFER } from "./fitting";
import { cardNote } from "./notes";
import { Spread } from "./Spread";
import type { RanchTable } from "./table";

const BACK = <CardBack />;

interface Props {
  table: RanchTable;
}

export function Deck({ table }: Props) {
  const { t } = table;
  const { deck, discards } = viewOnShow(table);
  return (
    <Pile
      name="deck"
      label={t("horses-deck")}
      count={deck}
      about={`${t("horses-note-deck")} ${t("ranch-note-discards", { discards })}`}
    >
      {BACK}
    </Pile>
  );
}

/** A horse that the scout or the breeder has found lies in the display's place. */
export function Display({ table, withDeck }: Props & { withDeck?: boolean }) {
  const { t, view } = table;
  const { display } = viewOnShow(table);
  return (
    <section class="display" data-arrows aria-label={t("horses-display")}>
      {withDeck && <Deck table={table} />}
      {view.turned_up ? (
        <div class="paper turned-up">
          <h2>{t("ranch-label-turned-up")}</h2>
          <Spread count={1} forms={ON_OFFER}>
            <OnOffer table={table} id={view.turned_up} />
          </Spread>
        </div>
      ) : (
        <Spread count={display.length} forms={ON_OFFER}>
          <Slots display={display} card={(id) => <OnOffer key={id} table={table} id={id} />} />
        </Spread>
      )}
    </section>
  );
}

/** A card that may be bought, taken or kept with a tap. A tag covers a price that does not hold. */
export function OnOffer({ table, id }: Props & { id: string }) {
  const { t, view } = table;
  const face = cardOf(table, id);
  const things = [`take ${id}`, `buy ${id}`, `keep ${id}`] as const;
  const [move] = movesOf(table, ...things);
  const reason = whyNot(table, ...things);
  const price = move?.details.price ?? view.current_turn?.prices[id] ?? face.horse.price;
  const discounted = price < face.horse.price && <Carrots count={price} />;

  function tap() {
    if (move) table.act(move.action);
    else if (reason) table.tell(reason);
  }

  return (
    <Card
      {...face}
      look={isOnItsWay(table, id) ? "away" : move ? "ready" : reason && "barred"}
      tag={view.gift?.horses.includes(id) ? t("ranch-table-free") : discounted}
      note={() => cardNote(table, id)}
      onTap={tap}
    />
  );
}
