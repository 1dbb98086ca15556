import { describe, expect, test } from "vitest";
import type { MessageData, Position } from "../generated/wire";
import { last, own } from "../testing/recordings";
import { message } from "../text";
import { COUNTDOWN_MS } from "./countdown";
import { fitted, Pacer, SHOWS_MS, WAIT_MS } from "./pacing";

const HER_MOVE = last("position", own.benIsReady);
const [ANNAS] = HER_MOVE.decisions;
const BOTS_MOVE: Position = { ...HER_MOVE, decisions: [], waiting_for: [1] };
const ENDING: Position = { ...HER_MOVE, decisions: ANNAS ? [{ ...ANNAS, task: "end_turn" }] : [] };

const beats = (count: number, ms: number, key = "beat") =>
  Array.from({ length: count }, () => message(key, { ms }));

/** A pacer with a clock, at a table that has just asked Anna. */
function clocked(patience = 1) {
  const pacer = new Pacer();
  const timing = {
    lengthOf: ({ args }: MessageData) => Number(args.ms),
    shows: { count: 1, from: "show", until: "round" },
    patience,
  };
  const clock = { now: 0 };
  pacer.note(HER_MOVE, [], 0);
  /** Returns the events' lengths. */
  function show(position: Position, events: MessageData[], elsewhere: number[] = []) {
    pacer.note(position, elsewhere, clock.now);
    return events.map((event, place) => {
      const ms = pacer.lengthOf(event, events.slice(place + 1), timing, clock.now);
      clock.now += ms;
      return ms;
    });
  }
  return { pacer, clock, show };
}

const sum = (lengths: number[]) => lengths.reduce((a, b) => a + b, 0);

describe("fitting beats into a time", () => {
  test("leaves them alone if there is room, and shortens them alike if not", () => {
    expect([2000, 1000].map((time) => fitted([100, 900, 1000], time))).toEqual([100, 0]);
    expect(fitted([1000, 1000], 1000)).toBe(500);
  });

  test("drops the briefest before the others get too short to follow", () => {
    expect([fitted([400, 1000, 400], 900), fitted([1000, 400, 400], 900)]).toEqual([0, 900]);
  });
});

test("a wait is as long as it needs to be, up to its limit", () => {
  expect(clocked().show(HER_MOVE, beats(5, 1000))).toEqual([1000, 1000, 1000, 1000, 1000]);
  const lengths = clocked().show(HER_MOVE, beats(20, 1000));
  expect(sum(lengths)).toBeLessThanOrEqual(WAIT_MS);
  expect(Math.min(...lengths)).toBeGreaterThan(450);
  expect(sum(clocked(1.7).show(HER_MOVE, beats(20, 1000)))).toBeGreaterThan(1.6 * WAIT_MS);
});

test("time is kept back for bots that are still thinking", () => {
  const { clock, show } = clocked();
  show(BOTS_MOVE, beats(8, 1000));
  expect(Math.min(...show(HER_MOVE, beats(6, 1000)))).toBeGreaterThan(300);
  expect(clock.now).toBeLessThanOrEqual(WAIT_MS);
});

test("a countdown counts as waiting, and another person's thinking does not", () => {
  const { clock, show } = clocked();
  show(ENDING, beats(1, 800));
  clock.now += COUNTDOWN_MS;
  show(BOTS_MOVE, beats(20, 1000), [1]);
  expect(clock.now).toBeLessThanOrEqual(WAIT_MS);
  clock.now += 60_000;
  expect(show(HER_MOVE, beats(2, 1000))).toEqual([1000, 1000]);
});

test("a bot's guess that comes while moves are still on show begins no new wait", () => {
  const { pacer } = clocked();
  pacer.note(HER_MOVE, [], 3000, false);
  expect(pacer.began).toBe(0);
});

test("a round's shows share one limit, however often a person rolls and however slowly", () => {
  const { clock, show } = clocked();
  const lengths = show(HER_MOVE, beats(1, 500, "show"));
  for (let roll = 0; roll < 4; roll++) {
    clock.now += 60_000;
    lengths.push(...show(HER_MOVE, beats(3, 700)));
  }
  const [prize = 0, round] = show(HER_MOVE, [...beats(1, 900), ...beats(1, 1000, "round")]);
  expect(sum(lengths) + prize).toBeLessThanOrEqual(SHOWS_MS);
  expect([prize > 0, round]).toEqual([true, 1000]);
});

test("skipping lasts until somebody has been asked again", () => {
  const { pacer, show } = clocked();
  show(BOTS_MOVE, beats(1, 1000));
  pacer.isSkipping = true;
  expect(show(HER_MOVE, beats(2, 1000))).toEqual([0, 0]);
  expect(show(HER_MOVE, beats(1, 1000))).toEqual([1000]);
});
