import { INK } from "../art/Inked";
import { heightOf, middleOf, type Rect } from "./geometry";

export const handSize = (isBig: boolean) => (isBig ? 84 : 54);

interface Props {
  at: Rect;
  /** The hand stays in here, and so points the way to something that is out of view. */
  room: Rect;
  isBig: boolean;
}

/** Its fingertip is just inside the thing to tap. It comes from below wherever there is room. */
export function handAt({ at, room, isBig }: Props) {
  const size = handSize(isBig);
  const { x, y } = middleOf(at);
  const reach = Math.max(heightOf(at) / 2 - 14, 0);
  const isDown = y + reach + size > room.bottom;
  const tip = Math.min(Math.max(isDown ? y - reach : y + reach, room.top), room.bottom);
  const top = isDown ? tip - size : tip;
  const box = { left: x - size / 2, top, right: x + size / 2, bottom: top + size };
  return { x, y: tip, isDown, box };
}

export function Hand(props: Props) {
  const { x, y, isDown } = handAt(props);
  const style = { translate: `${x}px ${y}px`, "--size": `${handSize(props.isBig)}px` };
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
