/** Whether a tap was meant for the control that it hit, or that has only just come in its way. */

import type { Box, Point } from "../board/geometry";

export interface Control {
  element: object;
  box: Box;
}

export interface Page {
  controls(): Control[];
  /** The topmost one. Its `meaning` differs whenever a tap on it would do something else. */
  controlAt(point: Point): (Control & { meaning: string }) | undefined;
}

/** The longest gap between the two halves of a double tap. */
export const DOUBLE_TAP_MS = 500;
/** A finger that is on its way cannot be stopped in less. */
export const REACTION_MS = 250;
/** How far the second half of a double tap may stray. */
const SLIP_PIXELS = 24;
/** Measuring makes the browser lay the page out, so a burst of changes is measured once. */
const BURST_MS = 50;

interface Glance {
  at: number;
  underFinger: ReturnType<Page["controlAt"]>;
  /** Left empty for a change that a tap has brought about, since that surprises nobody. */
  controls: Control[];
}

const holds = ({ x, y, width, height }: Box, point: Point) =>
  x <= point.x && point.x <= x + width && y <= point.y && point.y <= y + height;

export class Aim {
  /** The last tap that counted, and the outline of what it hit. */
  private finger?: { at: number; point: Point; box?: Box };
  /** How the page was before each of its latest changes. */
  private glances: Glance[] = [];

  constructor(private readonly page: Page) {}

  beforeChange(now: number): void {
    const { finger, page } = this;
    if (now - (this.glances.at(-1)?.at ?? -BURST_MS) < BURST_MS) return;
    const isExpected = finger && now - finger.at < DOUBLE_TAP_MS;
    this.glances = [
      ...this.since(now - 2 * DOUBLE_TAP_MS),
      {
        at: now,
        underFinger: finger && page.controlAt(finger.point),
        controls: isExpected ? [] : page.controls(),
      },
    ];
  }

  /** Whether the tap counts. It is judged from when the finger came down. */
  tap(point: Point, hit: object | undefined, pressedAt: number, now: number): boolean {
    if (hit && (this.fellThrough(point, hit, pressedAt) || this.wasCutOff(point, hit, pressedAt))) {
      return false;
    }
    const underFinger = this.page.controlAt(point);
    this.finger = { at: now, point, box: underFinger?.box };
    this.glances = [{ at: now, underFinger, controls: [] }];
    return true;
  }

  /** The finger has stayed where it was, and what lies there has just changed. */
  private fellThrough(point: Point, hit: object, pressedAt: number): boolean {
    if (!this.finger) return false;
    const { point: last, box } = this.finger;
    const isNear = Math.hypot(point.x - last.x, point.y - last.y) <= SLIP_PIXELS;
    if (!isNear && !(box && holds(box, point))) return false;
    const there = this.page.controlAt(last);
    return this.since(pressedAt - DOUBLE_TAP_MS).some(
      ({ underFinger: then }) =>
        then?.element !== there?.element ||
        (hit === there?.element && then?.meaning !== there.meaning),
    );
  }

  /** The finger was on its way to another control when this one took its place. */
  private wasCutOff(point: Point, hit: object, pressedAt: number): boolean {
    return this.since(pressedAt - REACTION_MS).some(({ controls }) => {
      const there = controls.filter(({ box }) => holds(box, point));
      return there.length > 0 && !there.some(({ element }) => element === hit);
    });
  }

  private since(time: number): Glance[] {
    return this.glances.filter(({ at }) => at > time);
  }
}
