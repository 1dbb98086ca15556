import { SeatBrand } from "../../ui/SeatBrand";
import { Card } from "../horses/Card";
import { cardOf } from "../horses/cards";
import { BonusCard } from "./BonusCards";
import { cardNote } from "./notes";
import type { Parts } from "./picking";

/** In a replay that shows everything: each seat's hand, and its cards in the draft. */
export function Revealed({ table, picking }: Parts) {
  const { t, view } = table;
  const row = (label: string, ids: string[] = []) =>
    ids.length > 0 && (
      <div class="collection">
        <strong>{label}</strong>
        {ids.map((id) => (
          <Card key={id} {...cardOf(table, id)} mini note={() => cardNote(table, id)} />
        ))}
      </div>
    );
  return view.revealed.map(
    ({ hand, draft }, seat) =>
      (draft || hand.length > 0) && (
        <section key={seat} class="paper revealed" data-revealed={seat} data-arrows>
          <header>
            <h2>
              <SeatBrand paint={table.paint(seat)} /> {t("replay-secrets-of", { seat })}
            </h2>
          </header>
          {row(t("ranch-table-draft"), draft?.pack)}
          {row(t("ranch-label-kept"), draft?.kept)}
          <div class="abilities">
            {hand.map((id, place) => (
              <BonusCard key={`${place} ${id}`} {...{ table, picking, id }} />
            ))}
          </div>
        </section>
      ),
  );
}
