import { useEffect, useRef } from "preact/hooks";
import type { View } from "../generated/wire";
import type { GameEvent } from "./shapes";
import type { Table } from "./table";

/** More unheard lines than this in a log that came whole are history, as after a replay's jump. */
const LONGEST_BACKLOG = 30;

/**
 * Calls `hear` after each drawing with the events that have joined the log since the last one,
 * and the first one's place in the log. It counts lines, because a new viewer gets a new log.
 */
export function useNews<E extends GameEvent>(
  table: Table<View, unknown, E>,
  hear: (events: E[], first: number) => void,
): void {
  const { log, position, upcoming } = table;
  // The next turn has not begun while the one before may yet be taken back.
  const end = log.length - Number(position.ending_turn && log.at(-1)?.key === "log-turn");
  const heard = useRef(end);
  useEffect(() => {
    const old = log.length - Math.max(position.fresh - upcoming.length, 0);
    const isJump = position.log_start === 0 && old - heard.current > LONGEST_BACKLOG;
    const first = isJump ? old : heard.current;
    heard.current = end;
    hear(log.slice(first, end), first);
  });
}
