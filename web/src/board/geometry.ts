/** Points, boxes and hexagons. */

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** The SVG `transform` that puts something at a point. */
export const translated = ({ x, y }: Point) => `translate(${x.toFixed(1)} ${y.toFixed(1)})`;

export const within = (value: number, low: number, high: number) =>
  Math.min(Math.max(value, low), high);

export const middleOf = ({ x, y, width, height }: Box) => ({ x: x + width / 2, y: y + height / 2 });

/** The point that lies `distance` from one point, on the way to another. */
export function towards(from: Point, to: Point, distance: number): Point {
  const share = distance / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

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
