/** Shortens beats so that nobody waits long, however much happens between two of their moves. */

import type { MessageData, Position } from "../generated/wire";
import { COUNTDOWN_MS } from "./countdown";

/** From a person's answer until the table asks somebody again, at normal speed. */
export const WAIT_MS = 9500;
/** For all the shows of a round, without the time that people take. */
export const SHOWS_MS = 7500;
/** A beat that would be shorter is left to the log, so that the weightier ones can be followed. */
const SHORTEST_MS = 300;
/** The share of a wait's time that may be spent while bots are still moving. */
const THRIFT = 0.55;
/** What is kept back for a last roll and its winner, and for each show that has yet to open. */
const RESERVE_MS = { ending: 1500, show: 2000 };
/** A wait is long if a bot moves in it, or if there is more than this to show. */
const LONG_MS = 2500;

/** What the pacer needs to know of a game. */
export interface Timing {
  /** At the chosen speed, and with all the time in the world. */
  lengthOf(event: MessageData, next?: MessageData): number;
  /** How many shows a round has, and the keys of the events that open one and follow the last. */
  shows?: { count: number; from: string; until: string };
  /** How many times longer than at normal speed a wait may be. */
  patience: number;
}

/** The first one's length if all must fit into `time`. The briefest kinds give way altogether. */
export function fitted(lengths: number[], time: number): number {
  const [first = 0] = lengths;
  const kinds = [...new Set(lengths)].filter(Boolean).sort((a, b) => a - b);
  for (const least of kinds) {
    const total = lengths.reduce((sum, length) => sum + (length < least ? 0 : length), 0);
    const scale = Math.min(Math.max(time, 0) / total, 1);
    if (scale === 1 || scale * least >= SHORTEST_MS || least === kinds.at(-1)) {
      return first < least ? 0 : Math.floor(first * scale);
    }
  }
  return 0;
}

export class Pacer {
  /** When the present wait began. */
  began = 0;
  /** Whether it is worth a button that skips it. */
  isLong = false;
  isSkipping = false;
  /** Whether the newest position waits for a person, so that nothing more will come unasked. */
  isEndKnown = true;
  private isFormality = false;
  private isAnothers = false;
  private isOver = false;
  private showsBegan?: number;
  private showsOpened = 0;
  /** When the last beat ends, or else when the last position came. */
  private busyUntil = 0;

  /**
   * `elsewhere` are the people on other devices. Somebody here has been asked only once all has
   * been shown, and a bot's answer to the same secret choice may come before that.
   */
  note(position: Position, elsewhere: number[], now: number, isAllShown = true): void {
    if (this.isAnothers || (this.isEndKnown && isAllShown)) {
      const rest = Math.max(now - this.busyUntil, 0);
      // A countdown is part of the wait, and so is the move before it.
      this.began = this.isFormality ? this.began + Math.max(rest - COUNTDOWN_MS, 0) : now;
      this.isLong = this.isSkipping = false;
      if (this.showsBegan !== undefined) this.showsBegan += rest;
    }
    this.busyUntil = Math.max(this.busyUntil, now);
    const { decisions, waiting_for, view, guide } = position;
    const due = decisions.find(({ task }) => task);
    this.isAnothers = waiting_for.some((seat) => elsewhere.includes(seat));
    this.isEndKnown = !!(due || this.isAnothers || view.over || guide?.text);
    const isOwn = decisions.some(({ seat }) => waiting_for.includes(seat));
    this.isLong ||= !this.isEndKnown && !isOwn;
    this.isOver = view.over;
    this.isFormality = due?.task === "end_turn" || due?.moves.length === 1;
  }

  /** `later` are all the events that have arrived and are still to be shown. */
  lengthOf(event: MessageData, later: MessageData[], timing: Timing, now: number): number {
    const { shows, patience } = timing;
    if (event.key === shows?.from) {
      this.showsBegan ??= now;
      this.showsOpened++;
    } else if (event.key === shows?.until) {
      this.showsBegan = undefined;
      this.showsOpened = 0;
    }
    if (this.isSkipping) return 0;

    const lengths = [event, ...later].map((each, place) => timing.lengthOf(each, later[place]));
    this.isLong ||= lengths.reduce((sum, length) => sum + length) > LONG_MS;
    const left = this.began + WAIT_MS * patience - now;
    let ms = fitted(lengths, this.isEndKnown ? left : left * THRIFT);
    if (shows && this.showsBegan !== undefined) {
      const end = later.findIndex(({ key }) => key === shows.until);
      const opened = this.showsOpened + later.filter(({ key }) => key === shows.from).length;
      const toCome = RESERVE_MS.ending + RESERVE_MS.show * (shows.count - opened);
      const reserve = end >= 0 || this.isOver ? 0 : toCome;
      const left = this.showsBegan + SHOWS_MS * patience - now;
      const own = end < 0 ? lengths : lengths.slice(0, end + 1);
      ms = Math.min(ms, fitted(own, Math.max(left - reserve, left / 4)));
    }
    this.busyUntil = now + ms;
    return ms;
  }
}
