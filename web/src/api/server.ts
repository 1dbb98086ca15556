/** What this server offers and allows. */

import { useEffect, useState } from "preact/hooks";
import type { ModeInfo, PackCheck, ServerInfo } from "../generated/wire";
import { message } from "../text";
import { call, Refused } from "./http";

let asked: Promise<ServerInfo> | undefined;

function serverInfo(): Promise<ServerInfo> {
  asked ??= call<ServerInfo>("GET", "/server").catch((error) => {
    asked = undefined;
    throw error;
  });
  return asked;
}

/** The server may have been started again with another address. */
export function forgetServerInfo(): void {
  asked = undefined;
}

export function useServerInfo(): ServerInfo | undefined {
  const [info, setInfo] = useState<ServerInfo>();
  useEffect(() => void serverInfo().then(setInfo, () => {}), [asked]);
  return info;
}

/** Checked here too, since a browser may not hear a refusal while it is still sending. */
export async function upload<T>(path: string, file: File): Promise<T> {
  const kilobytes = (await serverInfo()).limits.upload_kb ?? Number.POSITIVE_INFINITY;
  if (file.size > kilobytes * 1000) throw new Refused(message("refused-too-large", { kilobytes }));
  return call<T>("POST", path, { body: file });
}

export const listModes = () => call<ModeInfo[]>("GET", "/modes");

/** What the server offers for a mode. It is undefined until the server has answered. */
export function useMode(id: string): ModeInfo | undefined {
  const [mode, setMode] = useState<ModeInfo>();
  useEffect(() => {
    listModes().then(
      (modes) => setMode(modes.find((each) => each.id === id)),
      () => {},
    );
  }, [id]);
  return mode;
}

export const checkPack = (file: File) =>
  upload<PackCheck>(`/packs/check?name=${encodeURIComponent(file.name)}`, file);
