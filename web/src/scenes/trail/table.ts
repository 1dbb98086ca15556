import type { TrailContent, TrailView } from "../../generated/wire";
import type { Table } from "../../table/table";

export type TrailTable = Table<TrailView, TrailContent>;
