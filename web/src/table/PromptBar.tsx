import type { ComponentChildren } from "preact";
import { Icon } from "../art/Icon";
import { painted, SeatBrand } from "../ui/SeatBrand";
import { promptOf, type Table } from "./table";

interface Props {
  table: Table;
  /** Said in place of the prompt while a move is half made. */
  hint?: string;
  children?: ComponentChildren;
}

/** Who must do what, with the scene's own controls, undo, and the end of the turn. */
export function PromptBar({ table, hint, children }: Props) {
  const { t, decision, beat, view } = table;
  const speaker = beat?.event.args.seat;
  const seat = beat
    ? speaker
    : (decision?.seat ?? table.position.waiting_for[0] ?? view.winners[0]);
  const paint = table.paint(typeof seat === "number" ? seat : view.active);
  return (
    <section class={`paper prompt ${decision ? "yours" : ""}`} style={painted(paint)}>
      <SeatBrand paint={paint} />
      <p aria-live={beat ? "off" : "polite"}>{hint ?? t.say(beat?.event ?? promptOf(table))}</p>
      <div class="controls">
        {children}
        {table.undo && (
          <button type="button" data-do="undo" aria-label={t("undo")} onClick={table.undo}>
            <Icon name="undo" /> <span class="roomy">{t("undo")}</span>
          </button>
        )}
        {decision?.task === "end_turn" && (
          <button
            type="button"
            class="primary"
            data-do="end-turn"
            onClick={() => table.tap("end_turn")}
          >
            <Icon name="check" /> {t("end-turn")}
          </button>
        )}
      </div>
    </section>
  );
}
