/** What the figures of all games are put together with. */

import "./figures.css";
import type { ComponentChildren } from "preact";
import { Die } from "../../art/Die";
import { CREAM, INK } from "../../art/Inked";
import type { Paint } from "../../art/palette";
import type { Point } from "../../board/geometry";
import { towards } from "../../board/geometry";
import { Picture } from "../../ui/Picture";

interface Holder {
  children: ComponentChildren;
}

/** `spaced` is for separate examples, which must not read as one. */
export function Row({ spaced, children }: Holder & { spaced?: boolean }) {
  return <div class={spaced ? "side-by-side spaced" : "side-by-side"}>{children}</div>;
}

/** Things that belong together, with a word or a score under them. */
export function Group({ label, children }: Holder & { label?: ComponentChildren }) {
  return (
    <div class="group">
      <div>{children}</div>
      {label !== undefined && <b>{label}</b>}
    </div>
  );
}

/** Art that is centred on (0, 0) within `box`, shown `size` ems wide. */
export function Art({ box, size, children }: Holder & { box: number; size: number }) {
  return (
    <span style={{ fontSize: `${size}em`, display: "inline-flex" }}>
      <Picture box={box}>{children}</Picture>
    </span>
  );
}

export function Rolled({ value, paint }: { value: number; paint: Paint }) {
  return (
    <Art box={50} size={2.8}>
      <Die value={value} paint={paint} />
    </Art>
  );
}

export function Then() {
  return (
    <Art box={24} size={1.7}>
      <path d="M-10-3.5H1V-9L11 0 1 9V3.5H-10Z" fill="#a92f22" />
    </Art>
  );
}

/** A cutting of a board. */
export function Diagram({ box, children }: Holder & { box: string }) {
  return (
    <svg class="diagram" viewBox={box} aria-hidden="true">
      {children}
    </svg>
  );
}

export function Placed({ at, scale = 1, children }: Holder & { at: Point; scale?: number }) {
  return <g transform={`translate(${at.x} ${at.y}) scale(${scale})`}>{children}</g>;
}

export function Numbered({ at, number, scale }: { at: Point; number: number; scale?: number }) {
  return (
    <Placed at={at} scale={scale}>
      <circle r="14" fill={CREAM} stroke={INK} stroke-width="2.5" />
      <text y="6.5" font-size="19" font-weight="900" text-anchor="middle" fill={INK}>
        {number}
      </text>
    </Placed>
  );
}

/** What the numbers in a picture stand for. */
export function Legend({ labels }: { labels: string[] }) {
  return (
    <div class="key">
      {labels.map((label, place) => (
        <span key={label}>
          <Art box={31} size={1.6}>
            <Numbered at={{ x: 0, y: 0 }} number={place + 1} />
          </Art>
          <b>{label}</b>
        </span>
      ))}
    </div>
  );
}

interface ArrowProps {
  from: Point;
  to: Point;
  /** How far it bows out to the left of its direction. */
  bow?: number;
  /** How far it stays away from the two points. */
  gaps?: [number, number];
  dotted?: boolean;
}

export function Arrow({ from, to, bow = 0, gaps = [0, 0], dotted }: ArrowProps) {
  const along = towards({ x: 0, y: 0 }, { x: to.x - from.x, y: to.y - from.y }, bow);
  const bend = { x: (from.x + to.x) / 2 + along.y, y: (from.y + to.y) / 2 - along.x };
  const [start, neck] = [towards(from, bend, gaps[0]), towards(to, bend, gaps[1] + 13)];
  const shaft = `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${neck.x} ${neck.y}`;
  const degrees = (Math.atan2(to.y - bend.y, to.x - bend.x) * 180) / Math.PI;
  return (
    <g fill="none" stroke={CREAM} stroke-linecap="round" stroke-linejoin="round">
      <path d={shaft} stroke-width="9" stroke-dasharray={dotted ? "0 12" : undefined} />
      <path
        d="M-1-9 13 0-1 9Z"
        transform={`translate(${neck.x} ${neck.y}) rotate(${degrees})`}
        fill={INK}
        stroke-width="4"
        paint-order="stroke"
      />
      <path
        d={shaft}
        stroke={INK}
        stroke-width="5"
        stroke-dasharray={dotted ? "0 12" : undefined}
      />
    </g>
  );
}
