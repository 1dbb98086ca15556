/** Stands in for the browser's WebSocket, with the test at the server's end. */

import { afterEach, beforeEach, vi } from "vitest";
import type { ClientMessage, ServerMessage } from "../api/socket";

export class Line {
  static readonly OPEN = 1;
  /** All that the test has made, oldest first. */
  static all: Line[] = [];

  readyState = 0;
  sent: ClientMessage[] = [];
  isClosed = false;
  onopen?: () => void;
  onclose?: () => void;
  onmessage?: (event: { data: string }) => void;

  constructor(readonly url: string) {
    Line.all.push(this);
  }

  static get newest(): Line {
    return Line.all.at(-1) as Line;
  }

  send(text: string): void {
    this.sent.push(JSON.parse(text));
  }

  close(): void {
    this.isClosed = true;
  }

  accept(): void {
    this.readyState = Line.OPEN;
    this.onopen?.();
  }

  deliver(...messages: ServerMessage[]): void {
    for (const each of messages) this.onmessage?.({ data: JSON.stringify(each) });
  }

  break(): void {
    this.onclose?.();
  }
}

/** Lets time go by, and all happen that waits for a promise. */
export const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms);

beforeEach(() => {
  Line.all = [];
  localStorage.clear();
  vi.stubGlobal("WebSocket", Line);
  vi.useFakeTimers();
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});
