/** A repeatable stream of numbers from 0 to 1, so that scenery looks the same on every page. */
export function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** Relative path data for a tuft of grass, to be stroked. */
export const TUFT = "m-2.5 0q-.5-3-3-5m5.5 5q0-4 .5-7.5m2 7.5q.5-3 3-4.5";

/** Path data that repeats the relative path `motif` across a rectangle. */
export function strew(
  motif: string,
  count: number,
  [x, y, width, height]: readonly [number, number, number, number],
): string {
  const next = seeded(count * 7919 + width);
  return Array.from(
    { length: count },
    () => `M${Math.round(x + next() * width)} ${Math.round(y + next() * height)}${motif}`,
  ).join("");
}
