/** Manes and tails. A foal's are `fuzzy`. */

import { dot, Tone } from "../../../art/Inked";
import type { Anatomy } from "./anatomy";
import { blend } from "./coats";
import { add, between, heading, line, nth, type Point, turn, xy } from "./curves";
import type { Mane } from "./vocabulary";

export type Cut = Mane | "fuzzy";

interface Props {
  shape: Anatomy;
  cut: Cut;
  hair: string;
  ribbon: string;
}

/** The colour of single strands: a sheen on dark hair and a shadow on fair hair. */
function strandOf(hair: string): string {
  const fair = Number.parseInt(hair.slice(3, 5), 16) > 160;
  return fair ? blend(hair, "#8a6a4a", 0.38) : blend(hair, "#fff0e0", 0.26);
}

const TAILS: Record<Cut, [outline: string, strands: string]> = {
  short: [
    "M2-1C-6-5-12 0-12.5 9S-12 23-15 30Q-11 29.5-9.5 27L-9 32Q-6 29-5.5 26L-4 29C-1 21-5 12-3 6L2 4Z",
    "M-4 0Q-10 3-9.5 17M-6.5 9Q-6 17-7.5 23",
  ],
  long: [
    "M2-1C-7-6-14 0-14 11S-13 27-19 34Q-15 34.5-13 32Q-13 38-16 42Q-10 41-8 36Q-7 40-8.5 43C0 37-1 27-3 19S-4 6 2 4Z",
    "M-4-.5Q-11 2-11 14T-13 28M-7 8C-8 18-4 25-8 34",
  ],
  wild: [
    "M2-1C-6-7-14-2-15 6Q-16 11-20 12Q-17 14-14 13C-13 20-15 25-20 27Q-16 29-12 27Q-11 34-15 39Q-9 38-6.5 32Q-4.5 35-5 39C2 31-2 22-3.5 16S-3 6 2 4Z",
    "M-4-1Q-11 0-12.5 9M-7.5 6C-10 14-8 19-11 24M-6 19Q-4 25-6 29",
  ],
  braided: [
    "M2-1C-6-4-10 1-10 6Q-11.5 9-10 11.5Q-11.5 14-9.5 17C-13 23-12 29-14 34Q-11 34-9 31L-7.5 36Q-5 33-4.5 30L-2 33Q-1 24-5 17Q-3 14-4.5 11.5Q-3 6 2 4Z",
    "M-7 1-4 4-2 0M-9 6-6.5 8.5-4.5 6.5M-9 11.5-7 13.5-5.5 11.5M-8.5 21-9.5 28M-6 21-5.5 27",
  ],
  fuzzy: [
    "M2-1C-4-4-10-1-11 5Q-11 9-14 11L-11 12Q-11 15-12.5 17Q-9 17-8 15L-6.5 18C-2 13-5 6 2 3Z",
    "M-4 1Q-8 3-8 11",
  ],
};

export function Tail({ shape, cut, hair, ribbon }: Props) {
  const [outline, strands] = TAILS[cut];
  const length = cut === "fuzzy" ? 1 : (shape.frame.leg + 0.6) / 1.6;
  return (
    <g
      transform={`translate(${xy(shape.dock)}) rotate(${shape.stance.tail * 0.8}) scale(1 ${length})`}
    >
      <path d={outline} fill={hair} />
      <path d={strands} stroke={strandOf(hair)} stroke-width=".8" />
      {cut === "braided" && <path d="M-7 17l-5-3v6l10-6v6Z" fill={ribbon} stroke-width=".8" />}
    </g>
  );
}

/** Locks that grow along the crest and end at the given offset, which turns with the neck. */
function locks(
  crest: Point[],
  count: number,
  reach: Point,
  rise: number,
  wave: number,
  flick = 0.7,
) {
  const step = 24 / count;
  const along = (index: number, offset: Point, times = 1) =>
    add(
      nth(crest, index),
      turn(offset, heading(nth(crest, index - 3), nth(crest, index + 3))),
      times,
    );
  let outline = `${line(crest.map((_, index) => along(index, [0, rise * Math.min(1, (24 - index) / 5)])).reverse())}`;
  let strands = "";
  for (let lock = 0; lock < count; lock++) {
    const size = (0.62 + 0.45 * Math.sin(((lock + 0.6) / count) * Math.PI)) * (lock % 2 ? 1 : 0.86);
    const root = lock * step;
    const tip = along(root + step, reach, size);
    const start = along(root, reach, lock ? size * 0.5 : 0);
    const end = along(root + step, reach, lock < count - 1 ? size * 0.5 : 0);
    // Each lock swells near its root and flicks the other way at its tip.
    const bend = (from: Point, share: number, by: number) =>
      xy(add(between(from, tip, share), [by, by / 2]));
    outline += `C${bend(start, 0.35, wave)} ${bend(start, 0.8, wave * flick)} ${xy(tip)}`;
    outline += `C${bend(end, 0.7, wave * (flick - 0.4))} ${bend(end, 0.4, wave / 3)} ${xy(end)}`;
    const inner = along(root + 1, reach, 0.08);
    strands += `M${xy(inner)}Q${xy(add(between(inner, tip, 0.4), [wave / 3, 0]))} ${xy(between(inner, tip, 0.66))}`;
  }
  return { outline: `${outline}Z`, strands };
}

export function ManeOnNeck({ shape: { crest }, cut, hair, ribbon }: Props) {
  if (cut === "braided") {
    const knots = (drop: number, radius: number) =>
      [4, 8, 11, 14, 17, 20]
        .map((index) => dot(...add(nth(crest, index), [drop / 4, drop]), radius))
        .join("");
    return (
      <g stroke-width=".8">
        <path d={locks(crest, 6, [0, -3.5], 0.6, 0).outline} fill={hair} />
        <path d={knots(-1, 2.2)} fill={hair} />
        <path d={knots(1.4, 1.25)} fill={ribbon} stroke-width=".5" />
      </g>
    );
  }
  const layers = {
    short: [locks(crest, 8, [-0.5, -7], 1.6, 1)],
    long: [locks(crest, 6, [3, -17], 2.2, 3)],
    wild: [locks(crest, 4, [11, 11.5], -1, -4.5, -0.3), locks(crest, 6, [5, -8.5], 1.5, 2.5)],
    fuzzy: [locks(crest, 6, [1, 5], -1.6, -2.2)],
  }[cut];
  return (
    <g>
      <path d={layers.map(({ outline }) => outline).join("")} stroke-width="1.7" />
      {layers.map(({ outline }) => (
        <Tone key={outline} d={outline} fill={hair} />
      ))}
      <path
        d={layers.map(({ strands }) => strands).join("")}
        stroke={strandOf(hair)}
        stroke-width=".7"
      />
    </g>
  );
}
