import { CREAM, dot, INK, Inked, type Place, Tone } from "./Inked";
import type { Coat } from "./Longhorn";

const BODY =
  "M-24-4C-18-9-8-5 0-5 6-6 9-10 12-16 15-22 19-25 24-24 29-22 32-16 36.5-11 39-7 35-2 31-4 28-6 24-6 22-10 21-4 22 2 19.5 7Q18 11 15.5 14L14.5 22 15.5 31H10L9.5 22 8 14C2 16-6 15-12 13Q-14 18-19 21L-18.5 31H-24L-25 20-23 14C-28 9-29 0-24-4Z";
const FAR_LEGS =
  "M16 6 26 11Q29 13 27.5 16L24 24 19.5 22 22 16 12 14ZM-19 12-15 22-10 30H-4.5L-10 20-8 12Z";
const HOOVES =
  "M10 28.5h5.2l.8 2.5H10ZM-24 28.5h5.3l.7 2.5h-6ZM20.3 20.5l4.3 2L24 24.5l-4.5-2ZM-11 28h5l1.5 2H-10Z";
const TAIL = "M-24-4C-33-9-36-1-35 6Q-34 12-38 17-29 17-28.5 8-28.5 1-25 0Z";
const MANE = "M23-24C15-30 9-24 9-20Q4-18 5-13 1-11 1-5 8-4 10-9 14-10 14-14 19-16 19-21Z";

/** A horse stepping out to the right, 76 by 62. */
export function Horse({ coat, mane = "#4a2a16", ...place }: Place & { coat: Coat; mane?: string }) {
  return (
    <Inked {...place}>
      <path d={FAR_LEGS} fill={coat.dark} />
      <path d={TAIL} fill={mane} />
      <path d={BODY} fill={coat.main} />
      <Tone
        d="M-12 13Q-11 10-11 8 0 13 8 9V14Q-2 16-12 13ZM22-10Q19-12 19-15 17-9 21.4-3Z"
        fill={coat.dark}
        opacity={0.45}
      />
      <path d="M-24 1Q-22-4-16-4" stroke={coat.light} />
      <Tone d="M27-21Q31-17 35.8-10.6 38-7 34.5-4.7 31-3.5 30.5-6 33-11 27-21Z" fill={CREAM} />
      <Tone d="M10.4 24H14L14.5 28.5H10.6ZM-24 24h4.4l.2 4.5h-4Z" fill={CREAM} />
      <path d={HOOVES} fill={INK} />
      <path d={MANE} fill={mane} />
      <path d="M23-24Q28-27 30-20 25-20 23-24Z" fill={mane} stroke-width="1" />
      <path d="M19.5-22Q18.5-28 21.5-31 25-27 23.5-22.5" fill={coat.main} stroke-width="1.3" />
      <Tone d={dot(26, -16.5, 1.5) + dot(34.3, -8.3, 0.9)} fill={INK} />
    </Inked>
  );
}
