/** An answer that is no decision is given by the page, after a moment in which to tap Undo. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Scene } from "../scenes/scene";
import { SPEEDS, useSettings } from "../settings";
import { useListeners } from "../ui/listening";
import type { Table } from "./table";

/** It is time to react in, so no speed shortens it. */
export const COUNTDOWN_MS = 2500;

export interface Countdown {
  ms: number;
  /** Gives the answer now. */
  finish(): void;
}

/** The only answer that there is, unless somebody has to read or look at something first. */
function formalityOf(table: Table, scene: Scene): (() => void) | undefined {
  const { decision, position, looker } = table;
  if (!decision || position.guide || looker !== undefined) return undefined;
  if (decision.task === "end_turn") return () => table.tap("end_turn");
  const [only, ...others] = decision.moves;
  if (!only || others.length || decision.peek || scene.needsTap?.(table)) return undefined;
  return () => table.act(only.action);
}

export function useCountdown(table: Table, scene: Scene): Countdown | undefined {
  const { goesOn, speed } = useSettings();
  const ms = COUNTDOWN_MS * Math.max(SPEEDS[speed], 1);
  const occasion = `${table.decision?.seat} ${table.decision?.id}`;
  const [stoppedAt, stopAt] = useState("");
  const finish = goesOn && stoppedAt !== occasion ? formalityOf(table, scene) : undefined;
  const latest = useRef(finish);
  latest.current = finish;
  /** After a move that the page has made, there is nothing to take back. */
  const wasUnasked = useRef(false);
  if (table.decision && !finish) wasUnasked.current = false;

  useLayoutEffect(() => {
    if (!finish) return undefined;
    function runOut() {
      wasUnasked.current = table.decision?.task === "act";
      latest.current?.();
    }
    const timer = setTimeout(runOut, wasUnasked.current && table.position.ending_turn ? 0 : ms);
    return () => clearTimeout(timer);
  }, [occasion, !finish]);

  useListeners({
    // The way to Undo is longer by keyboard.
    keydown: () => finish && stopAt(occasion),
    // A phone that is put away stops its timers, and the others would wait.
    visibilitychange: () => document.hidden && finish?.(),
  });
  return finish && { ms, finish };
}
