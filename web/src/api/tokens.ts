/** The tokens that this browser holds. They belong to one origin, so one port. */

import type { Access, TableList } from "../generated/wire";
import { recall, remember } from "../storage";

export interface Keys extends Access {
  /** The tokens in the personal links of this device's seats. */
  link_tokens: Record<string, string>;
  /** A personal link that was opened here, and whose seat has not been fetched yet. */
  fetching?: { seat: number; token: string };
  /** Tokens from a link. They replace nothing until the server has said that they are good. */
  offered?: string[];
}

const MOST_LOOKED_UP = 999;
const SINGLE = ["host_token", "invite_token", "watch_token", "spectator_token"] as const;

const held = () => recall<Record<string, Keys>>("tables", {});

const none = (table: string): Keys => ({
  table,
  host_token: null,
  invite_token: null,
  watch_token: null,
  spectator_token: null,
  seat_tokens: {},
  link_tokens: {},
});

/** Whether the server took the owner's token when it was last asked. */
let isOwner = false;

export const ownerToken = () => recall("owner", "");
export const keysTo = (table: string): Keys => ({ ...none(table), ...held()[table] });
export const hostToken = (table: string) =>
  keysTo(table).host_token ?? (isOwner ? ownerToken() : null);

/** Those that open the table itself. A player shows no others, since any that ends hangs up. */
export function admittingTokens(table: string): string[] {
  const { seat_tokens, host_token, spectator_token } = keysTo(table);
  const [seats, other] = [Object.values(seat_tokens), host_token ?? spectator_token];
  return seats.length || !other ? seats : [other];
}

export const readingToken = (table: string) => admittingTokens(table)[0];

export function setKeys(table: string, changes: Partial<Keys>): void {
  remember("tables", { ...held(), [table]: { ...keysTo(table), ...changes } });
}

/** What is `spent` goes, unless `good` has it too. Any other token is newer, and stays. */
function merged(old: Keys, good: Access, isSpent: (token: string) => boolean): Keys {
  const seats = Object.entries(old.seat_tokens).filter(([, token]) => !isSpent(token));
  const keys = { ...old, seat_tokens: { ...good.seat_tokens, ...Object.fromEntries(seats) } };
  for (const name of SINGLE) {
    const token = old[name];
    keys[name] = token && !isSpent(token) ? token : good[name];
  }
  // A new link for a seat must leave its device nothing.
  if (Object.keys(keys.seat_tokens).length) keys.spectator_token = null;
  return keys;
}

/** Adds new tokens to what is held, in place of older ones of their kind. */
export function keep(access: Access): Access {
  const old = keysTo(access.table);
  setKeys(
    access.table,
    merged({ ...old, ...access }, old, () => false),
  );
  return access;
}

/**
 * Takes in the server's word on the tokens that were `shown`. Those of a table that it does not
 * know stay, since it may be running on another database today. `known` is one that it does know.
 */
export function sortOut(shown: string[], list: TableList, known?: string): void {
  const [all, asked] = [held(), new Set(shown)];
  const good = new Map(list.access.map((access) => [access.table, access]));
  const listed = new Set([known, ...list.tables.map(({ id }) => id)]);
  for (const table of new Set([...Object.keys(all), ...good.keys()])) {
    const old = { ...none(table), ...all[table] };
    const isSpent = (token: string) => listed.has(table) && asked.has(token);
    const offered = old.offered?.filter((token) => !asked.has(token));
    all[table] = merged(old, good.get(table) ?? none(table), isSpent);
    all[table].offered = offered?.length ? offered : undefined;
  }
  remember("tables", all);
  isOwner = list.owner;
}

export function forget(table: string): void {
  const { [table]: _, ...others } = held();
  remember("tables", others);
}

/** The newest, if there are too many to show, and before all those of this table. */
export function lookupTokens(table = ""): string[] {
  const all = [...Object.values(held()), keysTo(table)].flatMap((keys) => [
    ...SINGLE.map((name) => keys[name]),
    ...Object.values(keys.seat_tokens),
    ...Object.values(keys.link_tokens ?? {}),
    ...(keys.offered ?? []),
    keys.fetching?.token,
  ]);
  const newest = [...new Set(all.reverse())].filter((token): token is string => !!token);
  return [ownerToken(), ...newest.slice(0, MOST_LOOKED_UP)].filter(Boolean);
}
