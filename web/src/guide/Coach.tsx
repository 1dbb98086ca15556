import "./guide.css";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { reasonOf } from "../api/http";
import { Icon } from "../art/Icon";
import type { Guidance } from "../generated/wire";
import { useSettings } from "../settings";
import { speak } from "../table/Speech";
import type { Session } from "../table/session";
import type { Table } from "../table/table";
import { IconButton } from "../ui/IconButton";
import { type Aim, bringIntoView, onPage, reveal, useAim } from "./aiming";
import { boxOf, freePlace, grown, heightOf, type Obstacle, overlap, widthOf } from "./geometry";
import { Glove, Hand, handAt } from "./Hand";
import { startGuide } from "./start";

/** How long others must be moving before a small screen scrolls back to the board. */
const GLANCE_MS = 900;

interface Props {
  session: Session;
  table: Table;
  guide: Guidance;
}

/** A guided game's card, with a spotlight on what it speaks of and a hand on what to tap. */
export function Coach({ session, table, guide }: Props) {
  const { t } = table;
  const paper = useRef<HTMLElement>(null);
  const card = table.isReady && guide.text ? guide : undefined;
  const aim = useAim(card);
  const text = card?.text ? t.say(card.text) : "";
  const isReading = card?.taps.length === 0;

  // The last words stay through a short wait, so that the card does not flicker.
  const told = useRef({ guide, text: "" });
  if (card) told.current = { guide: card, text };
  const shown = told.current.guide;
  const isWatching = !card && !!table.beat;

  function send(type: "read_on" | "end_guide") {
    session.playback.hurry();
    const decision = session.playback.shown?.position.decisions[0];
    if (decision) session.send({ type, seat: decision.seat, decision: decision.id });
  }

  function showTheWay() {
    if (card) reveal(card);
    aim?.target?.focus({ preventScroll: true });
  }

  const repeat = useSpeech(table, guide.is_spoken, text, session.notice);
  useFollowing(card, aim, paper.current);
  useLayoutEffect(() => {
    if (paper.current) place(paper.current, aim, guide.is_spoken);
  });

  const classes = [guide.is_spoken && "spoken", isWatching && "watching", !card && "waiting"];
  const level = shown.builds_on;
  return (
    <>
      <section
        ref={paper}
        class={`paper coach ${classes.filter(Boolean).join(" ")}`}
        aria-label={t("guide")}
      >
        <header>
          <h2>{t.say(shown.title)}</h2>
          <span
            class="progress"
            role="img"
            aria-label={t("guide-progress", { chapter: shown.chapter, chapters: shown.chapters })}
          >
            {Array.from({ length: shown.chapters }, (_, index) => (
              <i key={index} class={index < shown.chapter ? "reached" : ""} />
            ))}
          </span>
        </header>
        <p aria-hidden="true">{isWatching ? t("guide-watch") : told.current.text}</p>
        <p class="unseen" role="status">
          {text} {aim?.target && t("guide-target", { thing: nameOf(aim.target) })}
        </p>
        <footer>
          <button type="button" class="skip" data-do="end-guide" onClick={() => send("end_guide")}>
            {t("guide-skip")}
          </button>
          {repeat && <IconButton icon="again" label={t("guide-repeat")} onClick={repeat} />}
          {level && (
            <button
              type="button"
              data-do="learn-first"
              onClick={() =>
                startGuide(level, t, table.info.seats[0]?.name ?? "").catch((error) =>
                  table.tell(reasonOf(error)),
                )
              }
            >
              {t("guide-learn-first", { level: t(`level-${level}`) })}
            </button>
          )}
          {card && (
            <button
              type="button"
              class={isReading ? "onward agree" : "onward"}
              data-do={isReading ? "read-on" : "show-me"}
              onClick={isReading ? () => send("read_on") : showTheWay}
            >
              <span class={isReading && guide.is_spoken ? "unseen" : ""}>
                {t(isReading ? "guide-next" : "guide-show")}
              </span>
              {isReading && <Icon name="next" />}
              {isReading && guide.is_spoken && <Glove />}
            </button>
          )}
        </footer>
      </section>
      {aim?.light && <Spotlight {...grown(aim.light, 6)} />}
      {aim?.tap && <Hand at={aim.tap} room={roomFor(aim)} isBig={guide.is_spoken} />}
    </>
  );
}

