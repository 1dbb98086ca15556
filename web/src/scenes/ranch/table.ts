import type { RanchContent, RanchDetails, RanchEvents, RanchView } from "../../generated/wire";
import { movesOf } from "../../table/moves";
import type { EventAmong, MoveAmong } from "../../table/shapes";
import type { Table } from "../../table/table";

export type RanchEvent = EventAmong<RanchEvents>;
export type RanchMove = MoveAmong<RanchDetails>;
export type RanchTable = Table<RanchView, RanchContent, RanchEvent, RanchMove>;

/** Whether the player is free to choose among a turn's actions. */
export const isInTurn = (table: RanchTable) => movesOf(table, "end").length > 0;
