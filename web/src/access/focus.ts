/** Keeps the focus on the table, and takes it to where the next decision is made. */

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Table } from "../table/table";
import { openDialog, useListeners } from "../ui/listening";
import { isShown, onTable, uncover } from "../ui/panes";
import { followArrow, forgetTabStops, isMovingKey, type Place, setTabStops } from "./arrows";

const OPEN = ":not([aria-disabled=true])";
/** Where a decision begins, best first. A scene marks its likeliest answer with `data-start`. */
const STARTS = [
  "[data-do=look]",
  ".overlay input:checked",
  ".overlay [data-do]",
  `.overlay [data-action]${OPEN}, .overlay [data-ready]`,
  "[data-start]",
  "[data-ready]",
  ".hotspot.live",
  `.controls button${OPEN}:not([data-do=undo])`,
];
/** Where the focus waits while there is nothing to decide. */
const REST = ".controls";

const find = (selector: string) => onTable(`.table :is(${selector})`).find(isShown);

/** `step` names the half-made move, if there is one, such as the horse that has been picked. */
export function useFocusKeeping({ decision, looker }: Table, step = ""): void {
  const { current: kept } = useRef({
    usesKeys: false,
    hasBeenFocused: false,
    /** Whether the player is looking around while others move, and so is not to be disturbed. */
    isBrowsing: false,
    isDue: false,
    isDeciding: false,
    question: "",
    step: "",
    /** Where the half-made move began, and where taking it back returns to. */
    origin: null as Place | null,
    back: null as Place | null,
  });

  function keep() {
    const isLost = document.activeElement === document.body && kept.hasBeenFocused;
    const isAtRest = kept.isDue && document.activeElement?.matches(REST);
    // Somebody who is writing in the chat is left to it.
    const isAtTable = document.activeElement?.matches("body, .table *");
    const isLed = kept.isDue && kept.usesKeys && !kept.isBrowsing && isAtTable;
    if ((isLost || isAtRest || isLed) && !openDialog()) {
      const isAsking = kept.isDeciding || find(".hand-over");
      const starts = isAsking ? [...STARTS, REST] : ["[data-do=stop-looking]", REST];
      const start = kept.back?.isConnected ? kept.back : find(starts.find(find) ?? REST);
      start?.focus({ preventScroll: true });
    }
    kept.isDue = false;
    kept.back = null;
    setTabStops();
  }

  useLayoutEffect(() => (looker === undefined ? undefined : forgetTabStops), [looker]);

  const question = decision ? [decision.seat, decision.id, decision.task, decision.covered] : [];
  // Noted while drawing, since the element with the focus may be gone afterwards.
  if (step && !kept.step) kept.origin = document.activeElement as Place;
  useLayoutEffect(() => {
    const isNew = question.join() !== kept.question;
    kept.isDeciding = !!decision;
    kept.isDue = !!decision && (isNew || step !== kept.step);
    kept.back = !isNew && kept.step && !step ? kept.origin : null;
    kept.question = question.join();
    kept.step = step;
    keep();
    if (decision) kept.isBrowsing = false;
  });

  // A card or a dialog may come and go without the table being drawn again.
  useLayoutEffect(() => {
    const observer = new MutationObserver(keep);
    observer.observe(document.body, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, []);

  useListeners({
    keydown(event) {
      kept.usesKeys = true;
      if (isMovingKey(event.key) && !decision) kept.isBrowsing = true;
      // The focus runs ahead, so a key that is held would make move after move.
      if (event.repeat && event.key === "Enter") event.preventDefault();
      followArrow(event);
    },
    pointerdown() {
      kept.usesKeys = false;
      kept.hasBeenFocused = false; // Whoever clicks beside the controls may be selecting text.
    },
    focusin({ target }) {
      kept.hasBeenFocused = true;
      setTabStops();
      const place = target as Place;
      if (kept.usesKeys && !place.matches(REST)) uncover(place);
    },
  });
}
