/** The tokens that this browser holds. They belong to one origin, so one port. */

import type { Access } from "../generated/wire";
import { recall, remember } from "../storage";

const MOST_LOOKED_UP = 999;

const held = () => recall<Record<string, Access>>("tables", {});

export const ownerToken = () => recall("owner", "");
export const accessTo = (table: string): Access | undefined => held()[table];

export function keep(access: Access): Access {
  remember("tables", { ...held(), [access.table]: access });
  return access;
}

export function forget(table: string): void {
  const { [table]: _, ...others } = held();
  remember("tables", others);
}

export function lookupTokens(): string[] {
  const hosts = Object.values(held()).map((access) => access.host_token);
  return [ownerToken(), ...hosts.slice(-MOST_LOOKED_UP)].filter(Boolean);
}

/** Moves the owner's token from the address bar into storage, and says whether there was one. */
export function takeOwnerLink(): boolean {
  const token = new URLSearchParams(location.hash.slice(1)).get("owner");
  if (!token) return false;
  remember("owner", token.slice(0, 100));
  history.replaceState(null, "", location.pathname);
  return true;
}
