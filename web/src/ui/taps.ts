/** On every page, a control that has just appeared or moved under the finger ignores that tap. */

import { options } from "preact";
import { Aim } from "./aim";

const CONTROLS = "a[href], button, input, label, select, summary, textarea, [role=button]";

const controlOf = (target: unknown) =>
  (target instanceof Element && target.closest(CONTROLS)) || undefined;

const measured = (element: Element) => ({ element, box: element.getBoundingClientRect() });

/** A field or a card outlasts a decision, so what holds them names it in `data-occasion`. */
function meaningOf(control: Element): string {
  return JSON.stringify([
    control.getAttribute("aria-label") ?? control.textContent,
    control.getAttribute("aria-pressed"),
    control.closest("[data-occasion]")?.getAttribute("data-occasion"),
  ]);
}

export function guardTaps(): void {
  const aim = new Aim({
    controls: () => [...document.querySelectorAll(CONTROLS)].map(measured),
    controlAt({ x, y }) {
      const control = controlOf(document.elementFromPoint(x, y));
      return control && { ...measured(control), meaning: meaningOf(control) };
    },
  });

  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      if (!document.hidden) aim.beforeChange(performance.now());
      render();
    });

  let pressedAt: number | undefined;
  function press() {
    pressedAt = performance.now();
  }
  function judge(event: MouseEvent) {
    // A key has no finger, and a label passes a tap that has been judged on to its field.
    if (pressedAt === undefined || event.detail === 0) return;
    const point = { x: event.clientX, y: event.clientY };
    const counts = aim.tap(point, controlOf(event.target), pressedAt, performance.now());
    pressedAt = undefined;
    if (counts) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  addEventListener("pointerdown", press, true);
  addEventListener("click", judge, true);
}
