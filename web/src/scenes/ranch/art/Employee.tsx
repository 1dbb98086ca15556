import type { ComponentChildren } from "preact";
import { CREAM, dot, Inked, Tone } from "../../../art/Inked";
import { PAINTS, type Paint } from "../../../art/palette";
import { Face, type Person } from "../../horses/art/Face";
import { Carrot, Rosette } from "../../horses/art/Goods";
import { HorseHead } from "../../horses/art/HorseHead";
import { GOLD } from "../../horses/art/vocabulary";

export const ROLES = ["dealer", "builder", "farmhand", "trainer", "scout", "breeder"] as const;
export type Role = (typeof ROLES)[number];

/** A hammer, 30 by 46, gripped at the origin. */
export function Hammer() {
  return (
    <g>
      <path d="M-2.5 12-2-24H2L2.5 12Z" fill="#d6a868" />
      <path d="M-14-20Q-12-30-2-30H6V-31.5H13V-20H6V-22H-3Q-9-24-14-20Z" fill="#9aa7b6" />
      <path d="M-5-27.5H4" stroke="#e0e7ee" />
    </g>
  );
}

interface Portrait extends Person {
  paint: Paint;
  shirt: string;
  /** What is worn over the shirt. */
  clothes: ComponentChildren;
  /** What the raised hand holds, gripped at the origin. */
  prop: ComponentChildren;
}

const OVERALLS = "M-22 15V26H-25V42Q-9 49 7 46V26H4V15H-1V26H-17V15Z";
const WAISTCOAT = "M-17 12-9 34-1 12 10 16Q8 30 12 45-10 51-28 37-26 26-28 17Z";
const BANDANA = "M-19 11Q-9 15 1 11 0 21-9 27-18 21-19 11Z";
const BUTTONS = dot(-19.5, 29, 1.4) + dot(1.5, 29, 1.4);

