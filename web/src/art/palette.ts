/** The colours that players pick. `neutral` is for pieces that belong to nobody. */

export const COLOURS = ["red", "blue", "yellow", "green", "purple", "orange"] as const;
export type Colour = (typeof COLOURS)[number];
export type Paint = Colour | "neutral";
type Shade = "main" | "dark" | "light" | "night" | "ink";

/**
 * `ink` is for text and marks on `main`, with a contrast of at least 4.5:1. `light` has a brightness
 * above 205 of 255, or Chromium's forced dark theme would lighten the text on it and leave it light.
 * `night` takes its place as a ground in the dark theme.
 */
export const PAINTS: Record<Paint, Record<Shade, string>> = {
  red: { main: "#c0362c", dark: "#741a14", light: "#f6bfb6", night: "#5a2721", ink: "#ffffff" },
  blue: { main: "#2563b0", dark: "#143865", light: "#b8d4f4", night: "#223b5c", ink: "#ffffff" },
  yellow: { main: "#f2c230", dark: "#7d5c06", light: "#fbeab0", night: "#54430f", ink: "#33200f" },
  green: { main: "#24783f", dark: "#124322", light: "#b6e0c0", night: "#21452c", ink: "#ffffff" },
  purple: { main: "#7b46a8", dark: "#452362", light: "#d9c2ee", night: "#432d5b", ink: "#ffffff" },
  orange: { main: "#f08a2b", dark: "#86420a", light: "#fbd5ae", night: "#5e3512", ink: "#33200f" },
  neutral: { main: "#e4ddd0", dark: "#5c554a", light: "#f7f3ea", night: "#45403a", ink: "#33200f" },
};

/** A CSS colour that follows the theme. */
export const byDayAndNight = (day: string, night: string) =>
  `color-mix(in srgb, ${day}, ${night} var(--night))`;
