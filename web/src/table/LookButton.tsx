import { Peek } from "./Peek";
import type { Table } from "./table";

interface Props {
  table: Table;
  seat: number;
  /** Whether this seat knows something that a shared screen does not show. */
  hasSecrets?: boolean;
}

/** The eye beside a player's name, for as long as a shared screen keeps something from them. */
export function LookButton({ table, seat, hasSecrets }: Props) {
  const { view, mine } = table;
  const isLooking = table.looker === seat;
  // An answer that others have yet to give is a secret too, and is taken back while looking.
  const knowsMore = hasSecrets || view.answered.includes(seat);
  if (!isLooking && !(knowsMore && mine.length > 1 && mine.includes(seat))) return null;
  return <Peek table={table} seat={seat} />;
}
