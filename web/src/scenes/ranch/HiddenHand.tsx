import { Peek } from "../../table/Peek";
import type { RanchTable } from "./table";

/** In place of a hand on a shared screen: a peek at it, and opening it until a move is made. */
export function HiddenHand({ table }: { table: RanchTable }) {
  const { t, decision } = table;
  if (!decision?.peek || table.looker !== undefined) {
    return <p class="small">{t("ranch-table-hands-hidden")}</p>;
  }
  const { seat } = decision;
  const count = table.view.ranchers[seat]?.hand_size ?? 0;
  return (
    <div class="buttons hidden-hand">
      <Peek table={table} seat={seat} caption={t("ranch-table-peek-hand", { count })} />
      <button type="button" data-do="open-hand" onClick={() => table.look(seat, "open")}>
        {t("ranch-table-open-hand")}
      </button>
    </div>
  );
}
