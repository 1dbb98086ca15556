import { Icon } from "../../art/Icon";
import type { RanchDraft } from "../../generated/wire";
import { SeatBrand } from "../../ui/SeatBrand";
import { Card } from "../horses/Card";
import { cardOf } from "../horses/cards";
import { OnOffer } from "./Display";
import { cardNote } from "./notes";
import type { RanchTable } from "./table";

interface Props {
  table: RanchTable;
  draft: RanchDraft;
}

/** The cards that the viewer picks from, those kept so far, and who has picked. */
export function Draft({ table, draft }: Props) {
  const { t, view } = table;
  const isDiscarding = draft.stage === "discard";
  return (
    <section class="paper draft" data-sight="minor" data-arrows>
      <header>
        <h2>{t("ranch-table-draft")}</h2>
        {view.answered.map((seat) => (
          <span key={seat}>
            <SeatBrand paint={table.paint(seat)} label={t("ranch-picked", { seat })} />
            <Icon name="check" />
          </span>
        ))}
      </header>
      <div class="collection">
        {(isDiscarding ? draft.kept : draft.pack).map((id) => (
          <OnOffer key={id} table={table} id={id} />
        ))}
      </div>
      {!isDiscarding && draft.kept.length > 0 && (
        <div class="collection">
          <strong>{t("ranch-label-kept")}</strong>
          {draft.kept.map((id) => (
            <Card key={id} {...cardOf(table, id)} mini note={() => cardNote(table, id)} />
          ))}
        </div>
      )}
    </section>
  );
}
