/** What grows and towers in the five terrains. Each stands with its foot on the given place. */

import { Shadow } from "../../../art/Country";
import { dot, Inked, type Place, Tone } from "../../../art/Inked";

export const PINE =
  "M0-52Q4-42 11-35L6-35Q10-26 16-21L10-21Q14-12 20-7 0-2-20-7-14-12-10-21L-16-21Q-10-26-6-35L-11-35Q-4-42 0-52Z";

/** A pine, 40 by 52. */
export function Pine(place: Place) {
  return (
    <Inked {...place}>
      <Shadow rx={16} />
      <path d="M-3 0V-8H3V0Z" fill="#83522c" />
      <path d={PINE} fill="#35744a" />
      <Tone
        d="M0-49Q-3-42-8-36.5L1-37ZM-4-33Q-8-27-12-22.5L2-23ZM-8-19Q-11-13-16-8L1-7Z"
        fill="#62a05c"
      />
    </Inked>
  );
}

/** Three flowers in the grass, 26 by 20. */
export function Flowers({ fill = "#f27fa5", ...place }: Place & { fill?: string }) {
  return (
    <Inked line={0.7} {...place}>
      <path d="M-5 0-8-8M0 0V-14M5 0 8-7M-2 0-4-5M2 0 4-6" stroke="#41803a" stroke-width="1.3" />
      {["-8 -8", "0 -15", "8 -7"].map((head, index) => (
        <g key={head} transform={`translate(${head})`}>
          <path
            d="M-1.4-1.9C-3-5.5 3-5.5 1.4-1.9 4.5-4.5 6 1 2.2.8 5.5 3 1 6 0 2.4-1 6-5.5 3-2.2.8-6 1-4.5-4.5-1.4-1.9Z"
            fill={index === 2 ? "#fffaf0" : fill}
          />
          <Tone d={dot(0, 0, 1.4)} fill="#f7b71d" />
        </g>
      ))}
    </Inked>
  );
}

/** Three ears of wheat, 24 by 30. */
export function Wheat(place: Place) {
  return (
    <Inked line={0.8} {...place}>
      {[-20, 19, 0].map((lean) => (
        <g key={lean} transform={`rotate(${lean})`} stroke="#8a6420">
          <path
            d="M0-14Q-4-16-3-19-4-22-2.3-23.5-2.5-27 0-30 2.5-27 2.3-23.5 4-22 3-19 4-16 0-14Z"
            fill="#f3cb58"
          />
          <path d="M0 0V-25M-3-19 0-17.5 3-19M-2-23 0-21.5 2-23" />
        </g>
      ))}
    </Inked>
  );
}

/** Two snowy peaks, 110 by 62. */
export function Peaks(place: Place) {
  return (
    <Inked {...place}>
      <Tone d="M-55 0-14-62 10-28 23-44 55 0Z" fill="#9aabc2" />
      <Tone d="M-14-62 10-28 20 0H-4L-12-22-8-38ZM23-44 55 0H33L24-24Z" fill="#7487a5" />
      <Tone
        d="M-14-62 1-41-6-44-10-35-17-43-23-36-28-41ZM23-44 33-30 26-32 22-26 19-32 14-33Z"
        fill="#fff"
      />
      <path d="M-55 0-14-62 10-28 23-44 55 0" stroke="#52627d" />
    </Inked>
  );
}

/** A toadstool, 14 by 13. */
export function Toadstool(place: Place) {
  return (
    <Inked line={0.9} {...place}>
      <path d="M-2.5 0-2-6H2L2.5 0Z" fill="#fff7e2" />
      <path d="M-7-5C-6-15 6-15 7-5Z" fill="#d63a2a" />
      <Tone d={dot(-3, -7.5, 1.2) + dot(0.5, -10, 1.1) + dot(3.5, -7.3, 1)} fill="#fff7e2" />
    </Inked>
  );
}
