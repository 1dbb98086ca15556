import { describe, expect, test } from "vitest";
import { PAINTS } from "../art/palette";

const INKS = ["ink", "soft-ink", "red-ink", "green-ink", "advice-ink", "played-ink"];
const GROUNDS = ["paper", "cream", "bright", "sunk", "muted", "marked", "good", "bad", "advised"];
const FILLS = ["wood", "open", "red", "green", "teal", "gold", "advice", "played"];

const SHEETS = import.meta.glob<string>("/src/**/*.css", {
  query: "?raw",
  import: "default",
  eager: true,
});
const read = (path: string) => SHEETS[path] ?? "";
const coloursIn = (css = "") =>
  Object.fromEntries([...css.matchAll(/--([\w-]+): (#\w{6});/g)].map((match) => match.slice(1)));
const [day, night] = read("/src/styles/colours.css").split("@media").map(coloursIn);

/** As WCAG 2 defines it. */
function contrast(...pair: string[]): number {
  const [one = 0, other = 0] = pair.map((colour) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
      const value = Number.parseInt(colour.slice(1 + 2 * index, 3 + 2 * index), 16) / 255;
      return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    }, 0.05),
  );
  return Math.max(one / other, other / one);
}

describe.each([
  ["by day", day, "light"],
  ["by night", { ...day, ...night }, "night"],
] as const)("%s", (_, colours, shade) => {
  const faint = (pairs: string[][], least: number) =>
    pairs.filter((pair) => contrast(...pair.map((each) => colours[each] ?? each)) < least);

  test("every ink can be read on every ground", () => {
    const pairs = INKS.flatMap((ink) => GROUNDS.map((ground) => [ink, ground]));
    expect(pairs.flat().filter((name) => !colours[name])).toEqual([]);
    expect(faint(pairs, 4.5)).toEqual([]);
  });

  test("every fill has a colour that can be read on it", () => {
    const pairs = [...FILLS.map((fill) => [`on-${fill}`, fill]), ["on-wood", "dark-wood"]];
    expect(pairs.flat().filter((name) => !colours[name])).toEqual([]);
    expect(faint(pairs, 4.5)).toEqual([]);
  });

  test("text can be read on a seat's colours", () => {
    const pairs = Object.values(PAINTS).flatMap((paint) => [
      [paint.ink, paint.main],
      ["ink", paint[shade]],
      ["soft-ink", paint[shade]],
    ]);
    expect(faint(pairs, 4.5)).toEqual([]);
  });

  test("the focus and a button's outline show on every ground", () => {
    const pairs = ["focus", "outline"].flatMap((line) => GROUNDS.map((ground) => [line, ground]));
    expect(faint(pairs, 3)).toEqual([]);
  });
});

test("no other CSS has a colour that would stay as it is at night, except black for shadows", () => {
  const literal = /#(?!000\w?\b|000000\w\w\b)[\da-f]{3,8}\b|\b(?:rgba?|hsla?|oklch)\(/g;
  const others = Object.keys(SHEETS).filter((path) => !/(colours|forced)\.css$/.test(path));
  const found = others.flatMap(
    (path) =>
      read(path)
        .match(literal)
        ?.map((c) => [path, c]) ?? [],
  );
  expect(others.length).toBeGreaterThan(0);
  expect(found).toEqual([]);
});
