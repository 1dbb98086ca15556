import { describe, expect, test, vi } from "vitest";
import { admittingTokens, setKeys } from "../api/tokens";
import type { Decision } from "../generated/wire";
import { Device } from "../testing/device";
import { Line, pass } from "../testing/line";
import { last, own, repliesOf, shared } from "../testing/recordings";

const ANNA = 0;
const SICK = "sick A26 A36 A46";

const inHerTurn = () => Device.at(own.hello, own.sick, own.benIsReady);
const wish = ({ session, table }: Device) => session.toggleHint(table.decision as Decision);

async function breakTheLine() {
  Line.newest.break();
  await pass(250);
}

describe("an answer", () => {
  test("names its seat and decision as the server wants them, through a whole turn", async () => {
    const anna = await Device.at(own.hello);
    anna.table.act(SICK);
    await anna.complete(own.sick);
    expect(anna.table.decision).toBeUndefined();
    await anna.hear(own.benIsReady);
    anna.table.act("drive A63 A52 2");
    await anna.complete(own.detour);
    anna.table.undo?.send();
    await anna.complete(own.undo);
    anna.table.act("drive A63 A33 3");
    await anna.complete(own.drive);
    anna.table.tap("roll");
    await anna.complete(own.roll);

    const { view, log } = last("position", own.helloAgain);
    expect(anna.table).toMatchObject({ view, log, undo: undefined, isReady: true });
  });

  test("is sent once, and no other before the server has stored it", async () => {
    const anna = await inHerTurn();
    const { table } = anna;
    table.act("drive A63 A52 2");
    table.act("drive A63 A52 2");
    expect(anna.takeSent()).toEqual([own.detour.sent]);
    await anna.hear({ replies: repliesOf("position", own.detour) });
    expect(anna.table.decision).toBeUndefined();
    await anna.hear({ replies: repliesOf("stored", own.detour) });
    expect(anna.table.decision?.task).toBe("act");
  });

  test("waits until the last move has been shown, unless nobody sees the page", async () => {
    const anna = await inHerTurn();
    anna.session.pace = 1;
    await anna.hear(own.detour);
    expect(anna.table.isReady).toBe(false);
    await pass(anna.table.beat?.ms);
    expect(anna.table.isReady).toBe(true);

    vi.spyOn(document, "hidden", "get").mockReturnValue(true);
    await anna.hear(own.undo, own.drive, own.roll);
    expect(anna.table.isReady).toBe(true);
  });

  test("that is refused leaves its reason until the next one", async () => {
    const anna = await inHerTurn();
    anna.table.act("drive A66 A33 3");
    await anna.complete(own.illegal);
    expect(anna.session.notice).toEqual({ reason: last("refused", own.illegal).reason });
    anna.table.act("drive A63 A52 2");
    expect(anna.session.notice).toBeUndefined();
    await anna.complete(own.detour);
  });
});

describe("when the line breaks", () => {
  test("the table stays on show, takes no input, and catches up afterwards", async () => {
    const anna = await inHerTurn();
    anna.table.act("drive A63 A33 3");
    await breakTheLine();
    expect(anna.session.outage?.key).toBe("offline");
    const { view: before } = last("position", own.benIsReady);
    expect(anna.table).toMatchObject({ view: before, decision: undefined });

    await anna.connect(own.helloAgain);
    const { view, log } = last("position", own.helloAgain);
    expect(anna.table).toMatchObject({ view, log, isReady: true });
    expect(anna.session.outage).toBeUndefined();
    expect(anna.session.notes).toEqual(last("welcome", own.helloAgain).notes);
  });

  test("a table that is gone is not tried again", async () => {
    const anna = await inHerTurn();
    await breakTheLine();
    await anna.connect(own.noTable);
    await breakTheLine();
    expect(anna.session.failure?.key).toBe("refused-no-table");
    expect(Line.all).toHaveLength(2);
  });
});

