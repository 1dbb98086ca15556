/** Where the card lies. On a wide screen it floats, and stays put while it is in nobody's way. */

import { type Aim, onPage } from "./aiming";
import { boxOf, freePlace, grown, heightOf, type Obstacle, overlap, type Rect } from "./rectangles";

const EDGE = 8;

const keepOff = (box: Rect | undefined, cost: number): Obstacle[] =>
  box ? [[grown(box, 12), cost]] : [];
const keepOffAll = (selector: string, cost: number) =>
  onPage(selector).map((element): Obstacle => [boxOf(element), cost]);

export function place(paper: HTMLElement, aim: Aim | undefined, hand: Rect | undefined): void {
  if (!aim) return;
  const now = boxOf(paper);
  if (getComputedStyle(paper).position !== "fixed") {
    paper.parentElement?.style.setProperty("--coach", `${Math.floor(heightOf(now))}px`);
    return;
  }
  const top = Math.max(onPage(".top-bar").map(boxOf)[0]?.bottom ?? 0, 0);
  const room = grown({ left: 0, top, right: innerWidth, bottom: innerHeight }, -EDGE);
  const obstacles = [
    ...keepOff(aim.tap, 1000),
    ...keepOffAll(".prompt", 100),
    ...keepOff(hand, 10),
    ...keepOff(aim.light, 1),
    ...keepOffAll(".overlay > *", 1),
  ];
  const isInside = now.right <= room.right + 1 && now.bottom <= room.bottom + 1;
  if (paper.style.left && isInside && obstacles.every(([box]) => !overlap(now, box))) return;
  // A scene marks with `data-sight` what else it would rather not have covered.
  const sights = [
    ...keepOffAll(".board", 0.5),
    ...keepOffAll("[data-sight=major], .player", 0.1),
    ...keepOffAll("[data-sight=minor]", 0.05),
  ];
  const best = freePlace(now, room, [...obstacles, ...sights], aim.light ?? room);
  paper.style.left = `${best.left}px`;
  paper.style.top = `${best.top}px`;
}
