import type { ComponentChildren } from "preact";
import { painted, SeatBrand } from "../ui/SeatBrand";
import { isUp, type Table } from "./table";

/** Each seat's figures at a glance, for small screens. */
export function Standings({ table, of }: { table: Table; of(seat: number): ComponentChildren }) {
  return (
    <ul class="standings">
      {table.info.seats.map(({ name, colour }, seat) => (
        <li key={seat} style={painted(colour)} data-purse={seat} aria-current={isUp(table, seat)}>
          <SeatBrand paint={colour} label={name} />
          {of(seat)}
        </li>
      ))}
    </ul>
  );
}
