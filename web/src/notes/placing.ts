/** Puts a note above its subject, or else below, or else beside it, and always on the screen. */

import { arrow, computePosition, flip, offset, type Rect, shift } from "@floating-ui/dom";

const EDGE = 6;
const GAP = 11;
const TIP_TO_CORNER = 10;
const SIDES = ["top", "bottom", "right", "left"] as const;

/** The table, without the prompt's rows if that lies above or below the subject. */
function clearing(subject: Element): Rect {
  const boxOf = (part: string) => (document.querySelector(part) ?? subject).getBoundingClientRect();
  const [table, prompt, about] = [
    boxOf(".table"),
    boxOf(".prompt"),
    subject.getBoundingClientRect(),
  ];
  const top = prompt.bottom <= about.top ? prompt.bottom : table.top;
  const bottom = prompt.top >= about.bottom ? prompt.top : table.bottom;
  return { x: table.x, y: top, width: table.width, height: bottom - top };
}

export async function place(note: HTMLElement, tip: HTMLElement, subject: Element): Promise<void> {
  const { x, y, placement, middlewareData } = await computePosition(subject, note, {
    strategy: "fixed",
    placement: "top",
    middleware: [
      offset(GAP),
      // Each side is tried twice: first clear of the prompt and the notices, then on the whole screen.
      flip(({ middlewareData }) => ({
        fallbackPlacements: [...SIDES.slice(1), ...SIDES],
        ...((middlewareData.flip?.index ?? 0) < SIDES.length && { boundary: clearing(subject) }),
        padding: EDGE,
        crossAxis: false,
      })),
      shift({ padding: EDGE, crossAxis: true }),
      arrow({ element: tip, padding: TIP_TO_CORNER }),
    ],
  });
  const towardsSubject = placement === "top" || placement === "bottom" ? "y" : "x";
  note.dataset.side = middlewareData.shift?.[towardsSubject] ? "over" : placement;
  note.style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
  note.style.setProperty("--tip", `${middlewareData.arrow?.x ?? middlewareData.arrow?.y}px`);
}
