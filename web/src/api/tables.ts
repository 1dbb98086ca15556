/** Starting, finding and deleting tables. Each keeps the tokens that it is given. */

import type { Access, NewSeat, NewTable, TableList } from "../generated/wire";
import { call, Refused, request } from "./http";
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

const lookUp = (tokens: string[]) =>
  call<TableList>("POST", "/tables/lookup", { body: { tokens } });

/** This also finds the rematches that this device's tokens open. */
export async function listTables(): Promise<TableList> {
  const list = await lookUp(lookupTokens());
  list.access.forEach(keep);
  return list;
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
      const { owner } = await listTables();
      if (owner && !hasKeys(table)) {
        keep(await call("POST", `/tables/${table}/tokens`, { token: ownerToken() }));
      }
    }
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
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
