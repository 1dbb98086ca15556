import type { ComponentChildren } from "preact";
import { Marker } from "../../notes/Marker";
import type { Fact } from "../../notes/notes";
import type { Table } from "../../table/table";

interface Props {
  table: Table;
  seat: number;
  facts(): Fact[];
  children: ComponentChildren;
}

/** A player's goods and points, on the bar of their panel. */
export function Purse({ table, seat, facts, children }: Props) {
  const note = () => ({ title: table.info.seats[seat]?.name ?? "", facts: facts() });
  return (
    <Marker class="chip" purse={seat} note={note}>
      {children}
    </Marker>
  );
}
