/** Finds what a guide's card or a hint is about, keeps track of it, and brings it into view. */

import { useLayoutEffect, useState } from "preact/hooks";
import { openDialog } from "../ui/listening";
import { onTable, paneHiding, tabFor, uncover } from "../ui/panes";
import { around, boxOf, heightOf, type Rect, shared, widthOf } from "./rectangles";

/** A selector for what is spoken of, and those for the taps, of which the first on the table counts. */
export interface Sought {
  look: string;
  taps: string[];
}

export interface Aim {
  /** What the move needs a tap on. */
  goal?: Element;
  /** The thing to tap now, which is the goal or the way to it, and where that is. */
  target?: HTMLElement | SVGElement;
  tap?: Rect;
  /** What the spotlight is on. */
  light?: Rect;
}

const LOOK_EVERY_MS = 100;

export const onPage = (selector: string) =>
  [...document.querySelectorAll<HTMLElement | SVGElement>(selector)].filter(
    (element) => widthOf(boxOf(element)) > 0,
  );

/** The part of an element that a zoomed board or a scrolled part shows, which may be nothing. */
function shownOf(element: Element): Rect | undefined {
  let box: Rect | undefined = boxOf(element);
  for (let part = element.parentElement; part && box; part = part.parentElement) {
    const clips = part.matches(".board") || getComputedStyle(part).overflowY === "auto";
    if (clips) box = shared(box, boxOf(part));
  }
  return box;
}

const areaOf = (box: Rect | undefined) => (box ? widthOf(box) * heightOf(box) : 0);

/** The way leads over a tab to what a pane hides, and over the zoom button to what a board has lost. */
function wayTo(goal: HTMLElement | SVGElement): HTMLElement | SVGElement {
  const isLost = goal.closest(".board") && areaOf(shownOf(goal)) < areaOf(boxOf(goal)) / 2;
  return tabFor(goal) ?? ((isLost && onPage(".zoomed ~ .zoom button")[0]) || goal);
}

function aimAt({ look, taps }: Sought): Aim {
  const [goal] = taps.flatMap(onTable);
  const target = goal && wayTo(goal);
  const tap = target && shownOf(target);
  const inView = (look ? onPage(look) : []).filter((element) => !paneHiding(element));
  const subjects = inView.flatMap((element) => shownOf(element) ?? []);
  // A button in the prompt may be a whole screen away from what it is about.
  const isApart = target?.closest(".prompt, .zoom, .tabs");
  const light = around([...(isApart ? [] : subjects), ...(tap ? [tap] : [])]);
  return { goal, target, tap, light };
}

/** Whether the player has put the thing to tap out of view. */
export const isOutOfSight = ({ goal, target, tap }: Aim) => !!goal && (goal !== target || !tap);

const isSame = (a: Aim | undefined, b: Aim | undefined) =>
  !a === !b &&
  a?.goal === b?.goal &&
  a?.target === b?.target &&
  JSON.stringify([a?.tap, a?.light]) === JSON.stringify([b?.tap, b?.light]);

/** This looks again after each scroll and change, and now and then for what else moves things. */
export function useAim(card: Sought | undefined): Aim | undefined {
  const [found, setFound] = useState<{ card: Sought; aim: Aim }>();
  useLayoutEffect(() => {
    let last: Aim | undefined;
    function look() {
      const aim = card && !openDialog() ? aimAt(card) : undefined;
      if (!isSame(aim, last)) setFound(card && aim && { card, aim });
      last = aim;
    }
    if (!card) return;
    look();
    const timer = setInterval(look, LOOK_EVERY_MS);
    const removal = new AbortController();
    addEventListener("scroll", look, { capture: true, signal: removal.signal });
    const changes = new MutationObserver(look);
    for (const table of onPage(".table")) {
      changes.observe(table, { subtree: true, childList: true, attributes: true });
    }
    return () => {
      clearInterval(timer);
      removal.abort();
      changes.disconnect();
    };
  }, [card]);
  return found?.card === card ? found?.aim : undefined;
}

/** Shows the thing to tap. If that is always in view, it shows what the card is about. */
export function reveal({ look, taps }: Sought): void {
  const [goal] = taps.flatMap(onTable);
  const [subject] = look ? onTable(look) : [];
  const wanted = goal && !goal.closest(".prompt") ? goal : subject;
  if (wanted) uncover(wanted);
}