describe("when its token is refused", () => {
  const { table, host_token } = own.access;

  async function refused(lookUp = async () => Response.json(own.afterTheEnd)) {
    vi.stubGlobal("fetch", lookUp);
    const anna = await inHerTurn();
    await breakTheLine();
    await anna.connect(own.ended);
    return anna;
  }

  test("the device forgets it and leaves", async () => {
    const anna = await refused();
    expect(admittingTokens(table)).toEqual([]);
    expect(anna.onShutOut).toHaveBeenCalledOnce();
  });

  test("it stays with another that it has got meanwhile, and says that the seat is lost", async () => {
    const anna = await refused(async () => {
      setKeys(table, { host_token });
      return Response.json(own.afterTheEnd);
    });
    Line.newest.accept();
    expect(anna.takeSent()).toEqual([{ type: "hello", tokens: [host_token] }]);
    expect(anna.session.notice?.reason.key).toBe("seat-lost");
    expect(anna.onShutOut).not.toHaveBeenCalled();
  });

  test("it keeps it as long as the server cannot be asked", async () => {
    const anna = await refused(() => Promise.reject(new TypeError("Failed to fetch")));
    expect(admittingTokens(table)).toHaveLength(1);
    expect(anna.session.outage?.key).toBe("server-unreachable");
    expect(anna.onShutOut).not.toHaveBeenCalled();
  });
});

describe("a hint", () => {
  test("is asked for once, and goes with its decision", async () => {
    const anna = await Device.at(own.hello);
    wish(anna);
    await anna.hear({ replies: repliesOf("position", own.hello) });
    await anna.complete(own.hint);
    expect(anna.session.hint?.answer).toEqual(last("hint", own.hint));
    await anna.hear(own.sick);
    expect(anna.session.hint).toBeUndefined();
  });

  test("that comes for an earlier decision is not shown", async () => {
    const anna = await inHerTurn();
    wish(anna);
    await anna.hear(own.hint);
    expect(anna.session.hint).toMatchObject({ isAsked: true });
    expect(anna.session.hint?.answer).toBeUndefined();
  });
});

test("a line of chat is not sent again before it has come back", async () => {
  const anna = await inHerTurn();
  anna.session.say(ANNA, "Howdy");
  anna.session.say(ANNA, "Howdy");
  await anna.complete(own.chat);
  expect(anna.session.notes.at(-1)?.text).toBe("Howdy");
  anna.session.say(ANNA, "Howdy");
  expect(anna.takeSent()).toEqual([own.chat.sent]);
});

test("who is present is kept up to date", async () => {
  const anna = await Device.at(own.hello, own.benComes);
  expect(anna.session.company?.present).toEqual([0, 1]);
});

describe("on a shared screen", () => {
  async function annaLooks() {
    const both = await Device.at(shared.hello);
    both.session.look(ANNA, "card");
    expect(both.table.isReady).toBe(false);
    await both.complete(shared.look);
    expect(both.table.looker).toBe(ANNA);
    return both;
  }

  test("a look ends on the page before the server has heard of that", async () => {
    const both = await annaLooks();
    wish(both);
    await both.complete(shared.hint);
    both.table.stopLooking();
    expect(both.table.position).toEqual(last("position", shared.hello));
    expect(both.session.hint).toBeUndefined();
    expect(both.takeSent()).toEqual([{ type: "look", seat: null }]);
  });

  test("a refusal gives its reason only while the look lasts", async () => {
    const both = await annaLooks();
    both.table.act("sick B26 B36 B46");
    await both.complete(shared.illegal);
    expect(both.session.notice?.reason).toEqual(last("refused", shared.illegal).reason);

    both.table.act("sick B26 B36 B46");
    both.table.stopLooking();
    await both.hear(shared.illegal);
    expect(both.session.notice?.reason.key).toBe("move-not-made");
  });

  test("nobody can take the screen while the line is down", async () => {
    const both = await Device.at(shared.hello);
    await breakTheLine();
    both.session.look(ANNA, "card");
    expect(both.session.screen.looking.stage).toBe("public");
    expect(both.session.notice?.reason.key).toBe("hand-over-offline");
  });
});
