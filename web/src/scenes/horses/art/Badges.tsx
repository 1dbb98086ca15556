/** Terrains are hexagons, disciplines squares and friendship symbols discs, each of radius 12. */

import { CREAM, dot, INK, Inked, Tone } from "../../../art/Inked";
import { HAT_SHAPE } from "../../../art/Rider";
import {
  DISCIPLINE_COLOURS,
  type Discipline,
  type FriendshipSymbol,
  SYMBOL_COLOURS,
  TERRAIN_COLOURS,
  type Terrain,
} from "./vocabulary";

/** A rock arch, a tuft of grass, a pine, an ear of wheat and two peaks, each fitting 16 by 16. */
export const TERRAIN_SIGNS: Record<Terrain, string> = {
  red: "M-8 6-6 1-5.5-5-4-6.5H2L3-5H5.5L6 1 8 6H2.6V1Q2.4-2.4 0-2.4T-2.6 1V6Z",
  green: "M-4 6.5Q-4 0-8.5-3-3.5-3-1.8 2-2.8-4 0-8.5 2.8-4 1.8 2 3.5-3 8.5-3 4 0 4 6.5Z",
  brown: "M0-8.5 4.6-2.6H2.6L7 4.5H1.5V8H-1.5V4.5H-7L-2.6-2.6H-4.6Z",
  beige:
    "M0-9Q3.4-5.5 0-2.5-3.4-5.5 0-9ZM0 1.5Q-5.5 1-5.5-4.5-.5-3.5 0 0 .5-3.5 5.5-4.5 5.5 1 0 1.5ZM-.9 8.5V6Q-5.5 5.5-6 .5-1 1 0 4 1 1 6 .5 5.5 5.5.9 6V8.5Z",
  silver: "M-8.5 5.5-2-7.5 2-.5 4-3.5 8.5 5.5ZM-2-4.6-4.2-.4-2.2-1.4-.2-1Z",
};

export function TerrainBadge({ terrain }: { terrain: Terrain }) {
  const { main, ink } = TERRAIN_COLOURS[terrain];
  return (
    <Inked line={1.1}>
      <path d="M-12 0-6.3-10.5H6.3L12 0 6.3 10.5H-6.3Z" fill={main} />
      <path
        d={TERRAIN_SIGNS[terrain]}
        transform="scale(.92)"
        fill={ink}
        fill-rule="evenodd"
        stroke="none"
      />
    </Inked>
  );
}

/** A hurdle, a top hat, a cowboy hat, a chequered flag or a carriage wheel, fitting 18 by 18. */
export function DisciplineSign({ discipline }: { discipline: Discipline }) {
  const { main, ink } = DISCIPLINE_COLOURS[discipline];
  switch (discipline) {
    case "jumping":
      return <path d="M-6-7V7M6-7V7M-8-3.5H8M-6 0 6 5.5M6 0-6 5.5" stroke={ink} stroke-width="2" />;
    case "dressage":
      return (
        <Tone d="M-5.4-7Q0-8.6 5.4-7L4.5 1H-4.5ZM-8.5 3Q0 2.4 8.5 3 8 7 0 7T-8.5 3Z" fill={ink} />
      );
    case "western":
      return (
        <g transform="scale(.48)">
          <Tone d={HAT_SHAPE} fill={ink} />
          <path d="M-10 1Q0 4 10 1" stroke={main} stroke-width="2.5" />
        </g>
      );
    case "racing":
      return (
        <g transform="rotate(-8)">
          <path d="M-6 8V-7H7.5V3.5H-6" stroke={ink} stroke-width="1.4" />
          <Tone d="M-6-7h4.5V3.5H-6V0H7.5V3.5H3V-7H7.5v3.5H-6Z" fill={ink} />
        </g>
      );
    case "driving":
      return (
        <path
          d={`${dot(0, 0, 7.2)}${dot(0, 0, 1.3)}M-7 0H7M-3.5-6 3.5 6M3.5-6-3.5 6`}
          stroke={ink}
          stroke-width="1.7"
        />
      );
  }
}

export function DisciplineBadge({ discipline }: { discipline: Discipline }) {
  return (
    <Inked line={1.1}>
      <rect
        x="-11"
        y="-11"
        width="22"
        height="22"
        rx="6"
        fill={DISCIPLINE_COLOURS[discipline].main}
      />
      <DisciplineSign discipline={discipline} />
    </Inked>
  );
}

export const HEART = "M0 7.5C-11 0-8-7-3.8-6.5Q-1-6.3 0-3.5 1-6.3 3.8-6.5C8-7 11 0 0 7.5Z";

const SYMBOL_SIGNS: Record<FriendshipSymbol, [shape: string, detail: string, colour: string]> = {
  heart: [HEART, "M-5.5-2Q-5.5-4.5-3.2-4.2-4.5-3.5-5.5-2Z", CREAM],
  clover: [
    "M0 0C-8-5-3-10.5 0-7 3-10.5 8-5 0 0 7-6 11 0 6.8 1.7 8 6.5 2 7 .5 1.5Q0 6 1.5 8.5H-1Q-1.5 5-.5 1.5C-2 7-8 6.5-6.8 1.7-11 0-7-6 0 0Z",
    dot(0, 0, 1),
    "#bfe59a",
  ],
  sun: [
    "M0-9.5 2-5 6.7-6.7 5-2 9.5 0 5 2 6.7 6.7 2 5 0 9.5-2 5-6.7 6.7-5 2-9.5 0-5-2-6.7-6.7-2-5Z",
    dot(0, 0, 3.6),
    "#f0821e",
  ],
  flower: [
    "M-2.8-3.8C-5-10.5 5-10.5 2.8-3.8 8.5-8 11.5 1.5 4.5 1.5 10 5.5 2 11.5 0 4.7-2 11.5-10 5.5-4.5 1.5-11.5 1.5-8.5-8-2.8-3.8Z",
    dot(0, 0, 2.6),
    "#ffe36e",
  ],
  feather: [
    "M6.5-7.5Q8-2 4.5 1.5L2 1.5 3 3.2Q0 5.5-3.5 4.5L-6.2 7.5-7 6.8-4.6 3.6Q-5.5-1-2-4L-1-2.2-.5-5Q2.5-7 6.5-7.5Z",
    "M-4.5 3.5 4.5-5.5-3.5 4.3Z",
    CREAM,
  ],
  apple: [
    "M0-3.5C7-7.5 9.5 1 5 6.3Q3 8.5 0 7.2-3 8.5-5 6.3C-9.5 1-7-7.5 0-3.5L-1.2-7.5Z",
    "M0-4.5Q.5-9.5 5.5-8.5 4.5-4.5 0-4.5Z",
    "#3f9e45",
  ],
};

export function SymbolBadge({ symbol }: { symbol: FriendshipSymbol }) {
  const [shape, detail, colour] = SYMBOL_SIGNS[symbol];
  return (
    <Inked line={0.7}>
      <circle r="11.5" fill={CREAM} stroke={INK} stroke-width="1" />
      <path d={shape} fill={SYMBOL_COLOURS[symbol]} />
      <Tone d={detail} fill={colour} />
    </Inked>
  );
}
