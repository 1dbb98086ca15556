/** Things that grow or lie in the open. Each stands with its foot on the given place. */

import { dot, Inked, type Place, Tone } from "./Inked";

export function Shadow({ rx, y = 0 }: { rx: number; y?: number }) {
  return <ellipse cy={y} rx={rx} ry={rx / 6} fill="#3a2212" opacity=".18" stroke="none" />;
}

export const MESA =
  "M-70 0Q-48-12-40-28L-37-56-28-60H4L9-54 11-38 19-37 21-50 30-52 35-48 38-26Q48-10 70 0Z";

export function Mesa(place: Place) {
  return (
    <Inked {...place}>
      <Tone d={MESA} fill="#d47f4a" />
      <Tone d="M-70 0Q-48-12-40-28-20-22 0-27 20-22 38-26 48-10 70 0 0 8-70 0Z" fill="#e3a064" />
      <Tone
        d="M-4-60H4L9-54 11-38 13-25 0-27ZM29-52 35-48 38-26Q48-10 70 0L40 3Q32-10 29-25Z"
        fill="#9c4c2a"
        opacity={0.5}
      />
      <path
        d="M-28-52-30-34M-18-46V-31M-10-55V-43M-36-16-44-8M-14-18-18-8M10-17 14-7"
        stroke="#a85630"
      />
      <path d={MESA.slice(0, -1)} stroke="#6b3519" />
    </Inked>
  );
}

export function Cactus(place: Place) {
  return (
    <Inked {...place}>
      <Shadow rx={12} />
      <path
        d="M-4.5 0V-13Q-15-13-15-22V-28a3.2 3.2 0 0 1 6.5 0v5Q-8.5-19.5-4.5-19.5V-38a4.5 4.5 0 0 1 9 0v14Q8.5-24 8.5-28v-4a3.2 3.2 0 0 1 6.5 0v6Q15-17.5 4.5-17.5V0Z"
        fill="#639a4c"
      />
      <path d="M-1-38V-3M-12-27v5" stroke="#9cc873" stroke-width="1.3" />
      <path d="M2-35V-3" stroke="#41753a" stroke-width="1.2" />
    </Inked>
  );
}

export function Tree(place: Place) {
  return (
    <Inked {...place}>
      <Shadow rx={17} />
      <path d="M-5 0Q-2-8-3-18H3Q2-8 5 0Z" fill="#83522c" />
      <path
        d="M-12-15C-24-15-24-30-16-32-17-43-6-47 0-43 8-48 17-41 16-33 25-29 23-15 12-15Q0-10-12-15Z"
        fill="#55893f"
      />
      <Tone
        d="M-17-24Q-21-30-14-31-16-42-5-43L0-41Q10-45 12-36 13-29 5-29 2-22-6-25-11-20-17-24Z"
        fill="#7cad50"
      />
      <path d="M-10-35q2-4 6-3M6-21q5 1 8-3" stroke="#3d6a30" stroke-width="1.2" />
    </Inked>
  );
}

export function Rocks(place: Place) {
  return (
    <Inked line={1.3} {...place}>
      <Shadow rx={16} />
      <path d="M-13 0-11-9-3-14 5-10 8 0Z" fill="#bba48a" />
      <Tone d="M-9.5-8.5-3-12.5 2-10-4-6Z" fill="#e0d0b8" />
      <path d="M3 1 5-5 11-6 14 1Z" fill="#a38b72" />
    </Inked>
  );
}

export function Cloud({ fill = "#fff6df", ...place }: Place & { fill?: string }) {
  return (
    <Inked {...place}>
      <Tone
        d="M-60 0Q-58-11-42-10-38-24-20-19-10-36 10-27 20-25 22-16 38-21 44-9 60-10 62 0Z"
        fill={fill}
      />
    </Inked>
  );
}

export function Birds(place: Place) {
  return (
    <Inked line={1.3} {...place}>
      <path d="M0 0q5-5 9 1 4-6 9-2M24-12q4-4 7 1 3-5 7-2M30 8q3-3 6 1 3-4 6-2" stroke="#7a4a2c" />
    </Inked>
  );
}

export function Sun({ r, ...place }: Place & { r: number }) {
  return (
    <Inked {...place}>
      <Tone d={dot(0, 0, r * 2)} fill="#fff3c4" opacity={0.25} />
      <Tone d={dot(0, 0, r * 1.45)} fill="#fff3c4" opacity={0.4} />
      <Tone d={dot(0, 0, r)} fill="#fff8d8" />
    </Inked>
  );
}
