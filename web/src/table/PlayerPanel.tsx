import type { ComponentChildren } from "preact";
import { PresenceMark } from "../company/Presence";
import { Name } from "../ui/Name";
import { painted, SeatBrand } from "../ui/SeatBrand";
import { LookButton } from "./LookButton";
import { isUp, type Table } from "./table";

interface Props {
  table: Table;
  seat: number;
  /** Whether this seat knows something that a shared screen does not show. */
  hasSecrets?: boolean;
  /** Shown at the end of the name's line, such as a score. */
  summary?: ComponentChildren;
  children: ComponentChildren;
}

export function PlayerPanel({ table, seat, hasSecrets, summary, children }: Props) {
  const player = table.info.seats[seat];
  return (
    <section
      class={`paper player ${isUp(table, seat) ? "up" : ""}`}
      style={painted(table.paint(seat))}
      data-seat={seat}
      aria-current={isUp(table, seat)}
    >
      <header data-standing={summary ? seat : undefined}>
        <SeatBrand paint={table.paint(seat)} />
        <h2>
          <Name>{player?.name}</Name>
        </h2>
        <PresenceMark table={table} seat={seat} />
        {summary}
        <LookButton table={table} seat={seat} hasSecrets={hasSecrets} />
      </header>
      {children}
    </section>
  );
}
