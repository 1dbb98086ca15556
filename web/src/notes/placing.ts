/** Puts a note above its subject, or else below, or else beside it, and always on the screen. */

import { arrow, computePosition, flip, offset, shift } from "@floating-ui/dom";

const EDGE = 6;
const GAP = 11;
/** A refusal may be told at the top of the screen at the same time. */
const HEADROOM = { top: 126 };
const TIP_TO_CORNER = 10;

export async function place(note: HTMLElement, tip: HTMLElement, subject: Element): Promise<void> {
  const { x, y, placement, middlewareData } = await computePosition(subject, note, {
    strategy: "fixed",
    placement: "top",
    middleware: [
      offset(GAP),
      // The top is tried twice: first with headroom, and without it if there is no room below.
      flip(({ middlewareData }) => ({
        fallbackPlacements: ["bottom", "top", "right", "left"],
        padding: middlewareData.flip?.index ? EDGE : HEADROOM,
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
