import { expect, test } from "vitest";
import { Aim, DOUBLE_TAP_MS, REACTION_MS } from "./aim";

/** A page that is a row of controls, 30 pixels each, written as letters. A dot is a gap. */
function row(start: string) {
  const elements = new Map<string, object>();
  let [letters, meaning, now] = [start, "", 10_000];
  const controls = () =>
    [...letters].flatMap((letter, place) => {
      const element = elements.get(letter) ?? {};
      elements.set(letter, element);
      const box = { x: 30 * place, y: 0, width: 29, height: 29 };
      return letter === "." ? [] : { element, box, meaning };
    });
  const controlAt = ({ x }: { x: number }) =>
    controls().find(({ box }) => box.x <= x && x < box.x + 30);
  const aim = new Aim({ controls, controlAt });
  return {
    wait(ms: number) {
      now += ms;
    },
    become(next: string, nextMeaning = meaning) {
      aim.beforeChange(now);
      [letters, meaning] = [next, nextMeaning];
    },
    tap(place: number, offset = 15, heldMs = 0) {
      const point = { x: 30 * place + offset, y: 15 };
      return aim.tap(point, controlAt(point)?.element, now - heldMs, now);
    },
  };
}

test.each([
  ["has appeared", "c."],
  ["has moved there", "b."],
])("the second half of a double tap misses a control that %s", (_, next) => {
  const page = row("ab");
  expect(page.tap(0)).toBe(true);
  page.become(next);
  page.wait(DOUBLE_TAP_MS - 1);
  expect(page.tap(0, 25)).toBe(false);
  page.wait(1);
  expect(page.tap(0)).toBe(true);
});

test("it misses the same control if that now stands for the next decision", () => {
  const page = row("a");
  page.tap(0);
  page.become("a", "next");
  expect(page.tap(0)).toBe(false);
});

test("the wait begins when the control appears, however long an animation has taken", () => {
  const page = row("a");
  page.tap(0);
  page.become(".");
  page.wait(3000);
  page.become("b");
  page.wait(DOUBLE_TAP_MS - 1);
  expect(page.tap(0)).toBe(false);
});

test("a finger that came down too soon does not count by staying down", () => {
  const page = row("a");
  page.tap(0);
  page.become("b");
  page.wait(DOUBLE_TAP_MS + 100);
  expect(page.tap(0, 15, 200)).toBe(false);
});

test("a control that stays as it is takes every tap", () => {
  const page = row("a.");
  for (const next of ["ab", "ac", "a."]) {
    expect(page.tap(0)).toBe(true);
    page.become(next);
    page.wait(80);
  }
});

test("a neighbour that was there before takes a tap at once", () => {
  const page = row("ab");
  page.tap(0, 25);
  page.become("ab", "picked");
  expect(page.tap(1, 5)).toBe(true);
});

test("so does what a tap has brought up somewhere else", () => {
  const page = row("a.b");
  page.tap(0);
  page.wait(100);
  page.become("a.c");
  expect(page.tap(2)).toBe(true);
});

test("a control that comes unasked in another's place ignores a finger that was on its way", () => {
  const page = row("a.b");
  page.become("c.b");
  page.wait(REACTION_MS - 1);
  expect(page.tap(0)).toBe(false);
  page.wait(1);
  expect(page.tap(0)).toBe(true);
});

test.each([1, 2])("an unasked change costs no tap where it displaced nothing", (place) => {
  const page = row("a.b");
  page.become("cdb");
  expect(page.tap(place)).toBe(true);
});
