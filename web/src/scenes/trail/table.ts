import type { TrailContent, TrailDetails, TrailEvents, TrailView } from "../../generated/wire";
import type { EventAmong, MoveAmong } from "../../table/shapes";
import type { Table } from "../../table/table";

export type TrailEvent = EventAmong<TrailEvents>;
export type TrailMove = MoveAmong<TrailDetails>;
export type TrailTable = Table<TrailView, TrailContent, TrailEvent, TrailMove>;
