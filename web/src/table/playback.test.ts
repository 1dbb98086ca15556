import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { MessageData } from "../generated/wire";
import { type Exchange, last, own, repliesOf, shared } from "../testing/recordings";
import { Playback, type Shown } from "./playback";

const BEAT_MS = 100;
const BEFORE_HER_TURN = [own.hello, own.sick, own.benIsReady];
const HER_TURN = [own.detour, own.undo, own.drive, own.roll];
const WHOLE_LOG = last("position", own.helloAgain).log;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** It has caught up with the `past`. `frames` has all that it shows from then on. */
function showing(past: Exchange[], length = (_: MessageData) => BEAT_MS) {
  const frames: Shown[] = [];
  const playback: Playback = new Playback(length, () => frames.push(playback.shown as Shown));
  const add = (...exchanges: Exchange[]) => {
    for (const position of repliesOf("position", ...exchanges)) playback.add(position);
  };
  add(...past);
  vi.runAllTimers();
  frames.length = 0;
  return { playback, add, frames, beats: () => frames.flatMap(({ beat }) => beat ?? []) };
}

const freshIn = (...exchanges: Exchange[]) =>
  repliesOf("position", ...exchanges).flatMap(({ log, fresh }) => log.slice(log.length - fresh));

test("a game that is joined is shown at once, with its whole log", () => {
  const { playback, add } = showing([]);
  add(own.helloAgain);
  expect(playback.isIdle).toBe(true);
  expect(playback.shown).toMatchObject({ log: WHOLE_LOG, beat: null, upcoming: [] });
});

test("each event gets one beat, in order, however quickly the positions come", () => {
  const { playback, add, beats } = showing(BEFORE_HER_TURN);
  add(...HER_TURN);
  const events = freshIn(...HER_TURN);
  vi.advanceTimersByTime(events.length * BEAT_MS - 1);
  expect(playback.isIdle).toBe(false);
  vi.advanceTimersByTime(1);
  expect(playback.isIdle).toBe(true);
  expect(beats().map(({ event }) => event)).toEqual(events);
  expect(new Set(beats().map(({ id }) => id)).size).toBe(events.length);
});

test("the log never tells what is still to be shown, and ends as a newcomer gets it", () => {
  const { playback, add, frames } = showing(BEFORE_HER_TURN);
  add(...HER_TURN);
  vi.runAllTimers();
  for (const { beat, log } of frames.slice(0, -1)) expect(log.at(-1)).toBe(beat?.event);
  expect(playback.shown?.log).toEqual(WHOLE_LOG);
});

test("a move is drawn from the view before it", () => {
  const { playback, add } = showing(BEFORE_HER_TURN);
  add(own.detour);
  expect(playback.shown?.before).toBe(last("position", own.benIsReady).view);
  vi.runAllTimers();
  expect(playback.shown?.before).toBe(last("position", own.detour).view);
});

test("a move that is taken back leaves the log", () => {
  const { playback, add } = showing(BEFORE_HER_TURN);
  const before = playback.shown?.log;
  add(own.detour);
  expect(playback.shown?.log).not.toEqual(before);
  add(own.undo);
  vi.runAllTimers();
  expect(playback.shown?.log).toEqual(before);
});

test("an event without a picture is logged and not waited for", () => {
  const onlyRolls = ({ key }: MessageData) => (key === "abilene-rolled" ? BEAT_MS : 0);
  const { playback, add } = showing(BEFORE_HER_TURN, onlyRolls);
  add(...HER_TURN);
  expect(playback.shown?.beat?.event.key).toBe("abilene-rolled");
  vi.advanceTimersByTime(BEAT_MS);
  expect(playback.shown).toMatchObject({ log: WHOLE_LOG, beat: null });
});

test("hurrying jumps to the end and loses no line", () => {
  const { playback, add } = showing(BEFORE_HER_TURN);
  add(...HER_TURN);
  playback.hurry();
  expect(playback.shown).toMatchObject({ position: last("position", own.roll), log: WHOLE_LOG });
  expect(vi.getTimerCount()).toBe(0);
});

test("stopping drops all that was still to come", () => {
  const { playback, add, frames } = showing(BEFORE_HER_TURN);
  add(...HER_TURN);
  playback.stop();
  frames.length = 0;
  vi.runAllTimers();
  expect(frames).toEqual([]);
  expect(playback.shown).toMatchObject({ beat: null, upcoming: [] });
});

test("for another viewer, nothing of the last one's stays for even a beat", () => {
  const { playback, add } = showing(BEFORE_HER_TURN);
  add(...HER_TURN, shared.hello);
  const position = last("position", shared.hello);
  const { view: before, log } = position;
  expect(playback.shown).toEqual({ position, before, log, beat: null, upcoming: [] });
  expect(playback.isIdle).toBe(true);
});
