import { dot, Inked, Tone } from "./Inked";
import { PAINTS, type Paint } from "./palette";

/** The places of each face's pips on a grid of three by three, counted row by row. */
const FACES = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function pip(place: number): string {
  return dot(((place % 3) - 1) * 11, (Math.floor(place / 3) - 1) * 10.5 - 2, 4.2);
}

/** A die showing 0 to 6, where 0 is a blank face. */
export function Die({ value, paint }: { value: number; paint: Paint }) {
  const { main, dark, light, ink } = PAINTS[paint];
  return (
    <Inked line={2}>
      <rect x="-23" y="-23" width="46" height="46" rx="10" fill={dark} />
      <rect x="-22" y="-22" width="44" height="40" rx="9" fill={main} stroke="none" />
      <path d="M-19-11V-13Q-19-19.5-12-19.5H4" stroke={light} stroke-width="1.5" opacity=".7" />
      <Tone d={(FACES[value] ?? []).map(pip).join("")} fill={ink} />
    </Inked>
  );
}
