import type { Wire } from "../generated/wire";
import { seatTokens } from "./http";

export type ClientMessage = Wire["client_message"];
export type ServerMessage = Wire["server_message"];

const RETRY_MS = [250, 500, 1000, 2000];

/** A table's socket, which connects again by itself until it is closed. */
export class TableSocket {
  private socket?: WebSocket;
  private failures = 0;
  private closed = false;

  constructor(
    private readonly table: string,
    private readonly onMessage: (message: ServerMessage) => void,
    private readonly onOffline: () => void,
  ) {
    this.connect();
  }

  send(message: ClientMessage): void {
    this.socket?.send(JSON.stringify(message));
  }

  close(): void {
    this.closed = true;
    this.socket?.close();
  }

  private async connect(): Promise<void> {
    const tokens = await seatTokens(this.table).catch(() => undefined);
    if (this.closed) return;
    if (!tokens) return this.retry();
    const origin = location.origin.replace(/^http/, "ws");
    this.socket = new WebSocket(`${origin}/api/v1/tables/${this.table}/socket`);
    this.socket.onopen = () => this.send({ type: "hello", tokens });
    this.socket.onclose = () => this.retry();
    this.socket.onmessage = (event) => {
      this.failures = 0;
      this.onMessage(JSON.parse(event.data));
    };
  }

  private retry(): void {
    if (this.closed) return;
    this.onOffline();
    setTimeout(() => this.connect(), RETRY_MS[this.failures++] ?? RETRY_MS.at(-1));
  }
}
