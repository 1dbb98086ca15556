/** Goods and prizes. Each fits 32 by 32. */

import { STAR } from "../../../art/Brand";
import { CREAM, dot, Inked, type Place, Tone } from "../../../art/Inked";
import { GOLD } from "./vocabulary";

export function Carrot(place: Place) {
  return (
    <Inked line={1.3} {...place}>
      <path
        d="M4-5Q0-11 4-15 8-12 7-9 9-14 14.5-14.5 14-9 9-7 12-8 15-4 11 0 5-4Z"
        fill="#58a843"
      />
      <path d="M5-5 11-11" stroke="#2f6e2c" stroke-width="1" />
      <path d="M-14 14Q-10 2-3-6C2-11 11-2 6 3Q-2 10-14 14Z" fill="#f58a25" />
      <Tone d="M-12 12.5Q0 5 6.5-2.5 7 1 5 3-2 9-12 12.5Z" fill="#d8641a" />
      <path d="M-4.5-3.5-1.5-1M-1 4.5 1.5 6.2M-8.5 3-6 5" stroke="#8f3f10" stroke-width="1" />
    </Inked>
  );
}

export function Boot(place: Place) {
  return (
    <Inked line={1.3} {...place}>
      <path
        d="M-11-13Q-7-16-4-11.5 0-16 4-13L2.5 1Q6 5 14 6 15.5 11 10 12H2L-4 9.5H-10Q-11.5 5-9.5 1Z"
        fill="#a8622f"
      />
      <path d="M-11-13Q-7-16-4-11.5 0-16 4-13L2.5 1Q-1-1-3.5 3-6-1-9.5 1Z" fill="#2f9c9a" />
      <path d="M-10 9.5H-4L2 11.5H12L10 14H1L-4 11.5V14.5H-9Z" fill="#4a2a16" />
      <path d={STAR} transform="translate(-3.5 -5) scale(.55)" fill={CREAM} stroke="none" />
      <path d="M2 4Q5 7 10 7.5" stroke="#dca06a" stroke-width="1.2" />
    </Inked>
  );
}

export function Trophy(place: Place) {
  return (
    <Inked line={1.3} {...place}>
      <path
        d="M-8-11H-14.5Q-15 0-5 1L-6-2Q-11.5-3-11.5-8H11.5Q11.5-3 6-2L5 1Q15 0 14.5-11Z"
        fill={GOLD.dark}
      />
      <path d="M-9-14H9Q10 1 2 4 2 8 5 9H-5Q-2 8-2 4-10 1-9-14Z" fill={GOLD.main} />
      <Tone d="M5-13H8.3Q9 0 1 3.5 6-3 5-13Z" fill={GOLD.dark} />
      <path d="M-6-11Q-6-5-4-2" stroke={GOLD.light} stroke-width="1.7" />
      <path d="M-7 9H7L8.5 14.5H-8.5Z" fill="#83522c" />
      <path d="M-3 12H3" stroke={GOLD.main} />
    </Inked>
  );
}

const PLEATS = `M0-15${Array.from({ length: 12 }, (_, pleat) => {
  const angle = ((pleat + 1) * Math.PI) / 6;
  return `A3.5 3.5 0 0 1 ${(Math.sin(angle) * 10).toFixed(1)} ${(-5 - Math.cos(angle) * 10).toFixed(1)}`;
}).join("")}Z`;

export function Rosette({ fill = "#2f74c8", ...place }: Place & { fill?: string }) {
  return (
    <Inked line={1.1} {...place}>
      <g transform="translate(0 .5) scale(.97)">
        <path d="M-6 0-10 13.5-5.5 12-2.5 15.3 0 6 2.5 15.3 5.5 12 10 13.5 6 0Z" fill={fill} />
        <path d="M-3.5 4-5 10M3.5 4 5 10" stroke={CREAM} />
        <path d={PLEATS} fill={fill} />
        <path d={dot(0, -5, 7.6)} stroke={CREAM} stroke-dasharray="1 2" />
        <path d={dot(0, -5, 5.6)} fill={GOLD.main} />
        <path d={STAR} transform="translate(0 -4.8) scale(.52)" fill={CREAM} stroke="none" />
      </g>
    </Inked>
  );
}
