import { describe, expect, test, vi } from "vitest";
import type { Decision, Position, View } from "../generated/wire";
import { message } from "../text";
import { cardFor } from "./looking";
import { Playback } from "./playback";
import { Screen } from "./screen";

const [ANNA, BEN] = [0, 1];
const VIEW: View = {
  mode: "",
  seat: null,
  own_answer: null,
  over: false,
  turn: 1,
  active: BEN,
  actors: [BEN],
  prompt: null,
  answered: [],
  scores: [],
  score_parts: [],
  winners: [],
  outcome: null,
};

vi.stubGlobal("window", { setTimeout: () => 0 });

function decision(seat: number, covered: boolean): Decision {
  const rest = { id: 0, moves: [], unavailable: {}, can_undo: false, peek: false, hint: null };
  return { seat, task: "act", covered, ...rest };
}

/** Ben must decide in secret. The log has `lines` lines, of which those from `start` on are sent. */
function position(viewer: number | null, lines = 1, start = 0): Position {
  const seenBy = (seat: number | null) => {
    const secret = seat === null ? "none" : `secret of ${seat}`;
    const log = Array.from({ length: lines }, (_, line) => message("chat", { line, secret }));
    const view = { ...VIEW, own_answer: secret };
    return { view, decisions: [decision(BEN, seat !== BEN)], log: log.slice(start) };
  };
  return {
    type: "position",
    version: lines,
    viewer,
    waiting_for: [BEN],
    ending_turn: false,
    log_start: start,
    fresh: start ? lines - start : 0,
    course: [],
    guide: null,
    ...seenBy(viewer),
    ...(viewer !== null && { public: seenBy(null) }),
  };
}

/** A screen and its playback, in which no beat ever ends by itself. */
function device() {
  const sent: (number | null)[] = [];
  const playback = new Playback(
    () => 1000,
    () => {},
  );
  const screen = new Screen({
    show: (each) => playback.add(each),
    look: (seat) => sent.push(seat),
    onLookEnded() {},
  });
  screen.receive(position(null));
  return {
    screen,
    playback,
    sent,
    /** Whose secrets the playback holds, those that it has yet to show included. */
    secrets: () => [...new Set(JSON.stringify(playback).match(/(?<=secret of )\d/g))].map(Number),
    card: () => playback.shown && cardFor(screen.looking, playback.shown.position, true),
    look(seat: number) {
      screen.handle({ type: "take", seat, manner: "card" });
      screen.receive(position(seat));
    },
  };
}

describe("a shared screen", () => {
  test("keeps the card up until the secrets that were asked for are there", () => {
    const { screen, card, secrets, sent } = device();
    screen.handle({ type: "take", seat: BEN, manner: "card" });
    screen.receive(position(null, 2, 1));
    expect([card(), secrets(), sent]).toEqual([{ seat: BEN, isOptional: false }, [], [BEN]]);
    screen.receive(position(BEN, 2));
    expect([card(), secrets()]).toEqual([undefined, [BEN]]);
  });

  test("puts one seat's secrets away before it is offered to another", () => {
    const { screen, look, card, secrets, sent } = device();
    look(BEN);
    screen.handle({ type: "offer", seat: ANNA });
    expect([card(), secrets(), sent]).toEqual([{ seat: ANNA, isOptional: true }, [], [BEN, null]]);
  });

  test("asks for the seat that is due only once another's look is over", () => {
    const { screen, look, card } = device();
    look(ANNA);
    expect(card()).toBeUndefined();
    screen.handle({ type: "hide" });
    expect(card()).toEqual({ seat: BEN, isOptional: false });
  });

  test("hides with no word from the server, and shows the newest position", () => {
    const { screen, look, secrets, playback } = device();
    look(ANNA);
    screen.receive(position(ANNA, 2, 1));
    screen.receive(position(ANNA, 3, 2));
    screen.handle({ type: "failure" });
    screen.handle({ type: "hide" });
    expect(secrets()).toEqual([]);
    expect(playback.shown?.log).toEqual(position(null, 3).log);
  });

  test("shows a position that was under way when the look ended as everybody may see it", () => {
    const { screen, look, secrets, playback } = device();
    look(ANNA);
    screen.handle({ type: "hide" });
    screen.receive(position(ANNA, 2, 1));
    expect(secrets()).toEqual([]);
    expect(playback.shown?.log).toEqual(position(null, 2).log);
  });

  test("does not open by itself after a reply was lost", () => {
    const { screen, card, secrets } = device();
    screen.handle({ type: "take", seat: ANNA, manner: "card" });
    screen.handle({ type: "failure" });
    screen.receive(position(ANNA));
    expect([card()?.seat, secrets()]).toEqual([ANNA, []]);
  });

  test("shows a held look with no card, and nothing if the finger has let go by then", () => {
    const { screen, card, secrets, sent } = device();
    screen.handle({ type: "take", seat: ANNA, manner: "hold" });
    expect(card()?.seat).not.toBe(ANNA);
    screen.handle({ type: "hide" });
    screen.receive(position(ANNA));
    expect([secrets(), sent]).toEqual([[], [ANNA, null]]);
    screen.handle({ type: "take", seat: ANNA, manner: "hold" });
    screen.receive(position(ANNA));
    expect([card(), secrets()]).toEqual([undefined, [ANNA]]);
  });

  test("holds only the secrets of the seat that took it, in any order of taps and messages", () => {
    const steps = [
      { type: "hide" } as const,
      { type: "failure" } as const,
      ...[ANNA, BEN].flatMap((seat) => [
        { type: "offer", seat } as const,
        { type: "take", seat, manner: seat === ANNA ? "hold" : "card" } as const,
      ]),
      ...[null, ANNA, BEN].flatMap((viewer) => [position(viewer), position(viewer, 2, 1)]),
    ];
    const faults: unknown[] = [];
    for (let number = 0; number < steps.length ** 4; number++) {
      const { screen, card, secrets } = device();
      const story = [0, 1, 2, 3].flatMap(
        (place) => steps[Math.floor(number / steps.length ** place) % steps.length] ?? [],
      );
      let holder: number | undefined;
      for (const step of story) {
        if (step.type === "position") screen.receive(step);
        else screen.handle(step);
        if (step.type === "take") holder = step.seat;
        if (step.type === "offer" || step.type === "hide") holder = undefined;
      }
      if (secrets().some((seat) => card() || seat !== holder)) faults.push(story);
    }
    expect(faults.slice(0, 1)).toEqual([]);
  }, 120_000);
});

test("a device with one seat always shows that seat's secrets", () => {
  const { screen, card, secrets } = device();
  const { public: _, ...own } = position(BEN);
  screen.receive(own);
  screen.handle({ type: "hide" });
  expect([card(), secrets()]).toEqual([undefined, [BEN]]);
});
