/** The geometry that horses are drawn with. Angles are in degrees, clockwise. */

export type Point = readonly [number, number];

const ORIGIN: Point = [0, 0];

export function add([x, y]: Point, [dx, dy]: Point, times = 1): Point {
  return [x + dx * times, y + dy * times];
}

export function between(from: Point, to: Point, share: number): Point {
  return add(from, add(to, from, -1), share);
}

export function turn([x, y]: Point, angle: number): Point {
  const cos = Math.cos((angle * Math.PI) / 180);
  const sin = Math.sin((angle * Math.PI) / 180);
  return [x * cos - y * sin, x * sin + y * cos];
}

export function heading(from: Point, to: Point): number {
  return (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
}

/** The point at an index, or the nearest end of the list. */
export function nth(points: readonly Point[], index: number): Point {
  return points[Math.max(0, Math.min(points.length - 1, index))] ?? ORIGIN;
}

/** A point as path data. */
export function xy([x, y]: Point): string {
  return `${+x.toFixed(1)} ${+y.toFixed(1)}`;
}

/** The points in a list of numbers with spaces between them. */
export function pairs(text: string): Point[] {
  return [...text.matchAll(/(\S+) (\S+)/g)].map(([, x, y]) => [Number(x), Number(y)]);
}

/** Evenly spaced points on a cubic Bézier curve, with both ends. */
export function bezier(a: Point, b: Point, c: Point, d: Point, steps: number): Point[] {
  return Array.from({ length: steps + 1 }, (_, step) => {
    const t = step / steps;
    const middle = between(b, c, t);
    return between(between(between(a, b, t), middle, t), between(middle, between(c, d, t), t), t);
  });
}

/** Path data that flows on from the point at `from` through those up to `to`. */
export function through(points: readonly Point[], from = 0, to = points.length - 1): string {
  const handle = (index: number, way: number) =>
    xy(add(nth(points, index), add(nth(points, index + 1), nth(points, index - 1), -1), way / 7));
  let d = "";
  for (let index = from; index < to; index++) {
    d += `C${handle(index, 1)} ${handle(index + 1, -1)} ${xy(nth(points, index + 1))}`;
  }
  return d;
}

export function line(points: readonly Point[]): string {
  return `M${points.map(xy).join("L")}`;
}

function contains(shape: readonly Point[], [x, y]: Point): boolean {
  let inside = false;
  shape.forEach(([ax, ay], index) => {
    const [bx, by] = shape.at(index - 1) ?? ORIGIN;
    if (ay > y !== by > y && x < ax + ((bx - ax) * (y - ay)) / (by - ay)) inside = !inside;
  });
  return inside;
}

/** Pulls a point that lies outside a shape onto its edge. Unlike a clip path, it needs no id. */
export function confine(shape: readonly Point[], point: Point): Point {
  if (contains(shape, point)) return point;
  const distance = (other: Point) => (other[0] - point[0]) ** 2 + (other[1] - point[1]) ** 2;
  return shape.reduce((best, other) => (distance(other) < distance(best) ? other : best));
}
