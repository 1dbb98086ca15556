/** What each of Abilene's events looks like while it is on show. */

import type { AbileneView, MessageData } from "../../generated/wire";
import type { Effect } from "../../sound/effects";
import type { Text } from "../../text";
import type { AbileneTable } from "./table";

/** The arguments of Abilene's events. Each event has only some of them. */
export interface Facts {
  seat: number;
  other: number;
  colour: number;
  amount: number;
  steps: number;
  path: string[];
  field: string;
  first: number;
  second: number;
  attack: number;
  defence: number;
  result: "won" | "lost" | "tie";
  doubts: boolean;
  health: "sick" | "healthy" | "unknown";
  doubters: number[];
  right: number[];
}

export const kindOf = (event?: MessageData) => event?.key.replace("abilene-", "") ?? "";
export const factsOf = (event: MessageData) => event.args as unknown as Facts;

const LENGTHS: Record<string, number> = {
  rolled: 900,
  rustled: 700,
  "rustled-stray": 700,
  penned: 600,
  challenged: 800,
  duel: 1600,
  shot: 1100,
  fled: 600,
  waits: 1200,
  returned: 600,
  hired: 700,
  guessed: 800,
  revealed: 1800,
  sold: 800,
  paid: 800,
  "paid-bank": 800,
  borrowed: 900,
  lent: 1200,
  arrears: 1000,
  asked: 1200,
  countered: 1200,
  declined: 1000,
  "points-lapsed": 900,
  "die-lapsed": 900,
  "ended-sold": 1400,
  "ended-stalled": 1800,
};

export function beatLength(event: MessageData): number {
  const { path, steps } = factsOf(event);
  return path ? 350 + 110 * steps : (LENGTHS[kindOf(event)] ?? 0);
}

const SOUNDS: Record<string, Effect> = {
  rolled: "dice",
  rode: "hooves",
  fled: "hooves",
  returned: "hooves",
  hired: "hooves",
  drove: "cattle",
  rustled: "cattle",
  "rustled-stray": "cattle",
  challenged: "duel",
  duel: "dice",
  revealed: "show",
};

export const soundOf = (event: MessageData) =>
  transferOf(event) ? "coins" : SOUNDS[kindOf(event)];

/** The view to draw: the one before the action, for as long as its outcome is in suspense. */
export function viewOnShow(table: AbileneTable): AbileneView {
  const kind = kindOf(table.beat?.event);
  return kind === "duel" || kind === "guessed" ? table.before : table.view;
}

type Purse = number | "bank";

export function transferOf(event: MessageData): { from: Purse; to: Purse } | undefined {
  const { seat, other } = factsOf(event);
  const transfers: Record<string, { from: Purse; to: Purse }> = {
    sold: { from: "bank", to: seat },
    borrowed: { from: "bank", to: seat },
    "paid-bank": { from: seat, to: "bank" },
    paid: { from: seat, to: other },
    lent: { from: seat, to: other },
  };
  return transfers[kindOf(event)];
}

export function dollars(amount: number, t: Text): string {
  return t("abilene-amount", { sign: amount < 0 ? "−" : "", amount: Math.abs(amount) });
}
