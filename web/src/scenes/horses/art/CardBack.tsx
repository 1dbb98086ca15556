import type { ComponentChildren } from "preact";
import { STAR } from "../../../art/Brand";
import { CREAM, dot, Inked, type Place, Tone } from "../../../art/Inked";
import { HEART } from "./Badges";
import { HorsePortrait } from "./HorsePortrait";
import { GOLD } from "./vocabulary";

/** A golden horseshoe, open end up, 28 by 28. */
export function Horseshoe(place: Place) {
  return (
    <Inked line={1.2} {...place}>
      <path
        d="M-12-13H-4C-9-2-7 7 0 7S9-2 4-13H12V-9.5H11C17 4 10 13.5 0 13.5S-17 4-11-9.5H-12Z"
        fill={GOLD.main}
      />
      <path d="M-9-5v.1M-9.5 1.5v.1M-6 8v.1M9-5v.1M9.5 1.5v.1M6 8v.1" stroke-width="1.7" />
    </Inked>
  );
}

const STUDS = Array.from(
  { length: 63 },
  (_, stud) => `M${(stud % 7) * 18 - 54} ${Math.floor(stud / 7) * 20 - 84}l3 4-3 4-3-4Z`,
).join("");

interface LeatherProps {
  main: string;
  dark: string;
  /** Path data for the corners' ornament. */
  corner: string;
  /** What the medallion of radius 50 shows. */
  children: ComponentChildren;
}

/** A card of stitched leather with a rope medallion, filling 140 by 196. */
export function LeatherCard({ main, dark, corner, children }: LeatherProps) {
  return (
    <Inked>
      <rect x="-69.2" y="-97.2" width="138.4" height="194.4" rx="10" fill={CREAM} />
      <rect x="-64" y="-92" width="128" height="184" rx="6" fill={main} />
      <Tone d={STUDS} fill={dark} opacity={0.45} />
      <rect
        x="-60"
        y="-88"
        width="120"
        height="176"
        rx="4"
        stroke={GOLD.light}
        stroke-width="1"
        stroke-dasharray="4 3"
      />
      {["-47 -74", "47 -74", "-47 74", "47 74"].map((at) => (
        <path
          key={at}
          d={corner}
          transform={`translate(${at})`}
          fill={GOLD.main}
          stroke-width="1"
        />
      ))}
      <path d={dot(0, 0, 55)} fill="#e8c27c" />
      <path
        d={dot(0, 0, 52.5)}
        stroke="#a8703a"
        stroke-width="4"
        stroke-dasharray="1.5 4"
        stroke-linecap="butt"
      />
      <path d={dot(0, 0, 50)} fill="#fdf0c8" />
      <Horseshoe y={-71} scale={0.8} />
      <Horseshoe y={72} scale={0.8} />
      {children}
    </Inked>
  );
}

/** The back of a horse card or a foal card, filling 140 by 196. */
export function CardBack({ foal = false }: { foal?: boolean }) {
  return foal ? (
    <LeatherCard main="#58b0a4" dark="#2a7f78" corner={HEART}>
      <Inked x={-2} y={-10} scale={1}>
        <HorsePortrait
          foal
          seed={2}
          pose="prance"
          looks={{ coat: "chestnut", markings: "blaze-socks", mane: "short", build: "light" }}
        />
      </Inked>
    </LeatherCard>
  ) : (
    <LeatherCard main="#9c3a28" dark="#5e1d12" corner={STAR}>
      <Inked x={-1} y={-1} scale={0.86}>
        <HorsePortrait
          seed={5}
          pose="rear"
          looks={{ coat: "black", markings: "blaze-socks", mane: "wild", build: "light" }}
        />
      </Inked>
    </LeatherCard>
  );
}
