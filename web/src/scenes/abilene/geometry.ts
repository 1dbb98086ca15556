/** Where Abilene's fields lie on the page. Fields are flat-topped, and pasture A is at the bottom. */

import {
  type Box,
  hexCentre,
  hexagon as outline,
  type Point,
  translated,
} from "../../board/geometry";

/** From a field's centre to its corners, in board units. Town is at (0, 0). */
export const RADIUS = 40;
export const BOARD = { x: -420, y: -470, width: 840, height: 940 };

export const PASTURES = ["A", "B", "C"] as const;
export const HERD_STARTS = ["26", "36", "46", "56", "66", "65", "64", "63", "62"];
export const HATS = ["24", "44", "42"];

function layOut(): Map<string, Point> {
  const centres = new Map<string, Point>([["town", { x: 0, y: 0 }]]);
  for (let a = 1; a <= 6; a++) {
    for (let b = 0; b <= 6; b++) {
      let [x, y] = [a, b];
      for (const pasture of PASTURES) {
        centres.set(`${pasture}${a}${b}`, hexCentre({ x, y }, RADIUS));
        [x, y] = [-y, x - y];
      }
    }
  }
  return centres;
}

const CENTRES = layOut();
export const FIELDS = [...CENTRES.keys()];

export function centre(field: string): Point {
  const point = CENTRES.get(field);
  if (!point) throw new Error(`There is no field ${field}`);
  return point;
}

/** The seat whose pasture the field is on. With two players the third is the strays'. */
export const pastureOf = (field: string) =>
  PASTURES.findIndex((letter) => field.startsWith(letter));

/** A pasture's field by its steps to town, and its place among the fields that are as far. */
export function bearings(field: string) {
  const [a, b] = [Number(field[1]), Number(field[2])];
  const steps = Math.max(a, b);
  return { steps, place: steps + 1 + b - a, places: 2 * steps };
}

/** The `points` of a field's outline around (0, 0). */
export const hexagon = (radius = RADIUS) => outline(radius);

/** The `transform` that puts something on a field. */
export const at = (field: string) => translated(centre(field));

/** The smallest box that holds these fields, if there are any. */
export function around(fields: string[]): Box | undefined {
  if (!fields.length) return undefined;
  const [xs, ys] = [fields.map((each) => centre(each).x), fields.map((each) => centre(each).y)];
  const [x, y] = [Math.min(...xs) - RADIUS, Math.min(...ys) - RADIUS];
  return { x, y, width: Math.max(...xs) + RADIUS - x, height: Math.max(...ys) + RADIUS - y };
}
