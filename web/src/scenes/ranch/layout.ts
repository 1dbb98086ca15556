/** Where the ranches' hexes lie on the board: side by side, or joined into one map. */

import type { Box, Point } from "../../board/geometry";
import { hexCentre } from "../../board/geometry";
import type { PlaceDetails, RanchHex, RanchTile, RanchView } from "../../generated/wire";

export const RADIUS = 60;
const APART = { x: 330, y: 340 };
const MARGIN = { x: 88, y: 80 };

export interface LaidHex extends RanchHex {
  at: Point;
}

export const onTheMap = (point: Point) => hexCentre(point, RADIUS);

/** Tiles that lie apart go two to a row. Those that wait to be joined are left out. */
export function layOut({ tiles, placing }: RanchView): LaidHex[] {
  const isJoining = placing !== null || tiles.some((tile) => tile.joined);
  return tiles.flatMap((tile, number) => {
    if (isJoining && !tile.joined) return [];
    const shift = isJoining ? 0 : 1;
    return tile.hexes.map((hex) => {
      const { x, y } = onTheMap(hex);
      const [column, row] = [number % 2, Math.floor(number / 2)];
      return { ...hex, at: { x: x + shift * column * APART.x, y: y + shift * row * APART.y } };
    });
  });
}

/** A tile as it would lie after a `place` move, whose details have each hex's coordinates. */
export function tryOut(tile: RanchTile, coordinates: PlaceDetails["hexes"]): LaidHex[] {
  return tile.hexes.map((hex) => {
    const [x = 0, y = 0] = coordinates[hex.id] ?? [];
    return { ...hex, at: onTheMap({ x, y }) };
  });
}

/** The board around hexes at these points. */
export function boxAround(points: Point[], margin = MARGIN): Box {
  const [xs, ys] = [points.map((p) => p.x), points.map((p) => p.y)];
  const [x, y] = [Math.min(...xs) - margin.x, Math.min(...ys) - margin.y];
  return { x, y, width: Math.max(...xs) + margin.x - x, height: Math.max(...ys) + margin.y - y };
}
