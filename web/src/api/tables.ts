/** Starting, finding and deleting tables. Each keeps the tokens that it is given. */

import type { Access, NewSeat, NewTable, TableInfo, TableList } from "../generated/wire";
import { call, Refused, request, willPass } from "./http";
import { upload } from "./server";
import {
  forget,
  hasKeys,
  hostToken,
  keep,
  keysTo,
  lookupTokens,
  ownerToken,
  setKeys,
} from "./tokens";

const lookUp = (tokens: string[], after?: string) =>
  call<TableList>("POST", "/tables/lookup", { body: { tokens, after } });

/** This many pages as one list, latest first. It finds the rematches of this device's tables too. */
export async function listTables(pages = 1): Promise<TableList> {
  const list = await lookUp(lookupTokens());
  list.access.forEach(keep);
  // This device's own tables are all on the first page, and some come again on a later one.
  const byId = new Map(list.tables.map((table) => [table.id, table]));
  let { more } = list;
  for (let page = 1; page < pages && more; page++) {
    const older = await lookUp([ownerToken()], more);
    for (const table of older.tables) byId.set(table.id, table);
    more = older.more;
  }
  const age = (table: TableInfo) => -Date.parse(table.updated_at);
  return { ...list, tables: [...byId.values()].sort((a, b) => age(a) - age(b)), more };
}

export const createTable = (body: NewTable) => call<Access>("POST", "/tables", { body }).then(keep);
export const uploadRecord = (file: File, language: string) =>
  upload<Access>(`/records?lang=${language}`, file).then(keep);
export const playOn = (table: string, step: number, seats: NewSeat[]) =>
  call<Access>("POST", `/tables/${table}/play-on`, { body: { step, seats } }).then(keep);
export const recordUrl = (table: string) => `/api/v1/tables/${table}/record`;

export async function rematch(table: string): Promise<string> {
  const token = Object.values(keysTo(table).seat_tokens)[0] ?? hostToken(table);
  const access = await call<Access>("POST", `/tables/${table}/rematch`, { token });
  await listTables();
  return access.table;
}

export async function deleteTable(table: string): Promise<void> {
  await call("DELETE", `/tables/${table}`, { token: hostToken(table) });
  forget(table);
}

export async function saveDamaged(table: string): Promise<void> {
  const reply = await request("GET", `/tables/${table}/salvage`, { token: hostToken(table) });
  const href = URL.createObjectURL(await reply.blob());
  Object.assign(document.createElement("a"), { href, download: "damaged-game.json" }).click();
}

/** The seats' tokens for a table. The owner gets new ones, and anybody else may watch. */
export async function seatTokens(table: string): Promise<string[]> {
  try {
    if (!hasKeys(table) && lookupTokens().length) {
      const { owner, tables, more } = await listTables();
      const mayExist = more || tables.some(({ id }) => id === table);
      if (owner && !hasKeys(table) && mayExist) {
        keep(await call("POST", `/tables/${table}/tokens`, { token: ownerToken() }));
      }
    }
  } catch (error) {
    // A refusal that will pass must not turn a player into a spectator.
    if (!(error instanceof Refused) || willPass(error.reason)) throw error;
  }
  return Object.values(keysTo(table).seat_tokens);
}

/** Drops the tokens of seats that have gone to another device. */
export async function dropLostSeats(table: string): Promise<void> {
  const tokens = Object.values(keysTo(table).seat_tokens);
  const good = (await lookUp(tokens)).access.find((access) => access.table === table);
  // Another tab may have fetched a seat meanwhile.
  const newer = Object.entries(keysTo(table).seat_tokens).filter(([, t]) => !tokens.includes(t));
  setKeys(table, { seat_tokens: { ...good?.seat_tokens, ...Object.fromEntries(newer) } });
}
