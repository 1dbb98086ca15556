import type { Point } from "../board/geometry";
import { towards } from "../board/geometry";
import type { Advice } from "./advice";

/** How far from the middle of its first and last place the arrow begins and ends. */
const GAP = { start: 20, end: 12 };
const HEAD = 22;

/** The way of a recommended move across a board, over that of the move which was played instead. */
export function Arrows<M>({ advice, way }: { advice?: Advice<M>; way(move: M): Point[] }) {
  return (
    <>
      {advice?.played && <Arrow kind="played-way" path={way(advice.played.move)} />}
      {advice && <Arrow kind="advised-way" path={way(advice.move)} />}
    </>
  );
}

function Arrow({ kind, path }: { kind: string; path: Point[] }) {
  const [first, second] = path;
  const [before, last] = path.slice(-2);
  if (!first || !second || !before || !last) return null;
  const neck = towards(last, before, GAP.end + HEAD);
  const points = [towards(first, second, GAP.start), ...path.slice(1, -1), neck];
  const angle = (Math.atan2(last.y - before.y, last.x - before.x) * 180) / Math.PI;
  return (
    <g class={kind}>
      {["edge", "core"].map((layer) => (
        <g key={layer} class={layer}>
          <polyline points={points.map(({ x, y }) => `${x},${y}`).join(" ")} />
          <path
            d={`M0-13 ${HEAD} 0 0 13Z`}
            transform={`translate(${neck.x} ${neck.y}) rotate(${angle})`}
          />
        </g>
      ))}
    </g>
  );
}
