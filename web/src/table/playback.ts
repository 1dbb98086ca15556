/** Shows the server's positions one after another, at a pace that can be followed. */

import type { MessageData, Position } from "../generated/wire";

/** An event while it is on show. `id` differs from beat to beat, so animations can key on it. */
export interface Beat<E = MessageData> {
  id: number;
  event: E;
  ms: number;
}

export interface Shown {
  position: Position;
  /** The view before the action that is on show. */
  before: Position["view"];
  /** The log up to the beat. */
  log: MessageData[];
  beat: Beat | null;
  /** The events of this position that come after the beat. */
  upcoming: MessageData[];
}

const freshIn = ({ log, fresh }: Position) => log.slice(log.length - fresh);

export class Playback {
  shown?: Shown;
  private queue: Position[] = [];
  private timer?: number;
  private beats = 0;

  constructor(
    /** `later` gives all the events that have arrived and come after this one. */
    private readonly beatLength: (event: MessageData, later: () => MessageData[]) => number,
    private readonly onChange: () => void,
  ) {}

  get isIdle(): boolean {
    return this.timer === undefined;
  }

  add(position: Position): void {
    const latest = this.queue.at(-1) ?? this.shown?.position;
    // What the last viewer could see must leave the page at once, with no animation first.
    if (latest && latest.viewer !== position.viewer) this.stop();
    this.queue.push(position);
    if (this.isIdle) this.advance();
  }

  /** Drops all that was still to be shown. The next position must bring the whole log. */
  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.queue = [];
    this.shown &&= { ...this.shown, beat: null, upcoming: [] };
  }

  /** Jumps to the end of all that was still to be shown. */
  hurry(): void {
    clearTimeout(this.timer);
    this.advance(true);
  }

  private advance(isHurried = false): void {
    this.timer = undefined;
    while (this.isIdle && (this.shown?.upcoming.length || this.queue.length)) {
      if (this.shown?.upcoming.length) this.nextEvent(this.shown, isHurried);
      else this.nextPosition(this.queue.shift() as Position);
    }
    if (this.isIdle && this.shown) {
      this.shown = { ...this.shown, before: this.shown.position.view, beat: null };
    }
    this.onChange();
  }

  private nextPosition(position: Position): void {
    const last = this.shown?.position.viewer === position.viewer ? this.shown : undefined;
    const told = position.log.length - position.fresh;
    this.shown = {
      position,
      before: (last?.position ?? position).view,
      log: [...(last?.log.slice(0, position.log_start) ?? []), ...position.log.slice(0, told)],
      beat: null,
      upcoming: freshIn(position),
    };
  }

  private nextEvent(shown: Shown, isHurried: boolean): void {
    const [event, ...upcoming] = shown.upcoming as [MessageData, ...MessageData[]];
    const later = () => [...upcoming, ...this.queue.flatMap(freshIn)];
    const length = this.beatLength(event, later);
    const ms = isHurried ? 0 : length;
    const beat = { id: this.beats++, event, ms };
    this.shown = { ...shown, log: [...shown.log, event], beat, upcoming };
    if (ms > 0) this.timer = window.setTimeout(() => this.advance(), ms);
  }
}
