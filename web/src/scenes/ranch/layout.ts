/** Where the ranches' hexes lie on the board: side by side, or joined into one map. */

import type { Box, Point } from "../../board/geometry";
import { hexCentre } from "../../board/geometry";
import type { PlaceDetails, RanchHex, RanchTile, RanchView } from "../../generated/wire";

export const RADIUS = 60;
const APART = { x: 330, y: 340 };
const MARGIN = { x: 80, y: 72 };

export interface LaidHex extends RanchHex {
  at: Point;
}

export const onTheMap = (point: Point) => hexCentre(point, RADIUS);

/** How many tiles to a row make them largest, on a board with this ratio of width to height. */
function tilesInARow(tiles: number, ratio: number): number {
  const extent = (across: number) => Math.max(across / ratio, Math.ceil(tiles / across));
  return [2, tiles, 1].reduce((best, across) => (extent(across) < extent(best) ? across : best));
}

/** Tiles that lie apart go in rows. Those that wait to be joined are left out. */
export function layOut({ tiles, placing }: RanchView, ratio: number): LaidHex[] {
  const across = tilesInARow(tiles.length, ratio);
  const isJoining = placing !== null || tiles.some((tile) => tile.joined);
  return tiles.flatMap((tile, number) => {
    if (isJoining && !tile.joined) return [];
    const shift = isJoining ? 0 : 1;
    return tile.hexes.map((hex) => {
      const { x, y } = onTheMap(hex);
      const [column, row] = [number % across, Math.floor(number / across)];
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

/** The box, widened or heightened about its middle to this ratio of width to height. */
export function filledTo(ratio: number, { x, y, width, height }: Box): Box {
  const [wide, high] = [Math.max(width, height * ratio), Math.max(height, width / ratio)];
  return { x: x - (wide - width) / 2, y: y - (high - height) / 2, width: wide, height: high };
}

/** The board around hexes at these points. */
export function boxAround(points: Point[], margin = MARGIN): Box {
  const [xs, ys] = [points.map((p) => p.x), points.map((p) => p.y)];
  const [x, y] = [Math.min(...xs) - margin.x, Math.min(...ys) - margin.y];
  return { x, y, width: Math.max(...xs) + margin.x - x, height: Math.max(...ys) + margin.y - y };
}
