/** What a game adds to the client: `scenes/<family>/Scene.tsx` and `scenes/<family>/art/Cover.tsx`. */

import type { ComponentType } from "preact";
import type { MessageData } from "../generated/wire";
import type { Table } from "../table/table";
import type { Text } from "../text";

export interface Scene {
  Table: ComponentType<{ table: Table<never> }>;
  /** How long an event is shown at normal speed, in milliseconds. 0 is for one with no picture. */
  beatLength(event: MessageData): number;
  amount(score: number, t: Text): string;
}

const SCENES = import.meta.glob<Scene>("./*/Scene.tsx", { import: "scene" });
const COVERS = import.meta.glob<ComponentType>("./*/art/Cover.tsx", {
  import: "Cover",
  eager: true,
});

export const hasScene = (family: string) => `./${family}/Scene.tsx` in SCENES;
export const coverOf = (family: string) => COVERS[`./${family}/art/Cover.tsx`];

export function loadScene(family: string): Promise<Scene> {
  return SCENES[`./${family}/Scene.tsx`]?.() ?? Promise.reject(new Error(`No scene for ${family}`));
}
