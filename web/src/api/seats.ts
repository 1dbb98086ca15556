/** Taking, moving and handing over the seats of a table. */

import type { Access, PersonalLink } from "../generated/wire";
import { call } from "./http";
import { hostToken, keep, keysTo, setKeys } from "./tokens";

const path = (table: string, seat: number, verb: string) =>
  `/tables/${table}/seats/${seat}/${verb}`;

export async function takeSeat(table: string, seat: number, name: string): Promise<void> {
  const token = keysTo(table).invite_token;
  keep(await call<Access>("POST", path(table, seat, "take"), { token, body: { name } }));
}

export async function moveHere(table: string, seat: number): Promise<void> {
  const token = keysTo(table).fetching?.token ?? "";
  keep(await call<Access>("POST", path(table, seat, "move"), { token }));
  setKeys(table, { link_tokens: { ...keysTo(table).link_tokens, [seat]: token } });
}

/** A seat keeps its link, so that one which was sent or saved stays good. */
export async function personalLink(table: string, seat: number): Promise<string> {
  const { link_tokens, seat_tokens } = keysTo(table);
  const token = seat_tokens[seat];
  const link =
    link_tokens[seat] ??
    (await call<PersonalLink>("POST", path(table, seat, "link"), { token })).link_token;
  setKeys(table, { link_tokens: { ...link_tokens, [seat]: link } });
  return link;
}

export async function reissueLink(table: string, seat: number): Promise<string> {
  const token = hostToken(table);
  return (await call<PersonalLink>("POST", path(table, seat, "reissue"), { token })).link_token;
}

/** Without a bot, the seat goes back to its player. */
export function setStandIn(table: string, seat: number, bot?: string): Promise<void> {
  const token = keysTo(table).seat_tokens[seat] ?? hostToken(table);
  return call(bot ? "PUT" : "DELETE", path(table, seat, `stand-in${bot ? `?bot=${bot}` : ""}`), {
    token,
  });
}
