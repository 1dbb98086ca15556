import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useText } from "../text";
import { IconButton } from "../ui/IconButton";
import type { Point } from "./geometry";
import { type Box, middleOf, within } from "./geometry";
import { adjusted, closedIn, MOST_ZOOM, shiftTo } from "./viewport";

const DRAG_PIXELS = 8;
/** How much nearer than it must a board comes, once it closes in by itself. */
const COMFORT = 1.4;
const ZOOM_KEYS: Record<string, number> = { "+": 1.5, "=": 1.5, "-": 1 / 1.5, "0": 1 / MOST_ZOOM };

interface Props {
  box: Box;
  label: string;
  /** What never changes. It gets a layer of its own, so a moving piece does not repaint it. */
  print: ComponentChildren;
  /** With fewer pixels to a unit, a covered hotspot takes the taps for those on it, and zooms. */
  leastScale?: number;
  /** What the board closes in on by itself, if it is below that scale. */
  closeUp?: Box;
  /** Where the action is. A board that the player has zoomed pans there. */
  spot?: Box;
  children: ComponentChildren;
}

/** A board that zooms by pinch, wheel, key or button, and pans by dragging or after the focus. */
export function ZoomBoard({ box, label, print, leastScale = 0, closeUp, spot, children }: Props) {
  const t = useText();
  const svg = useRef<SVGSVGElement>(null);
  const fingers = useRef(new Map<number, Point>());
  const dragged = useRef(0);
  const [part, setPart] = useState(box);
  const isZoomed = part.width < box.width - 1;
  const middle = middleOf(part);
  const keysId = useId();
  const isLed = useRef(false);
  const [pixels, setPixels] = useState(0);
  /** How many times too small this part of the board would be. */
  const lack = (shown: Box) => (pixels ? (leastScale * shown.width) / pixels : 0);

  useLayoutEffect(() => {
    if (!leastScale || !svg.current) return;
    const observer = new ResizeObserver(([entry]) => setPixels(entry?.contentRect.width ?? 0));
    observer.observe(svg.current);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    const wanted = lack(box) > 1 && closeUp;
    if (wanted) setPart(closedIn(box, COMFORT * lack(box), wanted));
    else if (isLed.current) setPart(box);
    isLed.current = !!wanted;
  }, [pixels, JSON.stringify(closeUp)]);

  useLayoutEffect(() => {
    if (spot) setPart((old) => adjusted(box, old, 1, middleOf(old), shiftTo(old, spot)));
  }, [JSON.stringify(spot)]);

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
    if (!event.ctrlKey && !isZoomed) return;
    event.preventDefault();
    const factor = Math.exp(-within(event.deltaY, -30, 30) / 120);
    zoom(factor, onBoard({ x: event.clientX, y: event.clientY }));
  }

  function key(event: KeyboardEvent) {
    dragged.current = 0;
    const factor = !event.ctrlKey && !event.metaKey && ZOOM_KEYS[event.key];
    if (factor) zoom(factor, middleOf(boxOf(event.target as Element)));
  }

  function boxOf(place: Element): Box {
    const { left, top, right, bottom } = place.getBoundingClientRect();
    const [near, far] = [onBoard({ x: left, y: top }), onBoard({ x: right, y: bottom })];
    return { x: near.x, y: near.y, width: far.x - near.x, height: far.y - near.y };
  }

  function follow({ target }: FocusEvent) {
    const place = target as Element;
    if (isZoomed && place.matches(".hotspot:focus-visible"))
      zoom(1, middle, shiftTo(part, boxOf(place)));
  }

  function tap({ target }: MouseEvent) {
    const place = target as Element;
    if (place.matches(".far .covered")) setPart(closedIn(box, COMFORT * lack(box), boxOf(place)));
  }

  const viewBox = `${part.x} ${part.y} ${part.width} ${part.height}`;
  // What points at a piece, such as a note, follows it as it does when a list scrolls.
  useLayoutEffect(() => void svg.current?.dispatchEvent(new Event("scroll")), [viewBox]);
  const lift = (event: PointerEvent) => fingers.current.delete(event.pointerId);
  return (
    // Chromium would make the drawing a tab stop if it listened for the focus itself.
    <div class="board" onFocusIn={follow} style={{ "--ratio": box.width / box.height }}>
      <svg class="print" viewBox={viewBox} aria-hidden="true">
        {print}
      </svg>
      {/* biome-ignore lint/a11y/useSemanticElements: a drawing cannot be a fieldset */}
      <svg
        ref={svg}
        class={`${isZoomed ? "zoomed" : ""} ${lack(part) > 1 ? "far" : ""}`}
        viewBox={viewBox}
        role="group"
        aria-label={label}
        aria-describedby={keysId}
        data-arrows
        onClick={tap}
        onKeyDown={key}
        onPointerDown={press}
        onPointerMove={move}
        onPointerUp={lift}
        onPointerCancel={lift}
        onWheel={wheel}
        onClickCapture={(event) => dragged.current > DRAG_PIXELS && event.stopPropagation()}
      >
        {children}
      </svg>
      <p id={keysId} class="keys">
        {t("board-keys")}
      </p>
      <div class="zoom" data-arrows>
        {isZoomed && <IconButton icon="fit" label={t("zoom-fit")} onClick={() => setPart(box)} />}
        <IconButton icon="plus" label={t("zoom-in")} onClick={() => zoom(1.5)} />
      </div>
    </div>
  );
}
