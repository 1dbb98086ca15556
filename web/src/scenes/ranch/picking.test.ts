import { describe, expect, test } from "vitest";
import type { Move } from "../../generated/wire";
import { movesOf } from "../../table/moves";
import { Device } from "../../testing/device";
import { type Exchange, ranch } from "../../testing/recordings";
import { movesOnto, placing, usePicking } from "./picking";
import type { RanchTable } from "./table";

async function board(greeting: Exchange) {
  const device = await Device.at(greeting);
  return { device, table: device.table as RanchTable, picking: device.using(usePicking) };
}

const wordsOf = (move?: Move) => move?.action.split(" ") as [string, string, string];

describe("a control", () => {
  test("plays its move if it has only one", async () => {
    const { device, picking } = await board(ranch.turn);
    picking().attempt("end");
    expect(device.takeSent()).toMatchObject([{ type: "act", action: "end" }]);
  });

  test("opens a menu if it has several, and Escape closes that", async () => {
    const { device, picking } = await board(ranch.turn);
    picking().attempt("work");
    expect(picking().menu).toBe("work");
    dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
    expect(picking().menu).toBeUndefined();
    expect(device.takeSent()).toEqual([]);
  });

  test("gives the server's reason if it has none", async () => {
    const { device, table, picking } = await board(ranch.turn);
    const barred = Object.entries(table.decision?.unavailable ?? {});
    expect(barred).not.toEqual([]);
    for (const [start, reason] of barred) {
      picking().attempt(start);
      expect(device.session.notice).toEqual({ reason });
    }
    expect(device.takeSent()).toEqual([]);
  });
});

describe("a horse", () => {
  test("that is picked turns a tap on a hex into its move", async () => {
    const { table, picking } = await board(ranch.turn);
    const [move] = movesOf(table, "move");
    const [, horse, hex] = wordsOf(move);
    expect(movesOnto(table, picking(), hex)).not.toContain(move);
    picking().tapHorse(horse);
    expect(movesOnto(table, picking(), hex)).toEqual([move]);
    picking().tapHorse(horse);
    expect(picking().horse).toBeUndefined();
  });

  test("and a menu are never picked together", async () => {
    const { table, picking } = await board(ranch.turn);
    const [, horse] = wordsOf(movesOf(table, "sell")[0]);
    picking().attempt("work");
    picking().tapHorse(horse);
    expect(picking()).toMatchObject({ horse, menu: undefined });
    picking().attempt("work");
    expect(picking()).toMatchObject({ horse: undefined, menu: "work" });
  });

  test("that the player cannot handle is not picked", async () => {
    const { table, picking } = await board(ranch.placing);
    picking().tapHorse(table.content.horses[0]?.id as string);
    expect(picking().horse).toBeUndefined();
  });
});

test("tapping places and turning the tile leads to every way to lay it, and round again", async () => {
  const { table, picking } = await board(ranch.placing);
  const { places = [], rotations = [] } = table.view.placing ?? {};
  const laid = (place: number, rotation: number) => {
    picking().pick({ place, rotation });
    return placing(table, picking());
  };
  const reached = places.flatMap((_, place) => rotations.map((_, turns) => laid(place, turns)));
  expect(new Set(reached)).toEqual(new Set(table.decision?.moves));
  expect(laid(0, rotations.length)).toBe(reached[0]);
});
