/** Things that move during a beat. With reduced motion they only appear. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isCalm } from "../ui/media";
import { onTable, tabFor } from "../ui/panes";
import { middleOf, type Point } from "./geometry";

const moveTo = ({ x, y }: Point) => `translate(${x}px, ${y}px)`;

interface WalkProps {
  path: Point[];
  ms: number;
  /** How high each step hops, in board units. */
  hop?: number;
  children: ComponentChildren;
}

/** A piece that goes along a path on the board and stays at its end. Key it by the beat. */
export function Walk({ path, ms, hop = 7, children }: WalkProps) {
  const piece = useRef<SVGGElement>(null);
  const end = path.at(-1) ?? { x: 0, y: 0 };
  useLayoutEffect(() => {
    const stops = path.flatMap((point, index) => {
      const next = path[index + 1];
      return next ? [point, { x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 - hop }] : point;
    });
    const frames = stops.map((point) => ({ transform: moveTo(point) }));
    if (!isCalm()) piece.current?.animate(frames, { duration: ms * 0.85, easing: "ease-in-out" });
  }, []);
  return (
    <g ref={piece} style={{ transform: moveTo(end) }}>
      {children}
    </g>
  );
}

interface FlightProps {
  /** Selectors of the two elements on the page. */
  from: string;
  to: string;
  ms: number;
  /** Whether it is shown as it is, with no label around it. */
  bare?: boolean;
  children: ComponentChildren;
}

/** What lies in a closed pane is reached at its tab. */
function placeOf(selector: string): Point | undefined {
  const [place] = onTable(selector);
  return (
    place && middleOf(((place.closest(".pane") && tabFor(place)) || place).getBoundingClientRect())
  );
}

/** Money or a card that flies across the page. Key it by the beat. */
export function Flight({ from, to, ms, bare, children }: FlightProps) {
  const flier = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [start, end] = [placeOf(isCalm() ? to : from), placeOf(to)];
    if (!start || !end) return;
    const at = (point: Point, opacity: number, offset: number) => ({
      transform: `${moveTo(point)} translate(-50%, -50%)`,
      opacity,
      offset,
      easing: "ease-in-out",
    });
    const frames = [at(start, 0, 0), at(start, 1, 0.12), at(end, 1, 0.8), at(end, 0, 1)];
    flier.current?.animate(frames, ms);
  }, []);
  return (
    <div ref={flier} class={bare ? "flight" : "flight label"} aria-hidden="true">
      {children}
    </div>
  );
}
