import { call } from "../api/http";
import { keep } from "../api/tokens";
import type { Access } from "../generated/wire";
import { go } from "../navigation";
import type { Text } from "../text";

/** Opens a guided first game of this mode. Without a name, the player is called by their colour. */
export async function startGuide(mode: string, t: Text, name: string): Promise<void> {
  const body = { mode, name: name.trim() || t("colour-red") };
  const access = await call<Access>("POST", "/guides", { body });
  keep(access);
  go(`/table/${access.table}`);
}
