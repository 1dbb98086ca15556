import type { RanchContent, RanchView } from "../../generated/wire";
import { movesOf } from "../../table/moves";
import type { Table } from "../../table/table";

export type RanchTable = Table<RanchView, RanchContent>;

/** Whether the player is free to choose among a turn's actions. */
export const isInTurn = (table: RanchTable) => movesOf(table, "end").length > 0;
