import { INK } from "../art/Inked";
import { type Aim, onPage } from "./aiming";
import { boxOf, heightOf, middleOf, overlap, type Rect } from "./geometry";

/** `x` and `y` are the fingertip. */
interface Pose {
  x: number;
  y: number;
  size: number;
  isDown: boolean;
  box: Rect;
}

/**
 * The fingertip is just inside the thing to tap, and the hand comes from below if there is room.
 * It stays in the clearing, and so shows the way to something that has been scrolled out of view.
 */
export function poseFor({ target, tap, clearing }: Aim, isBig: boolean): Pose | undefined {
  if (!tap) return undefined;
  const size = isBig ? 84 : 54;
  const isInPrompt = !!target?.closest(".prompt");
  const bottom = isInPrompt ? innerHeight : clearing.bottom;
  const middle = middleOf(tap);
  const reach = Math.max(heightOf(tap) / 2 - 14, heightOf(tap) * 0.25);

  function pose(isDown: boolean): Pose {
    const x = middle.x;
    const y = Math.min(Math.max(middle.y + (isDown ? -reach : reach), clearing.top), bottom);
    const top = isDown ? y - size : y;
    const box = { left: x - size / 2, top, right: x + size / 2, bottom: top + size };
    return { x, y, size, isDown, box };
  }

  const { box } = pose(false);
  const hidesPrompt = !isInPrompt && onPage(".prompt").some((each) => overlap(boxOf(each), box));
  return pose(box.bottom > bottom || (hidesPrompt && tap.top - size > clearing.top));
}

export function Hand({ x, y, size, isDown }: Pose) {
  const style = { translate: `${x}px ${y}px`, "--size": `${size}px` };
  return (
    <div class={isDown ? "guide-hand down" : "guide-hand"} style={style}>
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
