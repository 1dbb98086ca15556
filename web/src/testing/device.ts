/** A session on a stand-in line, and what a scene is given by it. */

import { h, render } from "preact";
import { act } from "preact/test-utils";
import { expect, onTestFinished, vi } from "vitest";
import { setKeys } from "../api/tokens";
import { loadScene } from "../scenes/scene";
import { Session } from "../table/session";
import { type Table, tableOf } from "../table/table";
import { loadText } from "../text";
import { Line, pass } from "./line";
import { type Exchange, last } from "./recordings";

const text = await loadText("en");
await Promise.all(["abilene", "ranch"].map(loadScene));

/** The first key that is pressed wakes the page's sound, and happy-dom has none. */
class Silence {
  state = "running";
}

export class Device {
  readonly onShutOut = vi.fn();
  readonly session: Session;
  private redraw = () => {};

  /** It holds the tokens that the greeting shows, has been greeted, and has heard the `past`. */
  static async at(greeting: Exchange, ...past: Exchange[]): Promise<Device> {
    const { table, seats } = last("welcome", greeting);
    const tokens = greeting.sent?.type === "hello" ? greeting.sent.tokens : [];
    const held = tokens.map((token, index) => [seats[index], token]);
    setKeys(table.id, { seat_tokens: Object.fromEntries(held) });
    const device = new Device(table.id);
    await device.connect(greeting);
    await device.hear(...past);
    return device;
  }

  constructor(table: string) {
    this.session = new Session(table, () => this.redraw(), this.onShutOut);
    this.session.pace = 0;
    vi.stubGlobal("AudioContext", Silence);
    onTestFinished(() => this.session.close());
  }

  get table(): Table {
    const { welcome, playback } = this.session;
    if (!welcome || !playback.shown) throw new Error("No table is on show.");
    return tableOf(this.session, welcome, playback.shown, text);
  }

  /** Takes what it has sent since it was last asked, but for pings. */
  takeSent() {
    return Line.newest.sent.splice(0).filter(({ type }) => type !== "ping");
  }

  async connect(greeting: Exchange): Promise<void> {
    await pass();
    Line.newest.accept();
    await this.complete(greeting);
  }

  /** It must have sent just what the real server was sent, and gets that server's replies. */
  async complete(exchange: Exchange): Promise<void> {
    expect(this.takeSent()).toEqual([exchange.sent]);
    await this.hear(exchange);
  }

  async hear(...exchanges: Pick<Exchange, "replies">[]): Promise<void> {
    Line.newest.deliver(...exchanges.flatMap(({ replies }) => replies));
    await vi.dynamicImportSettled();
    await pass();
  }

  /** Runs a scene's hook in a component. Returns a way to get its newest result. */
  using<Given, Result>(hook: (table: Given) => Result): () => Result {
    let result: Result;
    const root = document.createElement("div");
    const User = () => {
      result = hook(this.table as Given);
      return null;
    };
    this.redraw = () => render(h(User, {}), root);
    onTestFinished(() => render(null, root));
    return () => {
      act(this.redraw);
      return result;
    };
  }
}
