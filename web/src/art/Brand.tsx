import { CREAM, dot, INK } from "./Inked";
import { PAINTS, type Paint } from "./palette";

export const STAR = "M0-8 2.2-2.9 7.7-2.4 3.5 1.2 4.8 6.7 0 3.8-4.8 6.7-3.5 1.2-7.7-2.4-2.2-2.9Z";
const HORSESHOE = "M-6.5-6H-2C-4-1-3.6 3.4 0 3.4S4-1 2-6H6.5V-4H5.8C8 2 5.5 7 0 7S-8 2-5.8-4H-6.5Z";
const DIAMOND = "M0-8 6.2 0 0 8-6.2 0Z";
const CACTUS =
  "M-2 7V3Q-6.8 3-6.8-1V-3a1.6 1.6 0 0 1 3.2 0Q-3.8 0-2 0V-6a2 2 0 0 1 4 0V0Q3.8 0 3.6-3a1.6 1.6 0 0 1 3.2 0V-1Q6.8 3 2 3V7Z";
const MOON = "M2-7A7.2 7.2 0 1 0 6.8 2.6 5.5 5.5 0 0 1 2-7Z";
const TRIANGLE = "M0-7.5 6.8 4.5H-6.8Z";

const MARKS: Record<Paint, string> = {
  red: STAR,
  blue: HORSESHOE,
  yellow: DIAMOND,
  green: CACTUS,
  purple: MOON,
  orange: TRIANGLE,
  neutral: dot(0, 0, 5.5) + dot(0, 0, 3),
};

/** A ranch's badge. Each paint has a shape of its own, so colour is never the only sign. */
export function Brand({ paint }: { paint: Paint }) {
  const { main, ink } = PAINTS[paint];
  return (
    <g stroke="none">
      <circle r="11.5" fill={CREAM} stroke={INK} stroke-width="1" />
      <circle r="9.8" fill={main} />
      <path d={MARKS[paint]} fill={ink} fill-rule="evenodd" />
    </g>
  );
}
