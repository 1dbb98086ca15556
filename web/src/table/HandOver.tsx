import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../art/Icon";
import { useEscape } from "../ui/listening";
import { painted, SeatBrand } from "../ui/SeatBrand";
import type { Table } from "./table";

interface Props {
  table: Table;
  seat: number;
  /** Given where the seat only wishes to look, and need not. */
  onCancel?: () => void;
}

/** Nothing private lies under this screen: the server sends secrets only after its button. */
export function HandOver({ table, seat, onCancel }: Props) {
  const { t } = table;
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus(), [seat]);
  useEscape(onCancel);
  return (
    <div class="overlay dimmed hand-over">
      <section class="paper card" style={painted(table.paint(seat))}>
        <SeatBrand paint={table.paint(seat)} />
        <h2>{t("hand-over", { seat })}</h2>
        <p>{t("hand-over-why")}</p>
        <div class="buttons">
          {onCancel && (
            <button type="button" onClick={onCancel}>
              {t("cancel")}
            </button>
          )}
          <button
            ref={button}
            type="button"
            class="primary"
            data-do="look"
            onClick={() => table.look(seat)}
          >
            <Icon name="eye" /> {t("hand-over-ready", { seat })}
          </button>
        </div>
      </section>
    </div>
  );
}
