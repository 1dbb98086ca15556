import type { Point } from "./motion";

/** The centre of the flat-topped hexagon at (x, y), where steps are ±(1, 0), ±(0, 1) and ±(1, 1). */
export function hexCentre({ x, y }: Point, radius: number): Point {
  return { x: 1.5 * radius * (x - y), y: (Math.sqrt(3) / 2) * radius * (x + y) };
}

/** The `points` of a flat-topped hexagon around (0, 0). */
export function hexagon(radius: number): string {
  return [0, 1, 2, 3, 4, 5]
    .map((corner) => (corner * Math.PI) / 3)
    .map((turn) => [Math.cos(turn), Math.sin(turn)].map((part) => (radius * part).toFixed(1)))
    .join(" ");
}
