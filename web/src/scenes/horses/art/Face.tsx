/** The heads of riders and ranch hands. A face has radius 10, and a hat reaches up to y = -22. */

import { STAR } from "../../../art/Brand";
import { CREAM, dot, INK, Inked, type Place, Tone } from "../../../art/Inked";
import { PAINTS, type Paint } from "../../../art/palette";
import { Stetson } from "../../../art/Rider";
import { GOLD } from "./vocabulary";

export interface Person {
  skin: string;
  hair: string;
  cut: "short" | "plaits" | "curls" | "long" | "ponytail";
  hat: "stetson" | "campaign" | "cap" | "sheriff" | "cordobes" | "bowler" | "flat-cap";
  whiskers?: "moustache" | "beard";
}

const BACK_HAIR: Record<Person["cut"], string> = {
  short: "M-10-6Q-13 0-9 5H9Q12 0 10-6Z",
  plaits:
    "M-9-6Q-14 0-12 4-16 7-14 10-17 13-14.5 15L-17 19-11 19-11.5 15Q-8 13-9.5 10L-6 6H7L9.5 10Q8 13 11 15L10.5 19H16L14 15Q16 12 13.5 10 15 6 11.5 4 13 0 9-6Z",
  curls: "M-9-8Q-16-7-14-2-18 2-14 5-15 11-9 10H9Q14 10 13 5 17 2 13-2 15-7 9-8Z",
  long: "M-9-7C-15 0-12 8-19 14Q-12 18-6 12H8Q14 12 12 4 12-3 9-7Z",
  ponytail: "M-9-5C-18-7-16 4-22 9Q-12 11-10 2L-8 6H9Q12 0 10-6Z",
};

function Hat({ hat, paint }: { hat: Person["hat"]; paint: Paint }) {
  const { main, dark, light } = PAINTS[paint];
  switch (hat) {
    case "stetson":
      return <Stetson paint={paint} y={-13.5} scale={0.88} line={1.25} />;
    case "sheriff":
      return (
        <>
          <Stetson paint={paint} y={-13.5} scale={0.92} line={1.2} />
          <path d={STAR} transform="translate(0 -15) scale(.72)" fill={GOLD.main} />
        </>
      );
    case "campaign":
      return (
        <>
          <path d="M-18-7Q0-14 18-7 0-1-18-7Z" fill={main} />
          <path d="M-9-8Q-8-18 0-22 8-18 9-8 0-5-9-8Z" fill={main} />
          <path d="M-8.5-11Q0-8 8.5-11L9-8Q0-5-9-8Z" fill={CREAM} />
          <path d="M-2-18-3.5-14M2-18 3.5-14" stroke={dark} />
        </>
      );
    case "cap":
      return (
        <>
          <path d="M-11-3C-13-20 11-21 11-5Z" fill={main} />
          <Tone d="M-1-16Q-6-12-6-4L-2-4.5ZM0-16Q7-13 7-5.5L3-5Z" fill={light} />
          <path d="M0-5Q10-9 18-4 9-2 0-5Z" fill={dark} />
          <path d={dot(-1, -17.5, 2)} fill={CREAM} />
        </>
      );
    case "cordobes":
      return (
        <>
          <path d="M-20-8Q0-13 20-8 0 0-20-8Z" fill={main} />
          <path d="M-9-9-8-18Q0-20 8-18L9-9Q0-6-9-9Z" fill={main} />
          <path d="M-7.5-11Q0-8.5 7.5-11" stroke={GOLD.main} stroke-width="2" />
          <path d={dot(-10, -3, 3.3)} fill="#f27fa5" />
          <path d="M-10.5-4q2 1 0 2" stroke-width=".7" />
        </>
      );
    case "flat-cap":
      return (
        <>
          <path d="M-11-3C-19-14-2-20 9-14Q14-11 12-6Z" fill={main} />
          <path d="M-2-5Q8-10 16-5 9-2-2-5Z" fill={dark} />
          <path d="M-1-15Q-7-13-8-7M0-15Q5-14 7-10" stroke={dark} stroke-width=".7" />
        </>
      );
    case "bowler":
      return (
        <>
          <path d="M-9-7C-11-23 11-23 9-7Z" fill={dark} />
          <path d="M-8-9.5H8" stroke={main} stroke-width="2.5" />
          <path d="M-14-9Q0-6 14-9 14-4 0-4.5-14-4-14-9Z" fill={dark} />
        </>
      );
  }
}

export function Face({
  person,
  paint,
  line = 1.1,
  ...place
}: Place & { person: Person; paint: Paint; line?: number }) {
  const { skin, hair, cut, hat, whiskers } = person;
  return (
    <Inked line={line} {...place}>
      <path d={BACK_HAIR[cut]} fill={hair} />
      {cut === "plaits" && (
        <path d="M-14.5 15h3M11 15h3" stroke={PAINTS[paint].main} stroke-width="2" />
      )}
      <path d="M-9.5-1C-13-2-13 4-9 4-6 12 9 13 10 2V-7H-9.5Z" fill={skin} />
      <Tone d="M-10-7H10V-2L8-4.5Q2-2.5-2-4.5-5-2.5-7-2.5L-8 1.5-10-1Z" fill={hair} />
      <Tone d={dot(-4.8, 4.3, 1.9) + dot(7.2, 4, 1.5)} fill="#e8604c" opacity={0.35} />
      {whiskers === "beard" && <path d="M-9 2Q-5 7 1.5 4 7 6 10 2C11 17-8 17-9 2Z" fill={hair} />}
      <Tone d={dot(-2.4, 0.5, 1.55) + dot(5, 0.5, 1.55)} fill={INK} />
      <Tone d={dot(-2, 0, 0.5) + dot(5.4, 0, 0.5)} fill="#fff" />
      <path d="M1.5 2.2q1.5 1 0 1.5" stroke-width=".6" />
      <path d="M-1.5 5.6Q1.5 6.4 4.3 5.5 3.5 8.3 1.3 8.2T-1.5 5.6Z" fill="#fff" stroke-width=".7" />
      {whiskers === "moustache" && (
        <path
          d="M1.5 4Q-2 2.5-3.5 5L-6 4.5Q-4 8.5 1.5 5.8 7 8.5 8.5 4.5L6.5 5Q5 2.5 1.5 4Z"
          fill={hair}
          stroke-width=".7"
        />
      )}
      <g transform="rotate(-6)">
        <Hat hat={hat} paint={paint} />
      </g>
    </Inked>
  );
}
