/** The colours of coats, and the patterns that lie on them. */

import { dot } from "../../../art/Inked";
import type { Anatomy } from "./anatomy";
import { add, between, confine, line, nth, type Point, pairs, turn } from "./curves";
import type { Coat } from "./vocabulary";

export const WHITE = "#fffaf0";
/** The ground of an appaloosa that is spotted all over, and not just on its blanket. */
const LEOPARD = "#f8f3ea";
const BLACK = "#2e2628";

export interface Colouring {
  body: string;
  /** The mane and the tail. */
  hair: string;
  /** The lower legs, where they differ from the body. */
  points?: string;
  /** The head, where it differs from the body. */
  head?: string;
}

/** Each coat in the shades that it really comes in. */
const COLOURINGS: Record<Coat, [Colouring, ...Colouring[]]> = {
  bay: [
    { body: "#a85a2c", hair: BLACK, points: BLACK },
    { body: "#8a4526", hair: BLACK, points: BLACK },
    { body: "#b96a30", hair: BLACK, points: BLACK },
  ],
  chestnut: [
    { body: "#c96f32", hair: "#9a431c" },
    { body: "#b55a2a", hair: "#e9b570" },
    { body: "#d4823e", hair: "#ad5222" },
  ],
  black: [
    { body: "#423d49", hair: "#24212b" },
    { body: "#463c3d", hair: "#261f21" },
  ],
  grey: [
    { body: "#b2b6c0", hair: "#f1f0ee", points: "#737783", head: "#c9ccd3" },
    { body: "#9ca2ae", hair: "#565966", points: "#626673", head: "#bcc0c9" },
  ],
  white: [
    { body: "#fcf8f0", hair: "#e4e2ee" },
    { body: "#fdf9f3", hair: "#f3e3c2" },
  ],
  palomino: [
    { body: "#e9b356", hair: "#fff5d8" },
    { body: "#dda048", hair: "#fff5d8" },
  ],
  dun: [
    { body: "#cfab78", hair: "#46342a", points: "#57412f" },
    { body: "#c39c6c", hair: "#46342a", points: "#57412f" },
  ],
  buckskin: [
    { body: "#e2b268", hair: BLACK, points: BLACK },
    { body: "#ebc583", hair: BLACK, points: BLACK },
  ],
  roan: [
    { body: "#c99a88", hair: "#83402a", points: "#9c5437", head: "#a86040" },
    { body: "#8d97aa", hair: "#2c2d38", points: "#3f424f", head: "#585d6e" },
  ],
  pinto: [
    { body: "#ad5c2b", hair: WHITE },
    { body: "#423d49", hair: "#24212b" },
    { body: "#86492a", hair: BLACK },
  ],
  appaloosa: [
    { body: "#94573a", hair: "#3f2b24", points: "#57382a" },
    { body: LEOPARD, hair: "#4b4144", points: "#9a9090" },
    { body: "#57505c", hair: "#29252e" },
  ],
};

export function colouring(coat: Coat, chance: number): Colouring {
  const shades = COLOURINGS[coat];
  return shades[Math.floor(chance * shades.length)] ?? shades[0];
}

/** A colour part of the way to another. Both are written as six hex digits. */
export function blend(from: string, to: string, share: number): string {
  const channel = (at: number) => {
    const read = (colour: string) => Number.parseInt(colour.slice(at, at + 2), 16);
    return Math.round(read(from) * (1 - share) + read(to) * share);
  };
  return `#${[1, 3, 5].map((at) => channel(at).toString(16).padStart(2, "0")).join("")}`;
}

export interface Patch {
  d: string;
  fill: string;
  opacity?: number;
}

/** Dapples, spots, patches or a dorsal stripe, from the bottom layer up. */
export function pattern(
  coat: Coat,
  { body, hair }: Colouring,
  shape: Anatomy,
  next: () => number,
): Patch[] {
  const { outline, sized, frame, crest, gullet, spine } = shape;
  const blob = (centre: Point, width: number, height: number) => {
    const [first, second] = [next() * 7, next() * 7];
    const edge = Array.from({ length: 72 }, (_, step) => {
      const around = (step * Math.PI) / 36;
      const [x, y] = turn(
        [1 + 0.17 * Math.sin(3 * around + first) + 0.11 * Math.sin(7 * around + second), 0],
        step * 5,
      );
      return confine(outline, add(centre, sized([x * width, y * height])));
    });
    return `${line(edge)}Z`;
  };
  const neck = (share: number) => between(nth(crest, 13), nth(gullet, 7), share);
  // A sunflower's spiral spreads spots evenly without showing rows.
  const spots = (centre: Point, [width, height]: Point, count: number, radius: number) =>
    Array.from({ length: count }, (_, spot) => {
      const [x, y] = turn([Math.sqrt((spot + 0.5) / count), 0], spot * 137.5 + next() * 24);
      const [left, top] = add(centre, sized([x * width, y * height]));
      return dot(
        +left.toFixed(1),
        +top.toFixed(1),
        +(radius * frame.depth * (0.6 + next() * 0.7)).toFixed(1),
      );
    }).join("");
  const rump = sized([-27.5, -2.5]);
  const barrel = sized([-1, 0]);
  const allOver = (count: number, radius: number) =>
    spots(rump, [9.5, 9], count, radius) +
    spots(barrel, [17, 9.5], Math.round(count * 1.5), radius) +
    spots(neck(0.6), [4.5, 8], Math.round(count / 3), radius * 0.8);

  switch (coat) {
    case "grey":
      return [{ d: allOver(15, 1.5), fill: WHITE, opacity: 0.55 }];
    case "roan":
      return [
        { d: blob(sized([-12, -2]), 27, 11), fill: WHITE, opacity: 0.22 },
        { d: allOver(30, 0.45), fill: WHITE, opacity: 0.7 },
      ];
    case "dun": {
      const below = spine
        .map((point, index) => add(point, [0, Math.min(2.4, 25 - index)]))
        .reverse();
      const bars = pairs("0 -14 -3.5 -12").map((top) =>
        line([sized(top), sized(add(top, [2.6, 9])), sized(add(top, [2, -0.5]))]),
      );
      return [
        { d: `${line([...spine, ...below])}Z`, fill: hair },
        { d: bars.join(""), fill: hair, opacity: 0.45 },
      ];
    }
    case "pinto":
      return [
        blob(sized([-27 + next() * 8, -13 + next() * 4]), 7 + next() * 6, 12 + next() * 5),
        blob(sized([-7 + next() * 6, 7 + next() * 6]), 8 + next() * 5, 10 + next() * 4),
        blob(add(neck(0.2 + next() * 0.5), [-9, 6]), 8 + next() * 4, 8 + next() * 4),
      ].map((d) => ({ d, fill: WHITE }));
    case "appaloosa":
      return body === LEOPARD
        ? [{ d: allOver(11, 1.5), fill: hair }]
        : [
            { d: blob(sized([-24, -6]), 19 + next() * 4, 14), fill: WHITE },
            { d: spots(sized([-24, -4]), [13, 7.5], 15, 1.4), fill: blend(body, hair, 0.5) },
            { d: spots(sized([2, -1]), [9, 9], 12, 0.7), fill: WHITE },
          ];
    default:
      return [];
  }
}
