import type { AbileneView } from "../../generated/wire";
import type { Table } from "../../table/table";

export type AbileneTable = Table<AbileneView>;
