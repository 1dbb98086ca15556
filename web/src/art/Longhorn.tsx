import { CREAM, dot, INK, Inked, type Place, Tone } from "./Inked";

export interface Coat {
  main: string;
  dark: string;
  light: string;
}

export const COATS = {
  chestnut: { main: "#b4622d", dark: "#7a3c1a", light: "#dc9558" },
  cream: { main: "#f1e0bd", dark: "#b08d5e", light: "#fff7e2" },
  cocoa: { main: "#76472a", dark: "#4a2a16", light: "#a5714a" },
} satisfies Record<string, Coat>;

const HORNS = "M-6-10C-14-9-23-10-21.5-23-19-15-13-16-5-16H5C13-16 19-15 21.5-23 23-10 14-9 6-10Z";
const EARS = "M-8-9Q-14-10-17.5-5-13-1-8-4ZM8-9Q14-10 17.5-5 13-1 8-4Z";
const FACE = "M-9-11Q-8-17 0-17T9-11Q11-3 8 6H-8Q-11-3-9-11Z";
const MUZZLE = "M0 1C12 1 12 14 0 14S-12 1 0 1Z";
const BODY =
  "M-16-8Q-2-15 8-11 20-14 25-8 29-2 27 9L26.5 25H19.5L17.5 16Q8 19-1 17L-2.5 25H-9.5L-11.5 15Q-22 8-16-8Z";
const FAR_LEGS = "M-18 7-18.5 23H-12L-8 12ZM10 14 11 23H17L20 12Z";
const TAIL = "M26-6Q31-3 30 7";
const TASSEL = "M30 5Q34 10 30.5 15 26.5 10 30 5Z";
const HEAD_AT = { x: -10.5, y: -4 };

interface HeadProps extends Place {
  coat: Coat;
  queasy?: boolean;
}

/** A longhorn's head from the front, 44 wide. */
export function LonghornHead({ coat, queasy = false, ...place }: HeadProps) {
  return (
    <Inked {...place}>
      <path d={HORNS} fill="#fbeec6" />
      <path d="M-14-14.5-15-11.5M14-14.5 15-11.5" stroke="#c9a566" stroke-width="1" />
      <path d={EARS} fill={coat.main} />
      <path d={FACE} fill={queasy ? "#c5d97c" : coat.main} />
      {!queasy && <Tone d="M-4-14H4Q1-7 4 3H-4Q-1-7-4-14Z" fill={CREAM} />}
      <path
        d="M-6-15Q-5-20-1-18.5 3-21 6-15 4-11 1.5-13-1-10-2.5-13-5-12-6-15Z"
        fill={coat.dark}
        stroke-width="1.1"
      />
      <path d={MUZZLE} fill={queasy ? "#e6ecb4" : "#f6cfae"} />
      <Tone d={dot(-3.6, 5.8, 1.2) + dot(3.6, 5.8, 1.2)} fill={INK} />
      {queasy ? (
        <>
          <path
            d="M-7-6.5-3-4.5-7-2.5M7-6.5 3-4.5 7-2.5M-4.5 10.5q1.5-2 3 0t3 0 3 0"
            stroke-width="1.3"
          />
          <path d="M1 11v3.5a2 2 0 0 0 4 0V10.5" fill="#e5737a" stroke-width="1" />
        </>
      ) : (
        <>
          <path d={dot(-5, -4.5, 2.8) + dot(5, -4.5, 2.8)} fill="#fff" stroke-width=".6" />
          <Tone d={dot(-4.7, -4.2, 1.8) + dot(4.7, -4.2, 1.8)} fill={INK} />
          <path d="M-3.5 9.7Q0 12 3.5 9.7" stroke-width="1" />
        </>
      )}
    </Inked>
  );
}

/** The outline of a longhorn's head, for marks printed on a board. */
export const HEAD_SHAPES = [HORNS, EARS, FACE, MUZZLE];

/** A cream rim around a longhorn, which lifts a playing piece off any ground. */
export function LonghornRim() {
  return (
    <g fill={CREAM} stroke={CREAM} stroke-width="5" stroke-linejoin="round">
      <path d={BODY + FAR_LEGS + TASSEL + TAIL} />
      <path d={HORNS + EARS + FACE} transform={`translate(${HEAD_AT.x} ${HEAD_AT.y})`} />
    </g>
  );
}

/** A longhorn standing with its head to the left, 66 by 54. `patched` gives it a pied hide. */
export function Longhorn({
  coat,
  queasy,
  patched = false,
  ...place
}: HeadProps & { patched?: boolean }) {
  return (
    <Inked {...place}>
      <path d={FAR_LEGS} fill={coat.dark} />
      <path d={TAIL} stroke-width="2" />
      <path d={TASSEL} fill={coat.dark} stroke-width="1.1" />
      <path d={BODY} fill={coat.main} />
      <Tone
        d="M-15 9Q-8 15-2 12 10 16 18 11L17.5 16Q8 19-1 17L-11 15Z"
        fill={coat.dark}
        opacity={0.35}
      />
      <path d="M11-8.5Q19-10.5 22.5-6.5" stroke={coat.light} opacity=".8" />
      {patched && (
        <Tone
          d="M8-4Q13-9 18-5 25-4 22 3 20 9 14 6 6 6 8-4ZM1 8q4-3 5 2-3 4-5-2Z"
          fill={coat === COATS.cream ? COATS.chestnut.main : CREAM}
        />
      )}
      <path d="M-9.8 22H-2L-2.5 25H-9.5ZM19 22h7.5v3h-7Z" fill={INK} />
      <LonghornHead coat={coat} queasy={queasy} {...HEAD_AT} />
    </Inked>
  );
}
