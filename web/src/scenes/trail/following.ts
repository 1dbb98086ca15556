import { useLayoutEffect } from "preact/hooks";
import type { TrailTable } from "./table";

const show = (selector: string) =>
  document.querySelector(selector)?.scrollIntoView({ block: "nearest" });

/** Scrolls back to the game when a person is asked or has answered. A guide scrolls by itself. */
export function useScrollingBack({ decision, position }: TrailTable): void {
  const isGuided = !!position.guide;
  useLayoutEffect(() => {
    if (isGuided) return;
    show(".stage");
    show(".display:has(.ready)");
  }, [decision?.id, decision?.task, isGuided]);
}
