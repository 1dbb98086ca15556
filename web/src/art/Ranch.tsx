/** What ranchers build. Each stands with its foot on the given place. */

import { Brand } from "./Brand";
import { Shadow } from "./Country";
import { CREAM, Inked, type Place, Tone } from "./Inked";
import { PAINTS, type Paint } from "./palette";

/** A log house with a barn, roofed in its owner's colour, 124 by 70. */
export function RanchHouse({ paint, ...place }: Place & { paint: Paint }) {
  const { main, dark } = PAINTS[paint];
  return (
    <Inked {...place}>
      <Shadow rx={68} y={-1} />
      <path d="M-44-54h9v16h-9Z" fill="#b3a08a" />
      <path d="M-40-59q-5-4 0-7t2-7" stroke={CREAM} stroke-width="3.5" opacity=".8" />
      <path d="M-56 0V-26H6V0Z" fill="#cf9a5a" />
      <path d="M-56-6H6M-56-12H6M-56-18H6" stroke="#9c6835" stroke-width="1" />
      <path d="M-31 0V-19h11V0Z" fill="#6b3d1e" />
      <path d="M-49-19h11v10h-11ZM-13-19h11v10h-11Z" fill="#ffe9a0" />
      <path d="M-43.5-19v10M-49-14h11M-7.5-19v10M-13-14h11" stroke-width=".9" />
      <path d="M-62-24-52-45H8V-24Z" fill={main} />
      <path d="M-54-38H6M-57-31H6" stroke={dark} stroke-width="1.2" stroke-dasharray="8 3" />
      <path d="M4 0V-36L13-56 31-66 49-56 58-36V0Z" fill="#b9783f" />
      <path d="M11-48V0M19-57V0M43-57V0M51-48V0" stroke="#8a5429" stroke-width="1" />
      <path d="M-1-33 10-59 31-70 52-59 63-33 57-32 47-54 31-63 15-54 5-32Z" fill={main} />
      <path d="M17 0V-24H45V0Z" fill="#7a4522" />
      <path d="M19-2V-22H43V-2ZL43-22M19-22 43-2" stroke={CREAM} stroke-width="1.8" />
      <g transform="translate(31 -42) scale(1.15)">
        <Brand paint={paint} />
      </g>
    </Inked>
  );
}

const VANES = Array.from({ length: 12 }, (_, vane) => vane * 30);

export function Windmill(place: Place) {
  return (
    <Inked line={1.2} {...place}>
      <Shadow rx={17} />
      <path d="M-10-10 7-26-5-42H5L-7-26 10-10ZM-7-26H7" stroke="#6b3d1e" />
      <path d="M-14 0-3-60H3L14 0H10.5L0-57-10.5 0Z" fill="#a8703a" />
      <path d="M0-64H22" />
      <path d="M20-64 33-71 30-64 33-57Z" fill="#b5482c" />
      <g transform="translate(0 -64)" stroke-width=".9">
        <circle r="12" />
        {VANES.map((turn) => (
          <path
            key={turn}
            d="M0-3-3-18H3Z"
            transform={`rotate(${turn})`}
            fill={turn % 60 ? CREAM : "#d9c39c"}
          />
        ))}
        <circle r="3" fill="#b5482c" />
      </g>
    </Inked>
  );
}

/** A rail fence that runs to the right, with a post every 20 units. */
export function Fence({ posts, ...place }: Place & { posts: number }) {
  const length = (posts - 1) * 20 + 10;
  const uprights = Array.from({ length: posts }, (_, post) => `M${post * 20 - 2} 0v-17l2-2 2 2V0Z`);
  return (
    <Inked line={1} {...place}>
      <path d={`M-5-14h${length}v3H-5ZM-5-7.5h${length}v3H-5Z`} fill="#d6a868" />
      <path d={uprights.join("")} fill="#a8703a" />
    </Inked>
  );
}

export function Haystack(place: Place) {
  return (
    <Inked line={1.3} {...place}>
      <Shadow rx={17} />
      <path d="M-14 0Q-13-21 0-22 13-21 14 0 0 3-14 0Z" fill="#f0cb5e" />
      <Tone d="M3-21Q12-18 13-1L5 1Q9-10 3-21Z" fill="#d5a238" />
      <path d="M-6-15-8-10M0-17v5M-3-8-4-3M5-9 6-4" stroke="#a87820" stroke-width="1" />
    </Inked>
  );
}
