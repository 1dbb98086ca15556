/** What the form for a new game holds. The last one that was started is kept for each game. */

import { createTable } from "../api/tables";
import { COLOURS } from "../art/palette";
import type { ModeInfo, NewSeat, NewTable } from "../generated/wire";
import { go } from "../navigation";
import type { Extras } from "../scenes/scene";
import { recall, remember } from "../storage";
import type { Text } from "../text";
import type { OptionValue } from "./OptionField";
import { named } from "./SeatFields";

export interface Plan {
  mode: string;
  seats: NewSeat[];
  options: Record<string, OptionValue>;
  shuffle: boolean;
  hints: boolean;
}

const key = (levels: ModeInfo[]) => `plan.${levels[0]?.family}`;

export const modeOf = (levels: ModeInfo[], plan: Plan) =>
  (levels.find((level) => level.id === plan.mode) ?? levels[0]) as ModeInfo;

export function lastPlan(levels: ModeInfo[], name: string): Plan {
  const plan = {
    mode: "",
    seats: [],
    options: {},
    shuffle: true,
    hints: true,
    ...recall(key(levels), {}),
  };
  const mode = modeOf(levels, plan);
  const seats = withPlayers(plan, mode, plan.seats.length || mode.default_players).seats;
  const own = ownSeat(seats);
  return { ...plan, mode: mode.id, seats: seats.map((s) => (s === own ? { ...s, name } : s)) };
}

/** The first person on this device. */
export const ownSeat = (seats: NewSeat[]) => seats.find((seat) => !seat.bot && !seat.open);

/** The plan with this many seats, or as near as the mode allows. New ones are bots'. */
export function withPlayers(plan: Plan, mode: ModeInfo, wanted: number): Plan {
  const count = mode.player_counts.includes(wanted) ? wanted : mode.default_players;
  const seats = plan.seats.slice(0, count);
  for (const colour of COLOURS.filter((each) => seats.every((seat) => seat.colour !== each))) {
    if (seats.length < count)
      seats.push({ name: "", colour, bot: seats[0] ? mode.default_bot : null });
  }
  return { ...plan, seats };
}

/** A seat keeps what was chosen for it as far as this level offers it. */
export function seatsFor(plan: Plan, mode: ModeInfo, extras: Extras): NewSeat[] {
  return plan.seats.map((seat, number) => ({
    ...seat,
    bot: seat.bot && !mode.bots.includes(seat.bot) ? mode.default_bot : seat.bot,
    figure: seat.figure ?? extras.figures?.names[number],
  }));
}

/** The same game and options, for one person against bots of one kind, with hints. */
export function againstBots(plan: Plan, bot: string): Plan {
  const own = ownSeat(plan.seats) ?? plan.seats[0];
  const seats = plan.seats.map((seat) => {
    if (seat === own) return { ...seat, bot: null, open: false };
    return { ...seat, name: seat.bot ? seat.name : "", bot, open: false };
  });
  return { ...plan, seats, hints: true };
}

/** The plan with a second person, if it has only one. */
export function withCompany(plan: Plan): Plan {
  if (plan.seats.filter((seat) => !seat.bot).length > 1) return plan;
  const freed = plan.seats.find((seat) => seat.bot);
  const seats = plan.seats.map((s) => (s === freed ? { ...s, name: "", bot: null } : s));
  return { ...plan, seats };
}

/** What the plan has not chosen is as in the first rule set, or else has the mode's default. */
export function optionsOf(plan: Plan, mode: ModeInfo): Record<string, OptionValue> {
  const chosen = { ...mode.rule_sets[0]?.options, ...plan.options };
  return Object.fromEntries(
    mode.options.map((each) => [each.name, chosen[each.name] ?? each.default]),
  );
}

export function ruleSetOf(plan: Plan, mode: ModeInfo): string | undefined {
  const chosen = optionsOf(plan, mode);
  const holds = ([name, value]: [string, OptionValue]) => chosen[name] === value;
  return mode.rule_sets.find(({ options }) => Object.entries(options).every(holds))?.name;
}

/** The plan with the rule set of this name, at every level that has one. */
export function withRuleSet(plan: Plan, levels: ModeInfo[], name: string): Plan {
  const named = levels.flatMap((level) => level.rule_sets).filter((each) => each.name === name);
  return {
    ...plan,
    options: Object.assign({}, plan.options, ...named.map((each) => each.options)),
  };
}

export function keepPlan(levels: ModeInfo[], plan: Plan): void {
  remember(key(levels), plan);
}

export async function start(
  plan: Plan,
  mode: ModeInfo,
  extras: Extras,
  t: Text,
  pack?: NewTable["pack"],
): Promise<void> {
  const { table } = await createTable({
    mode: mode.id,
    options: optionsOf(plan, mode),
    pack,
    seats: named(seatsFor(plan, mode, extras), t),
    shuffle: plan.shuffle,
    hints: plan.hints,
  });
  go(`/table/${table}`);
}
