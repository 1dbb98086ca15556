/** What each of Abilene's events looks like while it is on show. */

import type { AbileneView } from "../../generated/wire";
import type { Effect } from "../../sound/effects";
import type { Text } from "../../text";
import type { AbileneEvent, AbileneTable } from "./table";

type ByKey<T> = Partial<Record<AbileneEvent["key"], T>>;

const LENGTHS: ByKey<number> = {
  "abilene-rolled": 700,
  "abilene-rustled": 700,
  "abilene-rustled-stray": 700,
  "abilene-penned": 600,
  "abilene-challenged": 800,
  "abilene-duel": 1600,
  "abilene-shot": 1100,
  "abilene-fled": 600,
  "abilene-waits": 1200,
  "abilene-returned": 600,
  "abilene-hired": 700,
  "abilene-sits-out": 1000,
  "abilene-guessed": 800,
  "abilene-revealed": 1800,
  "abilene-sold": 800,
  "abilene-paid": 800,
  "abilene-paid-bank": 800,
  "abilene-borrowed": 900,
  "abilene-lent": 1200,
  "abilene-arrears": 1000,
  "abilene-asked": 1200,
  "abilene-countered": 1200,
  "abilene-declined": 1000,
  "abilene-points-lapsed": 900,
  "abilene-die-lapsed": 900,
  "abilene-ended-sold": 1400,
  "abilene-ended-stalled": 1800,
};

export function beatLength({ key, args }: AbileneEvent): number {
  return args.path ? 450 + 80 * args.steps : (LENGTHS[key] ?? 0);
}

/** Where the table marks nothing, penning a herd ends the rustler's only look at it (A7). */
export const needsTap = ({ info }: AbileneTable) => info.options.memory === true;

const SOUNDS: ByKey<Effect> = {
  "abilene-rolled": "dice",
  "abilene-rode": "hooves",
  "abilene-fled": "hooves",
  "abilene-returned": "hooves",
  "abilene-hired": "hooves",
  "abilene-drove": "cattle",
  "abilene-rustled": "cattle",
  "abilene-rustled-stray": "cattle",
  "abilene-challenged": "duel",
  "abilene-duel": "dice",
  "abilene-revealed": "show",
};

export const soundOf = (event: AbileneEvent) => (transferOf(event) ? "coins" : SOUNDS[event.key]);

/** The view to draw: the one before the action, for as long as its outcome is in suspense. */
export function viewOnShow(table: AbileneTable): AbileneView {
  const key = table.beat?.event.key;
  return key === "abilene-duel" || key === "abilene-guessed" ? table.before : table.view;
}

interface Transfer {
  from: number | "bank";
  to: number | "bank";
  amount: number;
}

export function transferOf({ key, args }: AbileneEvent): Transfer | undefined {
  switch (key) {
    case "abilene-sold":
    case "abilene-borrowed":
      return { from: "bank", to: args.seat, amount: args.amount };
    case "abilene-paid-bank":
      return { from: args.seat, to: "bank", amount: args.amount };
    case "abilene-paid":
    case "abilene-lent":
      return { from: args.seat, to: args.other, amount: args.amount };
    default:
      return undefined;
  }
}

export function dollars(amount: number, t: Text): string {
  return t("abilene-amount", { sign: amount < 0 ? "−" : "", amount: Math.abs(amount) });
}

/** A gain or a loss, with its sign. */
export const change = (amount: number, t: Text) => `${amount > 0 ? "+" : ""}${dollars(amount, t)}`;