const PORTRAITS: Record<Role, Portrait> = {
  dealer: {
    paint: "purple",
    skin: "#f4c79a",
    hair: "#5c351b",
    cut: "short",
    hat: "bowler",
    whiskers: "moustache",
    shirt: CREAM,
    clothes: (
      <>
        <path d={WAISTCOAT} fill="#7b46a8" />
        <path d="M-16 13v8l14-8v8Z" fill="#d63a2a" />
        <path d="M-9 37q7 6 14-2" stroke={GOLD.main} />
      </>
    ),
    prop: (
      <>
        <Carrot x={-2} y={-23} scale={0.9} />
        <Carrot x={0} y={-21} scale={0.8} flip />
        <path d="M-11-17H10L6-11C19-2 13 6 0 6S-19-2-7-11Z" fill="#dcb878" />
        <path d="M-7-11H6" stroke="#b5482c" stroke-width="2.5" />
      </>
    ),
  },
  builder: {
    paint: "orange",
    skin: "#8a5636",
    hair: "#2b2020",
    cut: "short",
    hat: "flat-cap",
    whiskers: "beard",
    shirt: "#e9a23a",
    clothes: (
      <>
        <path d={OVERALLS} fill="#7a4a28" />
        <path d={BUTTONS} fill={GOLD.main} />
        <path d="M-13 37V28h3v9Z" fill="#d63a2a" />
        <path d="M-16 35H-2v7H-16Z" fill="#a8703a" />
      </>
    ),
    prop: (
      <g transform="rotate(8) scale(1.15)">
        <Hammer />
      </g>
    ),
  },
  farmhand: {
    paint: "yellow",
    skin: "#f8d0aa",
    hair: "#d9692a",
    cut: "plaits",
    hat: "stetson",
    shirt: "#d2503c",
    clothes: (
      <>
        <path d={OVERALLS} fill="#4d7fb8" />
        <path d={BUTTONS} fill={GOLD.main} />
        <path d="M-15 34H-3q0 8-6 8t-6-8Z" stroke="#b3d0f2" stroke-width="1" />
      </>
    ),
    prop: (
      <g transform="rotate(5)">
        <path d="M-2 14V-26H2V14Z" fill="#d6a868" />
        <path d="M-8-46V-34Q-8-27 0-27T8-34V-46M0-48V-24" stroke-width="4.6" />
        <path d="M-8-46V-34Q-8-27 0-27T8-34V-46M0-48V-24" stroke="#c9d3dd" stroke-width="2.2" />
        <path
          d="M-13-37-7-38-9-42 0-39 8-43 7-39 14-37 8-35 10-31 0-34-10-31-8-35Z"
          fill="#f0cb5e"
          stroke-width="1"
        />
      </g>
    ),
  },
  trainer: {
    paint: "blue",
    skin: "#f2cfa0",
    hair: "#24212b",
    cut: "ponytail",
    hat: "cap",
    shirt: "#2563b0",
    clothes: (
      <>
        <path d="M-17 12-9 32-1 12Z" fill={CREAM} />
        <path d="M-17 12-22 21-9 34 4 21-1 12M-9 34V46" />
        <Rosette x={-22} y={29} scale={0.55} fill="#d63a2a" />
      </>
    ),
    prop: (
      <>
        <path d="M-2-25v-4H-4v-3H4v3H2v4Z" fill={GOLD.dark} />
        <path d={dot(0, -14, 12.5)} fill={GOLD.main} />
        <path d={dot(0, -14, 9.5)} fill="#fff" stroke-width="1" />
        <path d="M0-22v2M8-14H6M-8-14h2M0-6v-2" stroke-width="1" />
        <path d="M0-14 4-19" stroke="#d63a2a" stroke-width="2" />
      </>
    ),
  },
  scout: {
    paint: "green",
    skin: "#b97c50",
    hair: "#33211c",
    cut: "curls",
    hat: "campaign",
    shirt: "#b9a468",
    clothes: (
      <>
        <path d="M8 16 13 19-17 44-23 41Z" fill="#7a4522" />
        <path d={BANDANA} fill="#24783f" />
      </>
    ),
    prop: (
      <g transform="translate(0 -11) rotate(-10)">
        <path d="M-5-8H5V2H-5Z" fill={GOLD.main} />
        <path d="M-11-14h7l2 16h-12ZM4-14h7l3 16H2Z" fill="#4b4852" />
        <path d={dot(-8, 2, 6.5) + dot(8, 2, 6.5)} fill={GOLD.main} />
        <path d={dot(-8, 2, 4.2) + dot(8, 2, 4.2)} fill="#8bcde8" stroke-width="1" />
        <path d="M-10 1.5l2-2M6 1.5l2-2" stroke="#fff" />
      </g>
    ),
  },
  breeder: {
    paint: "red",
    skin: "#dca478",
    hair: "#d9d6da",
    cut: "curls",
    hat: "cordobes",
    shirt: "#f1dcb4",
    clothes: (
      <>
        <path d={WAISTCOAT} fill="#2f8c86" />
        <path d={BANDANA} fill="#f27fa5" />
      </>
    ),
    prop: (
      <Inked x={3} y={-30} flip line={1.2}>
        <path
          d="M0-1Q-5-5-8-1L-7 2Q-12 3-12 7L-10 8Q-14 12-13 15L-11 16-12 22H-6Z"
          fill="#f3d9a4"
        />
        <path d="M0 0Q-9 8-11 26-6 39 7 44 11 28 6 10Z" fill="#c96f32" />
        <g transform="rotate(46) scale(.92 1.15)">
          <HorseHead colours={{ body: "#c96f32", hair: "#f3d9a4" }} markings="blaze" cut="fuzzy" />
        </g>
      </Inked>
    ),
  },
};

/** An employee's bust in a round frame, with the tool of their trade, fitting 96 by 96. */
export function Employee({ role }: { role: Role }) {
  const portrait = PORTRAITS[role];
  const { paint, skin, shirt, clothes, prop } = portrait;
  return (
    <Inked line={1.4}>
      <Tone d={dot(0, 0, 46)} fill={PAINTS[paint].light} />
      <Tone d={dot(-4, -4, 33)} fill={CREAM} opacity={0.5} />
      <path d="M-36 29Q-34 15-17 12H-1Q16 14 19 29L22 40A46 46 0 0 1-36 29Z" fill={shirt} />
      <path d="M-14 4V13Q-9 19-4 13V4Z" fill={skin} />
      {clothes}
      <path d="M11 43Q13 30 23 22L32 28Q30 37 22 40Z" fill={shirt} />
      <circle r="45.5" stroke-width="4.8" />
      <circle r="45.5" stroke="#d6a868" stroke-width="2.4" />
      <Face person={portrait} paint={paint} x={-10} y={-7} scale={1.62} line={0.85} />
      <Inked x={27} y={21} line={1.3}>
        {prop}
        <path d="M-5-1Q-5-4 0-4T5.5 0 3 7-4 6Z" fill={skin} />
        <path d="M1-.5H5M1 2.5H4.5" stroke-width=".8" />
      </Inked>
    </Inked>
  );
}
