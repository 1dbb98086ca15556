import { Icon } from "../../art/Icon";
import { explained } from "../../notes/notes";
import { movesOf } from "../../table/moves";
import { message } from "../../text";
import { IconButton } from "../../ui/IconButton";
import { Picture } from "../../ui/Picture";
import { Boot, Carrot } from "../horses/art/Goods";
import { nameOf } from "../horses/Card";
import { Carrots } from "../horses/Counts";
import { cardOf } from "../horses/cards";
import { Goods } from "./Goods";
import { cardNote } from "./notes";
import { type Parts, placing } from "./picking";
import { isInTurn } from "./table";

const EXCHANGES = [
  { give: "carrots", get: "boots", Got: Boot },
  { give: "boots", get: "carrots", Got: Carrot },
];

/** What goes with the prompt: the actions that are not a tap on a card or on the land. */
export function Controls({ table, picking }: Parts) {
  const { t } = table;
  const place = placing(table, picking);
  if (place) {
    return (
      <>
        <button
          type="button"
          data-do="rotate"
          onClick={() => picking.pick({ rotation: picking.rotation + 1 })}
        >
          <Icon name="again" /> {t("ranch-table-rotate")}
        </button>
        <button
          type="button"
          class="agree"
          data-do="place"
          data-move={place.action}
          data-start
          onClick={() => table.act(place.action)}
        >
          <Icon name="check" /> {t("ranch-table-place")}
        </button>
      </>
    );
  }
  if (movesOf(table, "discard").length) return <ForADiscard table={table} picking={picking} />;
  if (picking.horse) return <ForAHorse table={table} picking={picking} id={picking.horse} />;
  if (isInTurn(table)) return <ForATurn table={table} picking={picking} />;
  return movesOf(table, "decline").length ? (
    <button type="button" data-action="decline" onClick={() => table.act("decline")}>
      <Icon name="close" /> {t("ranch-action-decline")}
    </button>
  ) : null;
}

function ForADiscard({ table, picking: { discard } }: Parts) {
  const { t } = table;
  const horse = discard && cardOf(table, discard).horse.name;
  return (
    <button
      type="button"
      class="primary"
      data-do="discard"
      data-start={!!discard || undefined}
      aria-disabled={!discard}
      onClick={() =>
        discard ? table.act(`discard ${discard}`) : table.tell(message("ranch-table-mark-first"))
      }
    >
      <Icon name="trash" /> {horse ? t("ranch-move-discard", { horse }) : t("ranch-table-discard")}
    </button>
  );
}

function ForAHorse({ table, picking, id }: Parts & { id: string }) {
  const { t } = table;
  const [sale] = movesOf(table, `sell ${id}`);
  return (
    <>
      <button type="button" {...explained(() => cardNote(table, id))}>
        <Icon name="eye" /> <span class="horse-name">{nameOf(cardOf(table, id).horse, t)}</span>
      </button>
      {sale && (
        <button
          type="button"
          data-do="sell"
          data-start={!movesOf(table, `move ${id}`, `board ${id}`).length || undefined}
          onClick={() => table.act(sale.action)}
        >
          {t("ranch-action-sell")} <Carrots count={sale.details.carrots} />
        </button>
      )}
      <IconButton
        icon="close"
        label={t("cancel")}
        onClick={() => picking.pick({ horse: undefined })}
      />
    </>
  );
}

function ForATurn({ table, picking }: Parts) {
  const { t } = table;
  const isMainActionOpen = !!table.view.current_turn?.main_actions;
  const { work_goods = 0, exchange_rate = 0 } = table.content.numbers;
  const about = (action: string, count: number) =>
    explained(
      () => ({ title: t(`ranch-action-${action}`), facts: [t(`ranch-note-${action}`, { count })] }),
      true,
    );
  return (
    <>
      <button
        type="button"
        data-do="work"
        data-start={isMainActionOpen || undefined}
        {...about("work", work_goods)}
        aria-disabled={!movesOf(table, "work").length}
        onClick={() => picking.attempt("work")}
      >
        {t("ranch-table-work")}
      </button>
      {EXCHANGES.map(({ give, get, Got }) => (
        <button
          key={give}
          type="button"
          class="exchange"
          data-action={`exchange ${give}`}
          aria-label={t("ranch-move-exchange", { give, get, price: exchange_rate })}
          {...about("exchange", exchange_rate)}
          aria-disabled={!movesOf(table, `exchange ${give}`).length}
          onClick={() => picking.attempt(`exchange ${give}`)}
        >
          <Goods kind={give} count={exchange_rate} />
          <Icon name="next" />
          <Picture box={32}>
            <Got />
          </Picture>
        </button>
      ))}
      <button
        type="button"
        class={isMainActionOpen ? "" : "primary"}
        data-action="end"
        data-start={!isMainActionOpen || undefined}
        onClick={() => (isMainActionOpen ? picking.pick({ menu: "end" }) : table.act("end"))}
      >
        {t("ranch-table-end")}
      </button>
    </>
  );
}
