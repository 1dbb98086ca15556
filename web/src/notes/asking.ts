/** The ways to ask what something is: to tap it, hold it, point at it, or move the focus to it. */

import { useRef, useState } from "preact/hooks";
import { isMovingKey } from "../access/arrows";
import { useListeners } from "../ui/listening";

/** A `waiting` note is there for screen readers only, and a `pinned` one stays until it is closed. */
export interface Question {
  about: Element;
  stage: "waiting" | "shown" | "pinned";
}

/** Somebody who rests on a move is more likely thinking than asking. */
const DWELL_MS = { tap: 400, hold: 1000 };
const HOLD_MS = 550;
const SLIP_PIXELS = 8;

const subjectOf = ({ target }: Event) =>
  target instanceof Element ? target.closest("[data-explained]") : null;
const opensOnTap = (subject: Element) => subject.getAttribute("data-explained") === "tap";
const isInNote = ({ target }: Event) =>
  target instanceof Element && !!target.closest(".explanation");

export function useQuestion(): [Question | undefined, () => void] {
  const [question, setQuestion] = useState<Question>();
  const { current: last } = useRef({
    timer: 0,
    key: "",
    pointedAt: null as Element | null,
    press: { x: 0, y: 0, at: 0, closed: undefined as Element | undefined },
    /** Whether the press has been a drag or a hold, so that its click is no tap. */
    gesture: "" as "" | "drag" | "hold",
  });
  const isPinned = question?.stage === "pinned";

  function ask(now?: Question, later?: Question, ms = 0) {
    clearTimeout(last.timer);
    setQuestion(now);
    if (later) last.timer = window.setTimeout(() => setQuestion(later), ms);
  }

  function dwell(about: Element, now?: Question) {
    ask(now, { about, stage: "shown" }, DWELL_MS[opensOnTap(about) ? "tap" : "hold"]);
  }

  useListeners({
    pointerdown(event) {
      last.key = "";
      last.gesture = "";
      const closed = isPinned ? question.about : undefined;
      last.press = { x: event.clientX, y: event.clientY, at: event.timeStamp, closed };
      if (isInNote(event)) return;
      const about = event.pointerType !== "mouse" && event.isPrimary && subjectOf(event);
      ask(undefined, about ? { about, stage: "pinned" } : undefined, HOLD_MS);
    },
    pointermove(event) {
      if (event.buttons) {
        const slip = Math.hypot(event.clientX - last.press.x, event.clientY - last.press.y);
        if (slip <= SLIP_PIXELS) return;
        last.gesture = "drag";
        clearTimeout(last.timer);
      } else if (event.pointerType === "mouse" && subjectOf(event) !== last.pointedAt) {
        last.pointedAt = subjectOf(event);
        if (isPinned) return;
        if (last.pointedAt) dwell(last.pointedAt);
        else ask();
      }
    },
    pointerup(event) {
      clearTimeout(last.timer);
      const wasHeld = event.pointerType !== "mouse" && event.timeStamp - last.press.at >= HOLD_MS;
      if (wasHeld && question?.about === subjectOf(event)) last.gesture = "hold";
    },
    pointercancel: () => clearTimeout(last.timer),
    contextmenu(event) {
      const about = subjectOf(event);
      if (!about || (event as PointerEvent).pointerType !== "touch") return;
      event.preventDefault();
      ask({ about, stage: "pinned" });
    },
    click(event) {
      const [about, { gesture }, { closed }] = [subjectOf(event), last, last.press];
      last.gesture = "";
      last.press.closed = undefined;
      if (gesture === "hold") event.stopPropagation();
      else if (about && !gesture && opensOnTap(about) && about !== closed) {
        ask({ about, stage: "pinned" });
      } else if (!isInNote(event)) ask();
    },
    keydown(event) {
      last.key = event.key;
      last.gesture = "";
      if (event.key !== "Escape") return;
      if (question && question.stage !== "waiting") event.stopPropagation();
      ask();
    },
    focusin(event) {
      if (!isMovingKey(last.key) || isInNote(event)) return;
      const about = subjectOf(event);
      if (about) dwell(about, { about, stage: "waiting" });
      else ask();
    },
  });
  return [question, () => ask()];
}
