/** The `points` of a flat-topped hexagon around (0, 0). */
export function hexagon(radius: number): string {
  return [0, 1, 2, 3, 4, 5]
    .map((corner) => (corner * Math.PI) / 3)
    .map((turn) => [Math.cos(turn), Math.sin(turn)].map((part) => (radius * part).toFixed(1)))
    .join(" ");
}
