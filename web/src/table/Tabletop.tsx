import "./table.css";
import type { ComponentChildren } from "preact";
import { Pointing } from "../advice/Pointing";
import type { Scene } from "../scenes/scene";
import type { Table } from "./table";

interface Props {
  table: Table;
  scene: Scene;
  pace: number;
  children?: ComponentChildren;
}

export function Tabletop({ table, scene, pace, children }: Props) {
  // The log keeps its sentences, which must be written anew when a guest gives a seat their name.
  const names = table.info.seats.map((seat) => seat.name).join();
  return (
    <main
      class={`table ${table.family} ${scene.layout?.(table as Table<never, never>) ?? ""}`}
      style={{ "--pace": pace }}
      data-version={table.position.version}
      aria-busy={!table.isReady}
    >
      <scene.Table key={names} table={table as Table<never, never>} />
      {table.advice && <Pointing table={table} advice={table.advice} />}
      {children}
    </main>
  );
}
