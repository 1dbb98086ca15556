/** Finds what a guide's card is about on the page, keeps track of it, and brings it into view. */

import { useLayoutEffect, useState } from "preact/hooks";
import type { Guidance } from "../generated/wire";
import { around, boxOf, heightOf, middleOf, type Rect, shared, widthOf } from "./geometry";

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
  const above = stuck(".coach, .standings").reduce((sum, each) => sum + heightOf(boxOf(each)), 0);
  const below = stuck(".prompt").reduce((sum, each) => sum + heightOf(boxOf(each)), 0);
  return { left: 0, top: above, right: clientWidth, bottom: clientHeight - below };
}

function aimAt({ look, taps }: Guidance): Aim {
  const target = targetOf(taps);
  const tap = target && shownOf(target);
  const subjects = (look ? onPage(look) : []).flatMap((element) => shownOf(element) ?? []);
  // A button in the prompt may be a whole screen away from what it is about.
  const isApart = target?.closest(".prompt, .zoom");
  const light = around([...(isApart ? [] : subjects), ...(tap ? [tap] : [])]);
  return { target, tap, light, clearing: clearing() };
}

const isSame = (a: Aim | undefined, b: Aim | undefined) =>
  a?.target === b?.target &&
  JSON.stringify([a?.tap, a?.light, a?.clearing]) ===
    JSON.stringify([b?.tap, b?.light, b?.clearing]);

/** Scrolling, zooming, picking and animations all move things, so this looks at every frame. */
export function useAim(card: Guidance | undefined): Aim | undefined {
  const [found, setFound] = useState<{ card: Guidance; aim: Aim }>();
  useLayoutEffect(() => {
    let frame = 0;
    let last: Aim | undefined;
    function look() {
      const aim = card && !document.querySelector("dialog:modal") ? aimAt(card) : undefined;
      if (!isSame(aim, last)) setFound(card && aim && { card, aim });
      last = aim;
      frame = requestAnimationFrame(look);
    }
    if (card) look();
    return () => cancelAnimationFrame(frame);
  }, [card]);
  return found?.card === card ? found?.aim : undefined;
}

const behaviour = (): ScrollBehavior =>
  matchMedia("(prefers-reduced-motion: reduce)").matches ? "instant" : "smooth";

/** Scrolls the page so that the box is in the middle of the clearing, unless it is in it already. */
export function bringIntoView(box: Rect): void {
  const room = clearing();
  if (box.top >= room.top + MARGIN && box.bottom <= room.bottom - MARGIN) return;
  scrollBy({ top: middleOf(box).y - middleOf(room).y, behavior: behaviour() });
}

/** Shows all that is lit if it fits, and otherwise the thing to tap. */
export function reveal(card: Guidance): void {
  const subject = targetOf(card.taps) ?? (card.look ? onPage(card.look)[0] : undefined);
  if (!subject || subject.closest(".prompt")) return;
  const pane = scrollingPane(subject);
  if (pane) pane.scrollTop += middleOf(boxOf(subject)).y - middleOf(boxOf(pane)).y;
  const { light, tap, clearing } = aimAt(card);
  const box = light && heightOf(light) <= heightOf(clearing) ? light : (tap ?? light);
  if (box) bringIntoView(box);
}

/** The part of the table that scrolls by itself and hides some of this element. */
function scrollingPane(element: Element): Element | undefined {
  const { top, bottom } = boxOf(element);
  for (let pane = element.parentElement; pane?.closest(".table"); pane = pane.parentElement) {
    const hides = top < boxOf(pane).top || bottom > boxOf(pane).bottom;
    if (hides && /auto|scroll/.test(getComputedStyle(pane).overflowY)) return pane;
  }
  return undefined;
}
