import { dot, Inked, Tone } from "../../../art/Inked";
import { PAINTS, type Paint } from "../../../art/palette";

const PIPS = [
  dot(0, -12, 3.8),
  ...[dot(-15, 0, 3), dot(-6, 14, 3)],
  ...[dot(5.5, 15, 2.6), dot(10.5, 6.5, 2.6), dot(15.5, -2, 2.6)],
].join("");

/** A die on its corner, so that no face reads as a result. */
export function UnrolledDie({ paint }: { paint: Paint }) {
  const { main, ink } = PAINTS[paint];
  return (
    <Inked line={2}>
      <path
        d="M-3-23Q0-24.5 3-23L19-14Q21-13 21-10V10Q21 13 19 14L3 23Q0 24.5-3 23L-19 14Q-21 13-21 10V-10Q-21-13-19-14Z"
        fill={main}
      />
      <path d="M-20-12 0-1 20-12M0-1V23" stroke-width="1.4" />
      <Tone d={PIPS} fill={ink} />
    </Inked>
  );
}
