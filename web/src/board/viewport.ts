/** Which part of a board is in view. */

import type { Point } from "./geometry";
import { type Box, middleOf, within } from "./geometry";

export const MOST_ZOOM = 3.5;

/** `part` enlarged by `factor` around `fixed`, moved by `shift`, and kept inside `whole`. */
export function adjusted(whole: Box, part: Box, factor: number, fixed: Point, shift: Point): Box {
  const width = within(part.width / factor, whole.width / MOST_ZOOM, whole.width);
  const height = (width * whole.height) / whole.width;
  const kept = width / part.width;
  const x = fixed.x - (fixed.x - part.x) * kept - shift.x;
  const y = fixed.y - (fixed.y - part.y) * kept - shift.y;
  return {
    x: within(x, whole.x, whole.x + whole.width - width),
    y: within(y, whole.y, whole.y + whole.height - height),
    width,
    height,
  };
}

/** `whole` enlarged around `wanted`, by `factor` or by as much of it as leaves `wanted` in view. */
export function closedIn(whole: Box, factor: number, wanted: Box): Box {
  const [from, to] = [middleOf(whole), middleOf(wanted)];
  const most = Math.min(factor, whole.width / wanted.width, whole.height / wanted.height);
  return adjusted(whole, whole, most, from, { x: from.x - to.x, y: from.y - to.y });
}

/** The least shift of `part` that brings `wanted` into view. */
export const shiftTo = (part: Box, { x, y, width, height }: Box): Point => ({
  x: part.x - within(part.x, x + width - part.width, x),
  y: part.y - within(part.y, y + height - part.height, y),
});
