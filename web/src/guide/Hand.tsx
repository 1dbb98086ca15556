import { INK } from "../art/Inked";
import { type Aim, onPage } from "./aiming";
import { boxOf, heightOf, middleOf, overlap, type Rect, widthOf } from "./rectangles";

/** The side from which the hand comes, as a direction. */
const SIDES = {
  below: { x: 0, y: 1 },
  above: { x: 0, y: -1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};
type Side = keyof typeof SIDES;

/** `x` and `y` are the fingertip. */
interface Pose {
  x: number;
  y: number;
  size: number;
  side: Side;
}

/** What a covered pixel of each of these costs. */
const KEEP_OFF: [selector: string, cost: number][] = [
  [".prompt > p, .coach p, .chat", 20],
  [".table-page :is(button, input):not(.marker, [data-explained=tap]), .hotspot.live", 5],
  ["[data-standing]", 1],
];
const OFF_SCREEN = 30;

/** The fingertip is just inside the thing to tap, and the hand comes from where it covers least. */
export function poseFor({ target, tap }: Aim, isBig: boolean): Pose | undefined {
  if (!tap) return undefined;
  const middle = middleOf(tap);
  const reach = (length: number) => Math.max(length / 2 - 14, length / 4);
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const obstacles = KEEP_OFF.flatMap(([selector, cost]) =>
    onPage(selector)
      .filter((each) => each !== target)
      .map((each) => ({ box: boxOf(each), cost })),
  );

  function pose(side: Side, size: number) {
    const from = SIDES[side];
    const x = middle.x + from.x * reach(widthOf(tap as Rect));
    const y = middle.y + from.y * reach(heightOf(tap as Rect));
    const [left, top] = [x + ((from.x - 1) * size) / 2, y + ((from.y - 1) * size) / 2];
    const box = { left, top, right: left + size, bottom: top + size };
    const covered = obstacles.reduce((sum, each) => sum + overlap(box, each.box) * each.cost, 0);
    const cost = covered + (size * size - overlap(box, screen)) * OFF_SCREEN;
    return { x, y, size, side, cost: Math.round(cost) };
  }

  // Where no side is free, the hand is smaller.
  const poses = (isBig ? [84, 54, 36] : [54, 36]).flatMap((size) =>
    (Object.keys(SIDES) as Side[]).map((side) => pose(side, size)),
  );
  return poses.reduce((best, each) => (each.cost < best.cost ? each : best));
}

export function Hand({ x, y, size, side }: Pose) {
  const style = { translate: `${x}px ${y}px`, "--size": `${size}px` };
  return (
    <div class="guide-hand" data-from={side} style={style}>
      <Glove />
    </div>
  );
}

/** A riding glove that points up. */
export function Glove() {
  return (
    <svg viewBox="-30 -2 60 60" aria-hidden="true">
      <g stroke={INK} stroke-width="2.6" stroke-linejoin="round" stroke-linecap="round">
        <path
          fill="#fffdf6"
          d="M-5 29V5a5 5 0 0 1 10 0V19a4 4 0 0 1 8 1a4 4 0 0 1 7.5 2a3.6 3.6 0 0 1 7 2V34Q27 42 22 47H0Q-8 41-16 30a4.4 4.4 0 0 1 6.5-5.5Z"
        />
        <path fill="none" d="M5 19v8M13 20v7M20.5 22v6" />
        <rect x="-3" y="46" width="28" height="9" rx="3" fill="#f2c230" />
      </g>
    </svg>
  );
}
