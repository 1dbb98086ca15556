import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { useText } from "../text";
import { IconButton } from "../ui/IconButton";
import type { Point } from "./motion";

export interface Box extends Point {
  width: number;
  height: number;
}

const MOST_ZOOM = 3.5;
const DRAG_PIXELS = 8;

const within = (value: number, low: number, high: number) => Math.min(Math.max(value, low), high);

/** `part` enlarged by `factor` around `fixed`, moved by `shift`, and kept inside `whole`. */
function adjusted(whole: Box, part: Box, factor: number, fixed: Point, shift: Point): Box {
  const width = within(part.width / factor, whole.width / MOST_ZOOM, whole.width);
  const height = (width * whole.height) / whole.width;
  const kept = width / part.width;
  const x = fixed.x - (fixed.x - part.x) * kept - shift.x;
  const y = fixed.y - (fixed.y - part.y) * kept - shift.y;
  return {
    x: within(x, whole.x, whole.x + whole.width - width),
    y: within(y, whole.y, whole.y + whole.height - height),
    width,
    height,
  };
}

interface Props {
  box: Box;
  label: string;
  /** What never changes. It gets a layer of its own, so a moving piece does not repaint it. */
  print: ComponentChildren;
  children: ComponentChildren;
}

/** A board that zooms by pinch, wheel or button, and pans by dragging. */
export function ZoomBoard({ box, label, print, children }: Props) {
  const t = useText();
  const svg = useRef<SVGSVGElement>(null);
  const fingers = useRef(new Map<number, Point>());
  const dragged = useRef(0);
  const [part, setPart] = useState(box);
  const isZoomed = part.width < box.width - 1;
  const middle = { x: part.x + part.width / 2, y: part.y + part.height / 2 };

  const onBoard = ({ x, y }: Point): Point =>
    new DOMPoint(x, y).matrixTransform(svg.current?.getScreenCTM()?.inverse());
  const zoom = (factor: number, fixed = middle, shift = { x: 0, y: 0 }) =>
    setPart((old) => adjusted(box, old, factor, fixed, shift));

  function press(event: PointerEvent) {
    if (event.isPrimary) {
      fingers.current.clear();
      dragged.current = 0;
    }
    fingers.current.set(event.pointerId, { x: event.clientX, y: event.clientY });
  }

  function move(event: PointerEvent) {
    const last = fingers.current.get(event.pointerId);
    if (!last || !event.buttons) return;
    const now = { x: event.clientX, y: event.clientY };
    const other = [...fingers.current].find(([id]) => id !== event.pointerId)?.[1];
    const gap = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
    fingers.current.set(event.pointerId, now);
    if (other || isZoomed) dragged.current += gap(now, last);
    if (other) {
      zoom(gap(now, other) / Math.max(gap(last, other), 1), onBoard(other));
    } else if (dragged.current > DRAG_PIXELS) {
      const [from, to] = [onBoard(last), onBoard(now)];
      zoom(1, middle, { x: to.x - from.x, y: to.y - from.y });
    }
  }

  function wheel(event: WheelEvent) {
    if (!event.ctrlKey && !isZoomed) return; // A plain wheel scrolls the page.
    event.preventDefault();
    const factor = Math.exp(-within(event.deltaY, -30, 30) / 120);
    zoom(factor, onBoard({ x: event.clientX, y: event.clientY }));
  }

  const viewBox = `${part.x} ${part.y} ${part.width} ${part.height}`;
  const lift = (event: PointerEvent) => fingers.current.delete(event.pointerId);
  return (
    <div class="board" style={{ "--ratio": box.width / box.height }}>
      <svg class="print" viewBox={viewBox} aria-hidden="true">
        {print}
      </svg>
      {/* biome-ignore lint/a11y/useSemanticElements: a drawing cannot be a fieldset */}
      <svg
        ref={svg}
        class={isZoomed ? "zoomed" : ""}
        viewBox={viewBox}
        role="group"
        aria-label={label}
        onPointerDown={press}
        onPointerMove={move}
        onPointerUp={lift}
        onPointerCancel={lift}
        onWheel={wheel}
        onClickCapture={(event) => dragged.current > DRAG_PIXELS && event.stopPropagation()}
      >
        {children}
      </svg>
      <div class="zoom">
        {isZoomed && <IconButton icon="fit" label={t("zoom-fit")} onClick={() => setPart(box)} />}
        <IconButton icon="plus" label={t("zoom-in")} onClick={() => zoom(1.5)} />
      </div>
    </div>
  );
}
