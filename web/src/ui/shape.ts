/** The shapes of screen. Each gets its own arrangement of the table. */

import { useMedia } from "./media";

export type Shape = "upright" | "sideways" | "tablet" | "laptop" | "wide";

/** CSS reads the same from `data-shape`, on the page and on the table. */
export function useShape(): Shape {
  const isNarrow = useMedia("(max-width: 599px)");
  const isPortrait = useMedia("(orientation: portrait)");
  const isLow = useMedia("(max-height: 539px), (max-width: 899px)");
  const isLarge = useMedia("(min-width: 1300px) and (min-height: 800px)");
  if (isNarrow) return "upright";
  if (isPortrait) return "tablet";
  if (isLow) return "sideways";
  return isLarge ? "wide" : "laptop";
}

export const isPhone = (shape: Shape) => shape === "upright" || shape === "sideways";
