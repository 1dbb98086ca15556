/** Finds what a guide's card or a hint is about, keeps track of it, and brings it into view. */

import { useLayoutEffect, useState } from "preact/hooks";
import { openDialog } from "../ui/listening";
import { isCalm } from "../ui/media";
import { around, boxOf, heightOf, middleOf, type Rect, shared, widthOf } from "./rectangles";

/** A selector for what is spoken of, and those for the taps, of which the first on the page counts. */
export interface Sought {
  look: string;
  taps: string[];
}

export interface Aim {
  /** The thing to tap, and where it is. */
  target?: HTMLElement | SVGElement;
  tap?: Rect;
  /** What the spotlight is on. */
  light?: Rect;
  /** The part of the window that neither the card nor the prompt lies on. */
  clearing: Rect;
}

const MARGIN = 14;
const LOOK_EVERY_MS = 100;

export const onPage = (selector: string) =>
  [...document.querySelectorAll<HTMLElement | SVGElement>(selector)].filter(
    (element) => widthOf(boxOf(element)) > 0,
  );

/** The part of an element that its board shows, which on a zoomed one may be nothing. */
function shownOf(element: Element): Rect | undefined {
  const board = element.closest(".board");
  return board ? shared(boxOf(element), boxOf(board)) : boxOf(element);
}

/** For a place that a zoomed board has lost from view, the way leads over the zoom button. */
function targetOf(taps: string[]): Aim["target"] {
  const target = taps.flatMap(onPage)[0];
  const shown = target && shownOf(target);
  const isLost = target && (!shown || widthOf(shown) * heightOf(shown) < areaOf(target) / 2);
  return isLost ? (onPage(".zoomed ~ .zoom button")[0] ?? target) : target;
}

const areaOf = (element: Element) => widthOf(boxOf(element)) * heightOf(boxOf(element));
const stuck = (selector: string) =>
  onPage(selector).filter((element) => getComputedStyle(element).position === "sticky");

function clearing(): Rect {
  const { clientWidth, clientHeight } = document.documentElement;
  // What sticks to the top may still be lower down, where the page has not been scrolled.
  const top = stuck(".coach, .standings, .replay-bar").reduce(
    (sum, each) => sum + heightOf(boxOf(each)),
    0,
  );
  const prompt = stuck(".prompt")
    .map(boxOf)
    .find((box) => box.bottom > clientHeight - 2 * MARGIN);
  return { left: 0, top, right: clientWidth, bottom: prompt?.top ?? clientHeight };
}

/** How much of the window's foot the prompt takes while this box is in view. */
function promptUnder(box: Rect): number {
  const [prompt] = stuck(".prompt");
  if (!prompt) return 0;
  prompt.style.position = "static";
  const unstuck = boxOf(prompt);
  prompt.style.position = "";
  return unstuck.top > box.top ? heightOf(unstuck) + MARGIN : 0;
}

function aimAt({ look, taps }: Sought): Aim {
  const target = targetOf(taps);
  const tap = target && shownOf(target);
  const subjects = (look ? onPage(look) : []).flatMap((element) => shownOf(element) ?? []);
  // A button in the prompt may be a whole screen away from what it is about.
  const isApart = target?.closest(".prompt, .zoom");
  const light = around([...(isApart ? [] : subjects), ...(tap ? [tap] : [])]);
  return { target, tap, light, clearing: clearing() };
}

/** Whether the thing to tap has been scrolled out of view. */
export function isOutOfSight({ target, tap, clearing }: Aim): boolean {
  if (!tap) return false;
  const { y } = middleOf(tap);
  return y < clearing.top || y > (target?.closest(".prompt") ? innerHeight : clearing.bottom);
}

const isSame = (a: Aim | undefined, b: Aim | undefined) =>
  a?.target === b?.target &&
  JSON.stringify([a?.tap, a?.light, a?.clearing]) ===
    JSON.stringify([b?.tap, b?.light, b?.clearing]);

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

/** The box is in view once the page has been scrolled by an amount between these two. */
function scrollsFor(box: Rect) {
  const foot = document.documentElement.clientHeight - promptUnder(box);
  return { least: box.bottom + MARGIN - foot, most: box.top - MARGIN - clearing().top };
}

/** Scrolls no further than it must, which leaves the prompt in view. */
export function bringIntoView(box: Rect): void {
  const { least, most } = scrollsFor(box);
  const top = least <= most ? Math.min(Math.max(least, 0), most) : (least + most) / 2;
  scrollBy({ top, behavior: isCalm() ? "instant" : "smooth" });
}

/** Shows all that the card is about if it fits, and in any case the thing to tap. */
export function reveal({ look, taps }: Sought): void {
  const target = targetOf(taps);
  const subjects = [...(target ? [target] : []), ...(look ? onPage(look) : [])];
  if (subjects[0]) scrollPaneTo(subjects[0]);
  const isAtHand = (element: Element) =>
    stuck(".prompt").some((each) => each.contains(element) && boxOf(each).top >= clearing().top);
  const boxes = subjects.filter((each) => !isAtHand(each)).flatMap((each) => shownOf(each) ?? []);
  const all = around(boxes);
  if (!all) return;
  const { least, most } = scrollsFor(all);
  bringIntoView(least > most && target && !isAtHand(target) ? boxOf(target) : all);
}

/** A part of the table may scroll by itself, and hide some of this element. */
function scrollPaneTo(element: Element): void {
  for (let pane = element.parentElement; pane?.closest(".table"); pane = pane.parentElement) {
    const [inner, outer] = [boxOf(element), boxOf(pane)];
    const hides = inner.top < outer.top || inner.bottom > outer.bottom;
    if (hides && /auto|scroll/.test(getComputedStyle(pane).overflowY)) {
      pane.scrollTop += middleOf(inner).y - middleOf(outer).y;
    }
  }
}
