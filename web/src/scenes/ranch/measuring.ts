import { useLayoutEffect, useRef, useState } from "preact/hooks";

export interface Size {
  width: number;
  height: number;
}

/** The room inside an element, whose size must not depend on what it holds. Hiding it changes nothing. */
export function useRoom() {
  const box = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Size>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const { width = 0, height = 0 } = entry?.contentRect ?? {};
      if (width && height) setRoom({ width, height });
    });
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  return { box, room };
}

const SLIGHT = 0.12;

/**
 * The ratio of width to height with which a board fills its room. A new one prints the board anew
 * and ends its zoom. So it ignores slight changes, and what only takes some height for a while, as
 * a notice does. `arrangement` differs when the room has changed for good.
 */
export function useRatio(room: Size | undefined, arrangement: unknown): number {
  const { current: kept } = useRef({ ratio: 0, room: undefined as Size | undefined, setting: "" });
  if (room && room !== kept.room) {
    const setting = [arrangement, Math.round(room.width), innerHeight].join();
    const change = room.width / room.height / kept.ratio - 1;
    const counts = change < -SLIGHT || (change > SLIGHT && setting !== kept.setting);
    Object.assign(kept, { room, setting }, counts && { ratio: room.width / room.height });
  }
  return kept.ratio || 1;
}
