import type { ComponentChildren } from "preact";
import { Marker } from "../notes/Marker";
import type { Fact } from "../notes/notes";
import { painted, SeatBrand } from "../ui/SeatBrand";
import { isUp, type Table } from "./table";

interface Props {
  table: Table;
  of(seat: number): ComponentChildren;
  factsAbout(seat: number): Fact[];
}

/** Each seat's figures at a glance, for small screens. */
export function Standings({ table, of, factsAbout }: Props) {
  return (
    <ul class="standings" data-arrows>
      {table.info.seats.map(({ name, colour }, seat) => (
        <li key={seat} style={painted(colour)} aria-current={isUp(table, seat)}>
          <Marker purse={seat} note={() => ({ title: name, facts: factsAbout(seat) })}>
            <SeatBrand paint={colour} label={name} />
            {of(seat)}
          </Marker>
        </li>
      ))}
    </ul>
  );
}
