import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../art/Icon";
import { useEscape } from "../ui/listening";
import { painted, SeatBrand } from "../ui/SeatBrand";
import type { Card } from "./looking";
import type { Table } from "./table";

interface Props extends Card {
  table: Table;
  onTake(): void;
}

/** Nothing private lies under or beside this card: `cardFor` gives one only for a public table. */
export function HandOver({ table, seat, isOptional, onTake }: Props) {
  const { t } = table;
  const onCancel = isOptional ? table.stopLooking : undefined;
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus(), [seat]);
  useEscape(onCancel);
  return (
    <div class="overlay hand-over">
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
          <button ref={button} type="button" class="primary" data-do="look" onClick={onTake}>
            <Icon name="eye" /> {t("hand-over-ready", { seat })}
          </button>
        </div>
      </section>
    </div>
  );
}