function Spotlight(box: ReturnType<typeof grown>) {
  const { left, top } = box;
  return (
    <div class="spotlight" style={{ left, top, width: widthOf(box), height: heightOf(box) }} />
  );
}

const nameOf = (target: Element) => target.getAttribute("aria-label") ?? target.textContent ?? "";

const roomFor = ({ target, clearing }: Aim) =>
  target?.closest(".prompt") ? { ...clearing, bottom: innerHeight } : clearing;

/** Reads the card aloud, and the answer to a wrong tap. Returns how to hear the card again. */
function useSpeech({ t }: Table, isSpoken: boolean, text: string, notice: Session["notice"]) {
  const isOn = useSettings().speech && isSpoken && !!window.speechSynthesis;
  const sentences = isOn && text ? `${notice ? t.say(notice.reason) : ""} ${text}`.trim() : "";
  useEffect(() => {
    if (sentences) speak(sentences, t.language);
  }, [isOn, text, notice || undefined]);
  useEffect(() => () => window.speechSynthesis?.cancel(), [isOn, text]);
  return isOn && text ? () => speak(text, t.language) : undefined;
}

/** The page scrolls to each new thing, and for somebody at the keyboard the focus goes there too. */
function useFollowing(card: Guidance | undefined, aim: Aim | undefined, paper: HTMLElement | null) {
  const usesKeys = useRef(false);
  useEffect(() => {
    const removal = new AbortController();
    for (const type of ["keydown", "pointerdown"]) {
      const note = () => {
        usesKeys.current = type === "keydown";
      };
      addEventListener(type, note, { capture: true, signal: removal.signal });
    }
    return () => removal.abort();
  }, []);

  // This waits a moment, to have the last word after a scene that scrolls or focuses by itself.
  useEffect(() => {
    function follow() {
      if (!card) {
        const stage = onPage(".stage")[0];
        if (stage) bringIntoView(boxOf(stage));
        return;
      }
      reveal(card);
      const next = paper?.querySelector<HTMLElement>("[data-do=read-on]");
      (next ?? (usesKeys.current ? aim?.target : undefined))?.focus({ preventScroll: true });
    }
    const timer = setTimeout(follow, card ? 30 : GLANCE_MS);
    return () => clearTimeout(timer);
  }, [card, aim?.target, !aim]);
}

/** On a wide screen the card floats. It stays where it is for as long as it is in nobody's way. */
function place(paper: HTMLElement, aim: Aim | undefined, isBig: boolean): void {
  const size = boxOf(paper);
  document.documentElement.style.setProperty("--coach", `${heightOf(size)}px`);
  if (!aim || getComputedStyle(paper).position !== "fixed") return;
  const top = onPage(".top-bar").map(boxOf)[0]?.bottom ?? 0;
  const room = grown(
    { left: 0, top: Math.max(top, 0), right: innerWidth, bottom: innerHeight },
    -8,
  );
  const hand = aim.tap && handAt({ at: aim.tap, room: roomFor(aim), isBig }).box;
  const costs = (selector: string, cost: number) =>
    onPage(selector).map((element): Obstacle => [boxOf(element), cost]);
  const barred = [aim.tap, hand].flatMap((box): Obstacle[] => (box ? [[grown(box, 12), 1e3]] : []));
  const obstacles: Obstacle[] = [
    ...barred,
    ...costs(".prompt", 100),
    ...costs(".overlay > *", 1),
    ...(aim.light ? [[grown(aim.light, 16), 1] as Obstacle] : []),
  ];
  const at = { left: paper.offsetLeft, top: paper.offsetTop };
  const now = { ...at, right: at.left + widthOf(size), bottom: at.top + heightOf(size) };
  const isInside = now.right <= room.right + 1 && now.bottom <= room.bottom + 1;
  if (paper.style.left && isInside && obstacles.every(([box]) => !overlap(now, box))) return;
  const wishes = [...costs(".board, .display", 0.02), ...costs(".player, .draft, .ability", 0.01)];
  const best = freePlace(size, room, [...obstacles, ...wishes], aim.light ?? room);
  paper.style.left = `${Math.round(best.left)}px`;
  paper.style.top = `${Math.round(best.top)}px`;
}
