/** Whom the host lets in: invitations, the watch link and spectators. */

import type { Access } from "../generated/wire";
import { call } from "./http";
import { hostToken, keep, keysTo, setKeys } from "./tokens";

let renewal: Promise<unknown> = Promise.resolve();

/** A table hangs up on an ended token before the reply with the new one is here. */
export const renewalsDone = () => renewal;

/** For a request that ends tokens which this device holds, and brings their successors. */
export function renewing<T>(work: Promise<T>): Promise<T> {
  renewal = Promise.allSettled([renewal, work]);
  return work;
}

const asHost = <T>(method: string, table: string, path: string) =>
  call<T>(method, `/tables/${table}${path}`, { token: hostToken(table) });

/** A new token in place of all of its role. */
export function renew(table: string, role: "host" | "invite" | "watch"): Promise<void> {
  const work = asHost<Access>("POST", table, `/tokens/${role}`).then((access) => {
    if (role === "host") setKeys(table, { watch_token: null });
    keep(access);
  });
  return renewing(work);
}

export async function watch(table: string, name: string): Promise<void> {
  const token = keysTo(table).watch_token;
  keep(await call<Access>("POST", `/tables/${table}/spectators`, { token, body: { name } }));
}

/** One of them, or all. The watch link ends either way. */
export async function removeSpectators(table: string, number?: number): Promise<void> {
  await asHost("DELETE", table, number === undefined ? "/spectators" : `/spectators/${number}`);
  setKeys(table, { watch_token: null });
}

export const letSpectatorsChat = (table: string, isAllowed: boolean) =>
  asHost<void>(isAllowed ? "PUT" : "DELETE", table, "/spectators-chat");
