import type {
  Access,
  MessageData,
  ModeInfo,
  NewTable,
  PackCheck,
  TableList,
} from "../generated/wire";
import { message } from "../text";
import { accessTo, forget, keep, lookupTokens, ownerToken } from "./tokens";

export class Refused extends Error {
  constructor(readonly reason: MessageData) {
    super(reason.key);
  }
}

export function reasonOf(error: unknown): MessageData {
  return error instanceof Refused ? error.reason : message("server-unreachable");
}

async function call<T>(
  method: string,
  path: string,
  body?: File | Record<string, unknown>,
  token?: string,
): Promise<T> {
  const isJson = body !== undefined && !(body instanceof File);
  const response = await fetch(`/api/v1${path}`, {
    method,
    headers: {
      ...(isJson && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: isJson ? JSON.stringify(body) : body,
  });
  const reply = response.status === 204 ? undefined : await response.json();
  if (response.ok) return reply;
  throw reply.reason ? new Refused(reply.reason) : new Error(response.statusText);
}

const hostToken = (table: string) => accessTo(table)?.host_token ?? ownerToken();

export const listModes = () => call<ModeInfo[]>("GET", "/modes");
export const listTables = () =>
  call<TableList>("POST", "/tables/lookup", { tokens: lookupTokens() });
export const createTable = (table: NewTable) =>
  call<Access>("POST", "/tables", { ...table }).then(keep);
export const checkPack = (file: File) =>
  call<PackCheck>("POST", `/packs/check?name=${encodeURIComponent(file.name)}`, file);
export const recordUrl = (table: string) => `/api/v1/tables/${table}/record`;

export function rematch(table: string): Promise<Access> {
  return call<Access>("POST", `/tables/${table}/rematch`, undefined, hostToken(table)).then(keep);
}

export async function deleteTable(table: string): Promise<void> {
  await call("DELETE", `/tables/${table}`, undefined, hostToken(table));
  forget(table);
}

/** The seats' tokens for a table. The owner gets new ones, and anybody else may watch. */
export async function seatTokens(table: string): Promise<string[]> {
  let access = accessTo(table);
  if (!access && ownerToken()) {
    try {
      access = keep(await call("POST", `/tables/${table}/tokens`, undefined, ownerToken()));
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
    }
  }
  return Object.values(access?.seat_tokens ?? {});
}
