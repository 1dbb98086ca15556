import type { ComponentChildren } from "preact";

export const INK = "#3a2212";
export const CREAM = "#fff7e2";

/** Where a drawing stands. `flip` mirrors it left to right. */
export interface Place {
  x?: number;
  y?: number;
  scale?: number;
  flip?: boolean;
}

interface Props extends Place {
  /** The outline's width, before scaling. */
  line?: number;
  children: ComponentChildren;
}

/** Places a drawing and gives its shapes the rounded brown outline that all the art shares. */
export function Inked({ x = 0, y = 0, scale = 1, flip = false, line = 1.5, children }: Props) {
  return (
    <g
      transform={`translate(${x} ${y}) scale(${flip ? -scale : scale} ${scale})`}
      fill="none"
      stroke={INK}
      stroke-width={line}
      stroke-linejoin="round"
      stroke-linecap="round"
    >
      {children}
    </g>
  );
}

/** A patch of light or shadow, without an outline. */
export function Tone({ d, fill, opacity }: { d: string; fill: string; opacity?: number }) {
  return <path d={d} fill={fill} fill-opacity={opacity} stroke="none" />;
}

/** Path data for a circle, so that many of them can share one element. */
export function dot(x: number, y: number, r: number): string {
  return `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
}
