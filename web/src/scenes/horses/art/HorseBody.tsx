import { Inked, Tone } from "../../../art/Inked";
import { seeded } from "../../../art/scatter";
import type { Anatomy, Leg } from "./anatomy";
import { blend, colouring, pattern, WHITE } from "./coats";
import { add, line, nth, xy } from "./curves";
import { ManeOnNeck, Tail } from "./Hair";
import { HorseHead } from "./HorseHead";
import type { Looks } from "./vocabulary";

const SHADOW = "#3a2030";
const RIBBONS = ["#e8457c", "#3b9fdb", "#d63a2a", "#a567d6", "#2fb59a"];
const HOOF = "M-2.7-.3H2.7L4.2 3.4H-2.9Z";
const FEATHER = "M-2-7Q-3-3-4.8 1L-3 .3-2.4 2-.8.5.5 2 1.7.4 4 1.4Q2.4-2 1.2-6.5";
const SHEEN =
  "M-36-4Q-34-12.5-24-11.5-19-11-16-9-30-11-36-4ZM-11-8Q-4-7 1-10-2-4.5-11-8ZM14-7Q21-4 21 3 18-3 14-7Z";

interface Props {
  looks: Looks;
  shape: Anatomy;
  foal?: boolean;
  seed: number;
  /** The outline's width. */
  outline?: number;
}

/** A horse with the middle of its torso near the origin, before it is tilted and stood on the ground. */
export function HorseBody({ looks, shape, foal = false, seed, outline = 1.1 }: Props) {
  const next = seeded(1 + ((Math.abs(Math.trunc(seed)) % 9973) + 31) ** 2 * 17);
  const colours = colouring(looks.coat, next());
  const { body, hair, points } = colours;
  const { frame, stance, gullet, near, far } = shape;
  const cut = foal ? "fuzzy" : looks.mane;
  const dressing = { shape, cut, hair, ribbon: RIBBONS[Math.floor(next() * 5)] ?? WHITE } as const;
  const feathered = looks.build === "draft" && !foal;
  const torso = `${line(shape.outline)}Z`;
  const shade = blend(body, SHADOW, 0.3);
  const throat = nth(gullet, gullet.length);

  const lowerLeg = (leg: Leg, dusk: number) => {
    const white = looks.markings.endsWith("socks") || looks.coat === "pinto";
    const sock = looks.coat === "pinto" ? 6 : 3 + Math.round(next());
    const dim = (colour: string) => blend(colour, SHADOW, dusk);
    return (
      <g key={leg.hoof}>
        {points && <Tone d={leg.upTo(6)} fill={dim(points)} />}
        {white && <Tone d={leg.upTo(sock)} fill={dim(WHITE)} />}
        <g transform={leg.hoof} stroke-width={outline / frame.bone}>
          <path d={HOOF} fill={dim(white ? "#d2ae82" : "#6b5a52")} />
          {feathered && (
            <path d={FEATHER} fill={dim(white ? WHITE : (points ?? blend(body, hair, 0.6)))} />
          )}
        </g>
      </g>
    );
  };

  return (
    <Inked line={outline}>
      <Tail {...dressing} />
      {far.map((leg) => (
        <g key={leg.hoof}>
          <path d={leg.upTo()} stroke-width={outline * 2} />
          <Tone d={leg.upTo()} fill={blend(body, SHADOW, 0.24)} />
          {lowerLeg(leg, 0.2)}
        </g>
      ))}
      {/* Outlines go under the fills, so that body and legs merge into one shape. */}
      <path d={torso + near.map((leg) => leg.upTo()).join("")} stroke-width={outline * 2} />
      <Tone d={torso} fill={body} />
      {near.map((leg) => (
        <Tone key={leg.hoof} d={leg.upTo()} fill={body} />
      ))}
      {pattern(looks.coat, colours, shape, next).map((patch) => (
        <Tone key={patch.d} {...patch} />
      ))}
      <Tone
        d={`${line(gullet)}L${xy(add(throat, [-1, -6]))}Q${xy(add(throat, [-9, 3]))} ${xy(nth(gullet, 0))}Z`}
        fill={SHADOW}
        opacity={0.16}
      />
      <g transform={`scale(${frame.length} ${frame.depth})`}>
        <Tone
          d="M-18.5 9C-10 13.5 0 15 8.5 13.5Q7 11 6.5 8.5-8 11-18 2-17.5 5-18.5 9ZM-39.3-2Q-40 6-34.5 10-37 4-39.3-2Z"
          fill={SHADOW}
          opacity={0.18}
        />
        <Tone d={SHEEN} fill="#fff4dc" opacity={0.27} />
        <path
          d="M8-8Q5-1 8 5M21.5 3Q21 6 19 7.5M-19-5Q-17.5-2-18 2"
          stroke={shade}
          stroke-width=".8"
        />
      </g>
      <path
        d={near.map((leg) => leg.muscle).join("")}
        stroke={blend(body, "#3a2212", 0.6)}
        stroke-width=".8"
      />
      {near.map((leg) => lowerLeg(leg, 0))}
      <ManeOnNeck {...dressing} />
      <g
        transform={`translate(${xy(shape.poll)}) rotate(${stance.nod}) scale(${frame.head.join(" ")})`}
      >
        <HorseHead colours={colours} markings={looks.markings} cut={cut} />
      </g>
    </Inked>
  );
}
