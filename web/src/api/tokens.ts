/** The tokens that this browser holds. They belong to one origin, so one port. */

import type { Access } from "../generated/wire";
import { recall, remember } from "../storage";

/** `link_tokens` are those of personal links: of this device's seats, or one just opened. */
export interface Keys extends Access {
  link_tokens: Record<string, string>;
  /** A seat whose personal link was opened here, and which has not been fetched yet. */
  fetching?: number;
}

const MOST_LOOKED_UP = 999;

const held = () => recall<Record<string, Keys>>("tables", {});

export const ownerToken = () => recall("owner", "");
export const hasKeys = (table: string) => table in held();

export function keysTo(table: string): Keys {
  const none = { table, host_token: null, invite_token: null, seat_tokens: {}, link_tokens: {} };
  return { ...none, ...held()[table] };
}

export function setKeys(table: string, changes: Partial<Keys>): void {
  remember("tables", { ...held(), [table]: { ...keysTo(table), ...changes } });
}

/** Adds to what is held. */
export function keep(access: Access): Access {
  const old = keysTo(access.table);
  setKeys(access.table, {
    host_token: access.host_token ?? old.host_token,
    invite_token: access.invite_token ?? old.invite_token,
    seat_tokens: { ...old.seat_tokens, ...access.seat_tokens },
  });
  return access;
}

export function forget(table: string): void {
  const { [table]: _, ...others } = held();
  remember("tables", others);
}

export const hostToken = (table: string) => keysTo(table).host_token ?? ownerToken();

export function lookupTokens(): string[] {
  const all = Object.values(held()).flatMap((keys) => [
    keys.host_token,
    keys.invite_token,
    ...Object.values(keys.seat_tokens),
  ]);
  const newest = [...new Set(all.reverse())].slice(0, MOST_LOOKED_UP);
  return [ownerToken(), ...newest].filter((token): token is string => !!token);
}

/** Tokens travel in a link's fragment, which a browser sends to no server. */
export function linkTo(base: string, table: string, tokens: Record<string, string | null> = {}) {
  const given = Object.entries(tokens).filter((pair): pair is [string, string] => !!pair[1]);
  return `${base}/table/${table}${given.length ? "#" : ""}${new URLSearchParams(given)}`;
}

/** Moves tokens from the address bar into storage, and says whether there were any. */
export function takeLink(): boolean {
  const fragment = new URLSearchParams(location.hash.slice(1));
  // A chat program may take the full stop after a link for a part of it.
  const token = (name: string) => fragment.get(name)?.match(/^[\w-]{1,100}/)?.[0] ?? null;
  const [owner, host, invite, key] = ["owner", "host", "invite", "key"].map(token);
  if (!(owner || host || invite || key)) return false;
  if (owner) remember("owner", owner);
  const table = location.pathname.match(/^\/table\/([\w-]+)/)?.[1];
  if (table && (host || invite)) {
    // A link that was cut off must not replace the host's own token.
    const host_token = keysTo(table).host_token ?? host ?? null;
    keep({ table, host_token, invite_token: invite ?? null, seat_tokens: {} });
  }
  if (table && key) {
    const seat = Number(token("seat"));
    setKeys(table, { link_tokens: { ...keysTo(table).link_tokens, [seat]: key }, fetching: seat });
  }
  history.replaceState(null, "", location.pathname);
  return true;
}
