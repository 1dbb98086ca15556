/** The words, colours and signs that Trail Ride and Fantasy Ranch share. */

export const TERRAINS = ["red", "green", "brown", "beige", "silver"] as const;
export const DISCIPLINES = ["jumping", "dressage", "western", "racing", "driving"] as const;
export const SYMBOLS = ["heart", "clover", "sun", "flower", "feather", "apple"] as const;
export const COATS = [
  "bay",
  "chestnut",
  "black",
  "grey",
  "white",
  "palomino",
  "dun",
  "buckskin",
  "roan",
  "pinto",
  "appaloosa",
] as const;

export type Terrain = (typeof TERRAINS)[number];
export type Discipline = (typeof DISCIPLINES)[number];
export type FriendshipSymbol = (typeof SYMBOLS)[number];
export type Coat = (typeof COATS)[number];
export type Markings = "none" | "star" | "blaze" | "socks" | "blaze-socks";
export type Mane = "short" | "long" | "braided" | "wild";
export type Build = "pony" | "light" | "stock" | "draft";

export interface Looks {
  coat: Coat;
  markings: Markings;
  mane: Mane;
  build: Build;
}

/** `ink` is for text and marks on `main`, with a contrast of at least 4.5:1. */
export interface Shades {
  main: string;
  dark: string;
  light: string;
  ink: string;
}

/** Red is the canyon, green the meadow, brown the forest, beige the prairie, silver the mountains. */
export const TERRAIN_COLOURS: Record<Terrain, Shades> = {
  red: { main: "#bf4229", dark: "#7d2616", light: "#f0ab80", ink: "#fff7e2" },
  green: { main: "#3a7d32", dark: "#214d1d", light: "#aad672", ink: "#fff7e2" },
  brown: { main: "#784a28", dark: "#4a2a16", light: "#bd9463", ink: "#fff7e2" },
  beige: { main: "#ecd08a", dark: "#a8853c", light: "#f8e8b4", ink: "#4a2a16" },
  silver: { main: "#b6c3d1", dark: "#66778c", light: "#e0e7ee", ink: "#27344a" },
};

export const DISCIPLINE_COLOURS: Record<Discipline, Shades> = {
  jumping: { main: "#2563b0", dark: "#143865", light: "#b3d0f2", ink: "#ffffff" },
  dressage: { main: "#7b46a8", dark: "#452362", light: "#d9c2ee", ink: "#ffffff" },
  western: { main: "#f59a36", dark: "#86420a", light: "#fbd5ae", ink: "#33200f" },
  racing: { main: "#c42b66", dark: "#75153a", light: "#f7bcd3", ink: "#ffffff" },
  driving: { main: "#0f7a78", dark: "#084644", light: "#aee0da", ink: "#ffffff" },
};

export const SYMBOL_COLOURS: Record<FriendshipSymbol, string> = {
  heart: "#e8457c",
  clover: "#3f9e45",
  sun: "#f7b71d",
  flower: "#a567d6",
  feather: "#3b9fdb",
  apple: "#d63a2a",
};

export const GOLD = { main: "#f7c93c", dark: "#cf921c", light: "#fff0a8" };
