import type { ComponentChildren } from "preact";
import { announce, useAnnouncements } from "../access/announcing";
import { useFocusKeeping } from "../access/focus";
import { AdviceWords, HintButtons } from "../advice/HintButtons";
import { Icon } from "../art/Icon";
import type { View } from "../generated/wire";
import { Explainer } from "../notes/Explainer";
import { type SoundOf, useSounds } from "../sound/sounding";
import { painted, SeatBrand } from "../ui/SeatBrand";
import type { GameEvent } from "./shapes";
import { promptOf, type Table } from "./table";

interface Props<E> {
  table: Table<View, unknown, E>;
  /** Said in place of the prompt while a move is half made. */
  instruction?: string;
  /** What a held look is for. It is said above the finger. */
  secret?: string;
  /** Names the half-made move, if the focus is to go on to its next part. */
  step?: string;
  soundOf?: SoundOf<E>;
  /** Called with the words of a note that somebody has tapped for. */
  onNote?(sentences: string): void;
  children?: ComponentChildren;
}

/** The prompt, and with it what every table has: notes, keys, sounds and announcements. */
export function PromptBar<E extends GameEvent>(props: Props<E>) {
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
      <Explainer key={table.position.viewer} table={table} onPinned={tell} />
    </>
  );
}

/** Who must do what, with the scene's own controls, undo, and the end of the turn. */
function Prompt({ table, instruction, secret, children }: Omit<Props<GameEvent>, "soundOf">) {
  const { t, decision, beat, view, advice, looker, isHolding } = table;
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
        <p>
          {isHolding
            ? (secret ?? t("look-let-go"))
            : (instruction ?? t.say(beat?.event ?? promptOf(table)))}
        </p>
      )}
      {looker !== undefined && (
        <strong class={isHolding ? "look-caption held-look" : "look-caption"}>
          {t("look-caption", { seat: looker })}
        </strong>
      )}
      <HintButtons table={table} />
      {/* biome-ignore lint/a11y/useSemanticElements: these are no form's fields */}
      <div class="controls" role="group" aria-label={t("board-controls")} tabIndex={-1}>
        {children}
        <Undo table={table} />
        <DoneLooking table={table} />
        {table.skip && (
          <button type="button" data-do="skip-ahead" onClick={table.skip}>
            {t("skip-ahead")}
          </button>
        )}
        {decision?.task === "end_turn" && (
          <button
            type="button"
            class={table.countdown ? "" : "primary"}
            data-do="end-turn"
            onClick={() => table.tap("end_turn")}
          >
            <Icon name="check" /> {t("end-turn")}
          </button>
        )}
      </div>
      {table.countdown && (
        <div key={decision?.id} class="countdown" style={{ "--ms": `${table.countdown.ms}ms` }} />
      )}
    </section>
  );
}

/** While the prompt speaks to somebody else at this screen, it says whose move it takes back. */
function Undo({ table: { t, undo, decision, looker } }: { table: Table }) {
  if (!undo) return null;
  const isAnothers = looker === undefined && decision && decision.seat !== undo.seat;
  const label = isAnothers ? t("undo-for", { seat: undo.seat }) : t("undo");
  return (
    <button type="button" data-do="undo" aria-label={label} onClick={undo.send}>
      <Icon name="undo" /> <span class={isAnothers ? "" : "roomy"}>{label}</span>
    </button>
  );
}

/** The way out of a look that no finger holds. */
function DoneLooking({ table }: { table: Table }) {
  const { t, looker, isHolding } = table;
  if (looker === undefined || isHolding) return null;
  return (
    <button
      type="button"
      class={table.decision ? "" : "primary"}
      data-do="stop-looking"
      aria-label={t("stop-looking")}
      onClick={table.stopLooking}
    >
      <Icon name="eye-off" /> <span class={table.decision ? "roomy" : ""}>{t("stop-looking")}</span>
    </button>
  );
}
