import { Icon } from "../../art/Icon";
import type { RanchDraft } from "../../generated/wire";
import { movesOf } from "../../table/moves";
import { SeatBrand } from "../../ui/SeatBrand";
import { Card } from "../horses/Card";
import { cardOf } from "../horses/cards";
import { OnOffer } from "./Display";
import { ON_OFFER, OWNED } from "./fitting";
import { cardNote } from "./notes";
import type { Parts } from "./picking";
import { Spread } from "./Spread";

/** The cards that the viewer picks from, those kept so far, and who has picked. */
export function Draft({ table, picking, draft }: Parts & { draft: RanchDraft }) {
  const { t, view } = table;
  const isDiscarding = draft.stage === "discard";
  const cards = isDiscarding ? draft.kept : draft.pack;
  return (
    <section class={`paper draft ${draft.stage}`} data-arrows>
      <header>
        {isDiscarding && <Icon name="trash" />}
        <h2>{t(isDiscarding ? "ranch-table-discarding" : "ranch-table-draft")}</h2>
        {view.answered.map((seat) => (
          <span key={seat}>
            <SeatBrand paint={table.paint(seat)} label={t("ranch-picked", { seat })} />
            <Icon name="check" />
          </span>
        ))}
      </header>
      <Spread count={cards.length} forms={ON_OFFER}>
        {cards.map((id) =>
          isDiscarding ? (
            <Discardable key={id} {...{ table, picking, id }} />
          ) : (
            <OnOffer key={id} table={table} id={id} />
          ),
        )}
      </Spread>
      {!isDiscarding && (
        <div class="kept">
          <strong>{t("ranch-label-kept")}</strong>
          <Spread count={draft.kept.length} forms={OWNED}>
            {draft.kept.map((id) => (
              <Card key={id} {...cardOf(table, id)} mini note={() => cardNote(table, id)} />
            ))}
          </Spread>
        </div>
      )}
    </section>
  );
}

/** A tap only marks the card. It takes the button beside the prompt to give it up. */
function Discardable({ table, picking, id }: Parts & { id: string }) {
  const isOpen = movesOf(table, `discard ${id}`).length > 0;
  const isMarked = picking.discard === id;
  return (
    <Card
      {...cardOf(table, id)}
      look={isMarked ? "picked" : isOpen ? "open" : undefined}
      tag={isMarked && <Icon name="trash" />}
      note={() => cardNote(table, id)}
      isAMove={isOpen}
      onTap={() => isOpen && picking.pick({ discard: isMarked ? undefined : id })}
    />
  );
}
