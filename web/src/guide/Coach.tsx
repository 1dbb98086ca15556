import "./guide.css";
import { useMemo, useRef, useState } from "preact/hooks";
import { reasonOf } from "../api/http";
import { Icon } from "../art/Icon";
import type { Guidance } from "../generated/wire";
import type { Scene } from "../scenes/scene";
import type { Session } from "../table/session";
import type { Table } from "../table/table";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/IconButton";
import { isOutOfSight, reveal, useAim } from "./aiming";
import { Glove, Hand, poseFor } from "./Hand";
import { useAnnouncing, useFollowing, useVoice } from "./leading";
import { soughtFor } from "./pointing";
import { grown, heightOf, type Rect, widthOf } from "./rectangles";
import { startGuide } from "./start";

interface Props {
  session: Session;
  table: Table;
  scene: Scene;
  guide: Guidance;
}

/** A guided game's card, with a spotlight on what it speaks of and a hand on what to tap. */
export function Coach({ session, table, scene, guide }: Props) {
  const { t } = table;
  const [isLeaving, setLeaving] = useState(false);
  const card = table.isReady && guide.text ? guide : undefined;
  const text = card?.text ? t.say(card.text) : "";
  const sought = useMemo(() => card && soughtFor(card, table, scene), [card, table.decision]);
  const aim = useAim(sought);
  const hand = aim && poseFor(aim, guide.is_spoken);

  // The last card stays through a short wait, so that nothing flickers.
  const last = useRef({ shown: guide, light: aim?.light });
  if (card) last.current = { shown: card, light: aim?.light };
  const { shown, light } = last.current;
  const isWatching = !card && (!!table.beat || !shown.text);

  const repeat = useVoice(t, guide.is_spoken ? text : "", session.notice);
  useAnnouncing(t, text, aim?.target);
  const isInView = useFollowing(sought, aim);

  function send(type: "read_on" | "end_guide") {
    session.playback.hurry();
    const decision = session.playback.shown?.position.decisions[0];
    if (decision) session.send({ type, seat: decision.seat, decision: decision.id });
  }

  function goOn() {
    if (!card || !sought) return;
    if (card.taps.length === 0) return send("read_on");
    aim?.target?.focus({ preventScroll: true });
    reveal(sought);
  }

  function leave() {
    setLeaving(false);
    send("end_guide");
  }

  const isReading = shown.taps.length === 0;
  const isArrow = isReading && guide.is_spoken;
  // A child taps whatever is where the arrow was, so nothing is there unless it helps.
  const isSpare = guide.is_spoken && !isReading && !(aim && isOutOfSight(aim));
  return (
    <>
      <section
        class={`paper coach ${guide.is_spoken ? "spoken" : ""} ${isWatching ? "watching" : ""}`}
        aria-label={t("guide")}
        data-occasion={card && table.position.version}
      >
        <Progress table={table} guide={shown} />
        <p>{isWatching || !shown.text ? t("guide-watch") : t.say(shown.text)}</p>
        <footer>
          <button
            type="button"
            class="skip"
            data-do="end-guide"
            onClick={guide.is_spoken ? () => setLeaving(true) : leave}
          >
            {t("guide-skip")}
          </button>
          {repeat && <IconButton icon="again" label={t("guide-repeat")} onClick={repeat} />}
          {shown.builds_on && <LearnFirst table={table} mode={shown.builds_on} />}
          <button
            key="onward"
            type="button"
            class={isReading && !isWatching ? "onward agree" : "onward"}
            data-do={isInView ? (isReading ? "read-on" : "show-me") : undefined}
            aria-disabled={isWatching}
            hidden={isSpare}
            onClick={goOn}
          >
            <span class={guide.is_spoken ? "unseen" : ""}>
              {t(isReading ? "guide-next" : "guide-show")}
            </span>
            {(isReading || guide.is_spoken) && <Icon name={isReading ? "next" : "eye"} />}
            {isArrow && card && <Glove />}
          </button>
        </footer>
      </section>
      {isLeaving && <Leaving table={table} onStay={() => setLeaving(false)} onLeave={leave} />}
      <div class="lighting">{light && !isWatching && <Spotlight on={grown(light, 6)} />}</div>
      {hand && isInView && <Hand {...hand} />}
    </>
  );
}

/** Asks before a child's guide ends. The green arrow, which the child knows, leads back to it. */
function Leaving(props: { table: Table; onStay(): void; onLeave(): void }) {
  const { t } = props.table;
  return (
    <Dialog title={t("guide-leave-question")} onClose={props.onStay}>
      <div class="buttons">
        <button type="button" data-do="leave-guide" onClick={props.onLeave}>
          {t("guide-leave")}
        </button>
        <button type="button" class="agree" data-do="stay" onClick={props.onStay}>
          {t("guide-stay")} <Icon name="next" />
        </button>
      </div>
    </Dialog>
  );
}

function Progress({ table: { t }, guide }: Pick<Props, "table" | "guide">) {
  const { chapter, chapters } = guide;
  return (
    <header>
      <h2>{t.say(guide.title)}</h2>
      <span class="progress" role="img" aria-label={t("guide-progress", { chapter, chapters })}>
        {Array.from({ length: chapters }, (_, index) => (
          <i key={index} class={index < chapter ? "reached" : ""} />
        ))}
      </span>
    </header>
  );
}

function LearnFirst({ table, mode }: { table: Table; mode: string }) {
  const { t, info, mine } = table;
  const name = info.seats[mine[0] ?? 0]?.name ?? "";
  const start = () => startGuide(mode, t, name).catch((error) => table.tell(reasonOf(error)));
  return (
    <button type="button" data-do="learn-first" onClick={start}>
      {t("guide-learn-first", { level: t(`level-${mode}`) })}
    </button>
  );
}

function Spotlight({ on }: { on: Rect }) {
  const style = {
    left: `${on.left}px`,
    top: `${on.top}px`,
    width: `${widthOf(on)}px`,
    height: `${heightOf(on)}px`,
  };
  return <div class="spotlight" style={style} />;
}
