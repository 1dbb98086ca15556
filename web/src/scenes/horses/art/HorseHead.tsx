import { dot, INK, Tone } from "../../../art/Inked";
import { blend, type Colouring, WHITE } from "./coats";
import type { Cut } from "./Hair";
import type { Markings } from "./vocabulary";

const PROFILE =
  "M-1 0C2-2.5 7-2.8 11-1.7S19-.2 23-.4C26-.5 28.2 1.5 28 4.4 27.9 6.4 26.8 7.4 25.4 7.6 25 9.6 22.2 10 20.6 8.8 18.5 8.6 16 9.5 14 10.7 11 14 4.5 13.6 2.6 9";
const MUZZLE =
  "M22-.4C26-.8 28.2 1.5 28 4.4 27.9 6.4 26.8 7.4 25.4 7.6 25 9.6 22.2 10 20.6 8.8Q19 4 22-.4Z";
const BLAZE =
  "M4-2Q8-2.5 11-1.7C15-.6 19-.2 23-.4Q27-.3 27.8 3Q25 1.5 22 2.6 16 2.8 11.5 .8 7 .8 4-2Z";
const STAR = "M6-2.2Q10-2.2 14.5-.9L12 0 10.5 1.3 9 0Z";
const EAR = "M-.5 3.6C-4.5 3-7-1-6.6-5.2-2.5-5 1.5-2.5 2.2 1.4";

const FORELOCKS: Record<Cut, string> = {
  short: "M-2 0Q1-5 8.5-2.8L6-1.8 7 0Q2 1.5-2 0Z",
  long: "M-2 0C1-5.5 9-5 14-1.8Q11-1.4 9-1.8L10 0Q7 0 5.5-.5L5.5 2Q1 2-2 0Z",
  wild: "M-2 0Q-1-6 5-7.5L4.5-5Q8-5.5 11.5-4.8Q10-3 8-2.6L9.5-.6Q3 2-2 0Z",
  braided: "M-2 0Q1-4.5 6.5-2.4 4 1.5-2 0Z",
  fuzzy: "M-2 0Q-2-4 1-6L1.5-4 5-5.2 4.5-3.2 7.5-2.6Q4 1.5-2 0Z",
};

interface Props {
  colours: Colouring;
  markings: Markings;
  cut: Cut;
}

/** A head that points along the x axis from the poll at the origin, 35 by 21. */
export function HorseHead({ colours: { body, hair, head = body, points }, markings, cut }: Props) {
  const shade = blend(head, "#3a2030", 0.3);
  const eye = cut === "fuzzy" ? 1.2 : 1;
  return (
    <g>
      <path d={EAR} transform="translate(1.5 -2) rotate(16)" fill={shade} />
      <Tone d={`${PROFILE}Q-1 6-1 0Z`} fill={head} />
      <Tone
        d="M20.6 8.8C18.5 8.6 16 9.5 14 10.7 11 14 4.5 13.6 2.6 9Q9 13 14 7.5 17 6.5 20.6 8.8Z"
        fill={shade}
        opacity={0.5}
      />
      <Tone d={MUZZLE} fill={blend(head, points ?? "#7d5558", 0.5)} />
      {markings.startsWith("blaze") && <Tone d={BLAZE} fill={WHITE} />}
      {markings === "star" && <Tone d={STAR} fill={WHITE} />}
      <path d={PROFILE} />
      <path d="M25.4 7.6Q22.8 7.4 21.6 5.8M14 10.7Q15 9.2 14.8 7.8" stroke-width=".7" />
      <Tone d="M23.2 2.6Q25.6 1.4 26 4 24.6 4.8 23.2 2.6Z" fill={INK} />
      <g transform={`translate(9.6 3.7) scale(${eye * 0.95} ${eye * 0.88}) rotate(-28)`}>
        <path
          d="M-2.8 0Q-1.5-2.5 .8-2 2.4-1.4 2.6 1 -1 3.2-2.8 0Z"
          fill={WHITE}
          stroke-width=".5"
        />
        <Tone d={dot(0.4, 0, 1.95)} fill="#24140c" />
        <path d="M-3.9-1Q-3-.3-2.6-.6-.5-3.4 2.2-.9" stroke="#24140c" stroke-width=".8" />
        <Tone d={dot(0.7, -0.7, 0.7)} fill="#fff" />
      </g>
      <path d={FORELOCKS[cut]} fill={hair} stroke-width=".8" />
      <path d={EAR} fill={head} stroke-width="1" />
      <Tone d="M-.2 1.6Q-4 .5-4.8-3.2-1-2-.2 1.6Z" fill={blend(shade, "#c97f7a", 0.4)} />
    </g>
  );
}
