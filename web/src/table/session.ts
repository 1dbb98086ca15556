/** One page's stay at a table: the socket, the playback, and what is under way between them. */

import { reasonOf } from "../api/http";
import { type ClientMessage, type ServerMessage, TableSocket } from "../api/socket";
import type { MessageData, Welcome } from "../generated/wire";
import { loadScene, type Scene } from "../scenes/scene";
import { Playback } from "./playback";

export interface Notice {
  reason: MessageData;
}

export class Session {
  readonly playback: Playback;
  welcome?: Welcome;
  scene?: Scene;
  online = false;
  /** Whether an answer has been sent and the server has not replied yet. */
  sending = false;
  notice?: Notice;
  /** A seat that has asked for a shared screen, to see its secrets. */
  curious?: number;
  /** Why there is no table to show. */
  failure?: MessageData;
  /** What the length of each beat is multiplied by. */
  pace = 1;
  private readonly socket: TableSocket;
  private inbox: Promise<void> = Promise.resolve();

  constructor(
    id: string,
    private readonly onChange: () => void,
  ) {
    this.playback = new Playback(
      (event) => (document.hidden ? 0 : this.pace * (this.scene?.beatLength(event) ?? 0)),
      onChange,
    );
    this.socket = new TableSocket(
      id,
      (message) => this.inOrder(() => this.receive(message)),
      () => this.inOrder(() => this.goOffline()),
    );
  }

  get isReady(): boolean {
    return this.online && !this.sending && this.playback.isIdle;
  }

  send(message: ClientMessage): void {
    if (!this.isReady) return;
    this.sending = true;
    this.notice = undefined;
    this.curious = undefined;
    this.socket.send(message);
    this.onChange();
  }

  tell(reason?: MessageData): void {
    this.notice = reason && { reason };
    this.onChange();
  }

  askToLook(seat?: number): void {
    this.curious = seat;
    this.onChange();
  }

  close(): void {
    this.socket.close();
    this.playback.stop();
  }

  /** Messages wait while the scene loads. */
  private inOrder(work: () => void | Promise<void>): void {
    this.inbox = this.inbox.then(work).then(this.onChange, (error) => {
      console.error(error);
      this.failure = reasonOf(error);
      this.onChange();
    });
  }

  private goOffline(): void {
    this.online = false;
    this.sending = false;
  }

  private async receive(message: ServerMessage): Promise<void> {
    if (message.type === "welcome") {
      this.scene ??= await loadScene(message.family);
      this.welcome = message;
      this.failure = undefined;
      this.playback.stop();
    } else if (message.type === "position") {
      // A look is answered by a position alone, which leaves the version as it was.
      if (message.version === this.playback.shown?.position.version) this.sending = false;
      this.online = true;
      this.playback.add(message);
    } else {
      this.sending = false;
      if (message.type === "refused" && this.online) this.notice = { reason: message.reason };
      else if (message.type === "refused") this.failure = message.reason;
    }
  }
}
