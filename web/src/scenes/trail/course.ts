/** Lays a trail of any length out as a path that winds up the board. */

import type { Box, Point } from "../../board/geometry";

export interface Course {
  box: Box;
  /** The fields from start to finish, with the way that a rider on each one faces. */
  stones: (Point & { facesLeft: boolean })[];
  /** Points along the path, close enough together to draw it. */
  path: Point[];
}

const STRIDE = 84;
const ROW_GAP = 134;
const MARGIN = { side: 58, top: 140, bottom: 76 };
const SWAY = 13;

/** `usualRows` is how many rows a trail of the usual length gets. */
export function layOut(fields: number, usualRows: number): Course {
  const length = (fields - 1) * STRIDE;
  const rows = Math.max(2, Math.round(Math.sqrt(fields / 46) * usualRows));
  const radius = ROW_GAP / 2;
  const bend = Math.PI * radius;
  const straight = (length - (rows - 1) * bend) / rows;

  function along(distance: number): Point & { facesLeft: boolean } {
    const row = Math.min(Math.floor(distance / (straight + bend)), rows - 1);
    const gone = distance - row * (straight + bend);
    const turned = Math.max(gone - straight, 0) / radius;
    const ahead = Math.min(gone, straight) + radius * Math.sin(turned);
    const isLeftward = row % 2 === 1;
    const x = isLeftward ? straight - ahead : ahead;
    const y = -row * ROW_GAP - radius * (1 - Math.cos(turned));
    return { x, y: y + SWAY * Math.sin(x / 80), facesLeft: isLeftward !== turned > Math.PI / 2 };
  }

  const spaced = (count: number) =>
    Array.from({ length: count }, (_, index) => along((index * length) / (count - 1)));
  const rise = (rows - 1) * ROW_GAP;
  return {
    box: {
      x: -radius - MARGIN.side,
      y: -rise - MARGIN.top,
      width: straight + 2 * (radius + MARGIN.side),
      height: rise + MARGIN.top + MARGIN.bottom,
    },
    stones: spaced(fields),
    path: spaced(fields * 6),
  };
}
