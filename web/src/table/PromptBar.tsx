import type { ComponentChildren } from "preact";
import { announce, useAnnouncements } from "../access/announcing";
import { useFocusKeeping } from "../access/focus";
import { AdviceWords, HintButtons } from "../advice/HintButtons";
import { Icon } from "../art/Icon";
import { Explainer } from "../notes/Explainer";
import { type SoundOf, useSounds } from "../sound/sounding";
import { painted, SeatBrand } from "../ui/SeatBrand";
import { promptOf, type Table } from "./table";

interface Props {
  table: Table;
  /** Said in place of the prompt while a move is half made. */
  instruction?: string;
  /** Names the half-made move, if the focus is to go on to its next part. */
  step?: string;
  soundOf?: SoundOf;
  /** Called with the words of a note that somebody has tapped for. */
  onNote?(sentences: string): void;
  children?: ComponentChildren;
}

/** The prompt, and with it what every table has: notes, keys, sounds and announcements. */
export function PromptBar(props: Props) {
  const { table, onNote } = props;
  useAnnouncements(table, props.instruction);
  useSounds(table, props.soundOf);
  useFocusKeeping(table, props.step);
  function tell(sentences: string) {
    announce(sentences);
    onNote?.(sentences);
  }
  return (
    <>
      <Prompt {...props} />
      <Explainer table={table} onPinned={tell} />
    </>
  );
}

/** Who must do what, with the scene's own controls, undo, and the end of the turn. */
function Prompt({ table, instruction, children }: Props) {
  const { t, decision, beat, view, advice } = table;
  const speaker = beat?.event.args.seat;
  const seat = beat
    ? speaker
    : (decision?.seat ?? table.position.waiting_for[0] ?? view.winners[0]);
  const paint = table.paint(typeof seat === "number" ? seat : view.active);
  return (
    <section
      class={`paper prompt ${decision ? "yours" : ""} ${advice ? "advising" : ""}`}
      style={painted(paint)}
    >
      <SeatBrand paint={paint} />
      {advice ? (
        <AdviceWords table={table} advice={advice} />
      ) : (
        <p>{instruction ?? t.say(beat?.event ?? promptOf(table))}</p>
      )}
      <HintButtons table={table} />
      {/* biome-ignore lint/a11y/useSemanticElements: these are no form's fields */}
      <div class="controls" role="group" aria-label={t("board-controls")} tabIndex={-1}>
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
