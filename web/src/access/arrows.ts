/**
 * A board or a row of cards with `data-arrows` is one stop for Tab, and arrow keys move in it. A
 * button there has `data-ready` if a tap on it is a move, and `data-away` until it has arrived.
 */

import type { Point } from "../board/geometry";
import { middleOf } from "../board/geometry";

export type Place = HTMLElement | SVGElement;

const DIRECTIONS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** For somebody who cannot see where the places lie, these keys go through them in order. */
const IN_ORDER: Record<string, (index: number, count: number) => number> = {
  Home: () => 0,
  End: (_, count) => count - 1,
  PageUp: (index, count) => (Math.max(index, 0) + count - 1) % count,
  PageDown: (index, count) => (index + 1) % count,
};

export const isMovingKey = (key: string) => key === "Tab" || key in DIRECTIONS || key in IN_ORDER;

const placesIn = (group: Element) => [...group.querySelectorAll<Place>("button, .hotspot")];

/**
 * The nearest place in the quarter that `direction` points at, or else in that half. Measuring by
 * city blocks makes each step towards a place end nearer to it, so that none is out of reach.
 */
function nearest(from: Element, places: Place[], direction: Point): Place | undefined {
  const start = middleOf(from.getBoundingClientRect());
  const ahead = places.flatMap((place) => {
    const end = middleOf(place.getBoundingClientRect());
    const [x, y] = [end.x - start.x, end.y - start.y];
    const along = x * direction.x + y * direction.y;
    const across = Math.abs(x * direction.y + y * direction.x);
    return along > 1 ? { place, isAside: across > along, distance: along + across } : [];
  });
  ahead.sort((a, b) => Number(a.isAside) - Number(b.isAside) || a.distance - b.distance);
  return ahead[0]?.place;
}

/** On a board the keys keep to the places that are moves, unless Shift is held. */
export function followArrow(event: KeyboardEvent): void {
  const from = event.target as Place;
  const group = from.closest?.("[data-arrows]");
  const [direction, inOrder] = [DIRECTIONS[event.key], IN_ORDER[event.key]];
  if (!group || !(direction || inOrder) || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const all = placesIn(group).filter((place) => !place.matches("[data-away], .covered"));
  const live = event.shiftKey ? [] : all.filter((place) => place.matches(".live"));
  const places = live.length ? live : all;
  const next = direction
    ? nearest(from, places, direction)
    : places[inOrder?.(places.indexOf(from), places.length) ?? 0];
  next?.focus({ preventScroll: true });
}

/** Where the stops are tells what was tapped last, such as a herd that was made sick. */
export function forgetTabStops(): void {
  for (const group of document.querySelectorAll("[data-arrows]")) {
    for (const place of placesIn(group)) {
      if (place.matches(".hotspot:focus")) place.blur();
      place.setAttribute("tabindex", "-1");
    }
  }
}

/** Leaves one tab stop in each group: where the focus is, or else a move, or else where it was. */
export function setTabStops(): void {
  for (const group of document.querySelectorAll("[data-arrows]")) {
    const places = placesIn(group);
    const first = (selector: string) => places.find((place) => place.matches(selector));
    const stop =
      places.find((place) => place === document.activeElement) ??
      first("[tabindex='0']:is(.live, [data-ready])") ??
      first(".live, [data-ready]") ??
      first("[tabindex='0']:not([data-away])") ??
      first(":not([data-away])");
    for (const place of places) {
      const index = place === stop ? "0" : "-1";
      if (place.getAttribute("tabindex") !== index) place.setAttribute("tabindex", index);
    }
  }
}
