import { Peek } from "../../table/Peek";
import type { AbileneEvent, AbileneTable } from "./table";

const AFTERMATH = ["abilene-penned", "abilene-die-lapsed", "log-turn"];

const isTheft = (event: AbileneEvent) =>
  event.key === "abilene-rustled" || event.key === "abilene-rustled-stray";

/** The herd that has just been rustled. Where the table pens it unasked, that is until the next move. */
function latestCatch({ view, log, info, isReady }: AbileneTable) {
  if (view.rustled) return { seat: view.active, health: view.rustled.health };
  const theft = log.findLast(({ key }) => !AFTERMATH.includes(key));
  if (!theft || !isTheft(theft) || info.options.memory !== false || !isReady) return undefined;
  return { seat: theft.args.seat, health: theft.args.health };
}

/** In words, if the rustler is the one who is looking. */
export function healthOfCatch(table: AbileneTable): string | undefined {
  const { seat, health = "unknown" } = latestCatch(table) ?? {};
  const isShown = health !== "unknown" && seat === table.position.viewer;
  return isShown ? table.t("abilene-note-health", { health }) : undefined;
}

/** A rustler looks at the herd's health (A14), on a shared screen by holding the eye. */
export function Catch({ table }: { table: AbileneTable }) {
  const { t, mine, looker } = table;
  const caught = latestCatch(table);
  if (!caught || !mine.includes(caught.seat)) return null;
  const { seat } = caught;
  if (mine.length > 1 && (looker === undefined || table.isHolding)) {
    return <Peek table={table} seat={seat} caption={t("abilene-peek-catch", { seat })} />;
  }
  const health = healthOfCatch(table);
  return health ? <strong role="status">{health}</strong> : null;
}
