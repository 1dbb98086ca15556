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
  box: Rect;
}

/**
 * The fingertip is just inside the thing to tap, and the hand keeps off the prompt's words.
 * It stays in the clearing, and so shows the way to something that has been scrolled out of view.
 */
export function poseFor({ target, tap, clearing }: Aim, isBig: boolean): Pose | undefined {
  if (!tap) return undefined;
  const size = isBig ? 84 : 54;
  const isInPrompt = !!target?.closest(".prompt");
  const bottom = isInPrompt ? innerHeight : clearing.bottom;
  const middle = middleOf(tap);
  const reach = (length: number) => Math.max(length / 2 - 14, length / 4);

  const pose = (side: Side): Pose => {
    const from = SIDES[side];
    const x = middle.x + from.x * reach(widthOf(tap));
    const y = Math.min(Math.max(middle.y + from.y * reach(heightOf(tap)), clearing.top), bottom);
    const [left, top] = [x + ((from.x - 1) * size) / 2, y + ((from.y - 1) * size) / 2];
    return { x, y, size, side, box: { left, top, right: left + size, bottom: top + size } };
  };

  const { box } = pose("below");
  if (isInPrompt && box.bottom > bottom) return pose(middle.x > innerWidth / 2 ? "left" : "right");
  const hidesPrompt = !isInPrompt && onPage(".prompt").some((each) => overlap(boxOf(each), box));
  const isInTheWay = box.bottom > bottom || (hidesPrompt && tap.top - size > clearing.top);
  return pose(isInTheWay ? "above" : "below");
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
