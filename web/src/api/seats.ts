/** Taking, moving and handing over the seats of a table. */

import type { Access, NewLink, PersonalLink } from "../generated/wire";
import { renewing } from "./admitting";
import { call } from "./http";
import { lookUp } from "./tables";
import { hostToken, keep, keysTo, setKeys } from "./tokens";

const path = (table: string, seat: number, verb: string) =>
  `/tables/${table}/seats/${seat}/${verb}`;

export async function takeSeat(table: string, seat: number, name: string): Promise<void> {
  const { invite_token: token, host_token } = keysTo(table);
  const body = { name, is_host: !!host_token };
  keep(await call<Access>("POST", path(table, seat, "take"), { token, body }));
}

/** The personal link that was just opened, or else that of a seat which has left this device. */
export function linkToFetch(table: string) {
  const { fetching, link_tokens } = keysTo(table);
  const [seat, token] = Object.entries(link_tokens)[0] ?? ["", ""];
  return { ...(fetching ?? { seat: Number(seat), token }), isWayBack: !fetching };
}

export async function moveHere(table: string, seat: number, token: string): Promise<void> {
  keep(await call<Access>("POST", path(table, seat, "move"), { token }));
  setKeys(table, { link_tokens: { ...keysTo(table).link_tokens, [seat]: token } });
}

/** A seat keeps its link, so that one which was sent or saved stays good. */
export async function personalLink(table: string, seat: number): Promise<string> {
  const { link_tokens, seat_tokens } = keysTo(table);
  const [token, kept] = [seat_tokens[seat], link_tokens[seat]];
  if (kept && (await lookUp([kept])).tables.some(({ id }) => id === table)) return kept;
  const link = (await call<PersonalLink>("POST", path(table, seat, "link"), { token })).link_token;
  setKeys(table, { link_tokens: { ...link_tokens, [seat]: link } });
  return link;
}

/** It ends the invitation and the watch link too, and perhaps the host's own token. */
export function reissueLink(table: string, seat: number): Promise<string> {
  const asked = call<NewLink>("POST", path(table, seat, "reissue"), { token: hostToken(table) });
  return renewing(
    asked.then(({ link_token, access }) => {
      setKeys(table, { watch_token: null });
      keep(access);
      return link_token;
    }),
  );
}

/** Without a bot, the seat goes back to its player. */
export function setStandIn(table: string, seat: number, bot?: string): Promise<void> {
  const token = keysTo(table).seat_tokens[seat] ?? hostToken(table);
  return call(bot ? "PUT" : "DELETE", path(table, seat, `stand-in${bot ? `?bot=${bot}` : ""}`), {
    token,
  });
}
