import type { ComponentChildren } from "preact";
import { PresenceMark } from "../company/Presence";
import { Marker } from "../notes/Marker";
import type { Fact } from "../notes/notes";
import { emsOf, Name } from "../ui/Name";
import { painted, SeatBrand } from "../ui/SeatBrand";
import { isUp, type Table } from "./table";

/** A name that is wider than this, in em, is too small to read in a quarter of a phone. */
const SHORT_NAME = 6;

interface Props {
  table: Table;
  /** A seat's goods and score. */
  of(seat: number): ComponentChildren;
  /** For the note that a tap brings up. */
  factsAbout(seat: number): Fact[];
  /** With this, a tap opens something instead, and the note takes a long press. */
  onTap?(seat: number): void;
  /** A control of the seat's own, at the end of its place. */
  beside?(seat: number): ComponentChildren;
}

/** The strip with each player's name, goods and score. */
export function Standings({ table, of, factsAbout, onTap, beside }: Props) {
  const { seats } = table.info;
  const hasLongNames = seats.some(({ name }) => emsOf(name) > SHORT_NAME);
  return (
    <ul class={`standings ${hasLongNames ? "long-names" : ""}`} data-arrows>
      {seats.map(({ name, colour }, seat) => (
        <li
          key={seat}
          style={painted(colour)}
          aria-current={isUp(table, seat)}
          data-standing={seat}
        >
          <Marker
            purse={seat}
            note={() => ({ title: name, facts: factsAbout(seat) })}
            onTap={onTap && (() => onTap(seat))}
          >
            <span class="who">
              <SeatBrand paint={colour} />
              <Name>{name}</Name>
              <PresenceMark table={table} seat={seat} />
            </span>
            <span class="figures">{of(seat)}</span>
          </Marker>
          {beside?.(seat)}
        </li>
      ))}
    </ul>
  );
}
