import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Paint } from "../../art/palette";
import { Walk } from "../../board/motion";
import type { HerdView } from "../../generated/wire";
import { pending } from "../../table/table";
import { Cowboy } from "./art/Cowboy";
import { Herd } from "./art/Herd";
import { Lasso, Revolvers } from "./art/Props";
import { viewOnShow } from "./beats";
import { at, centre } from "./geometry";
import type { Picking } from "./picking";
import type { AbileneEvent, AbileneTable } from "./table";

const ARRIVALS: AbileneEvent["key"][] = [
  "abilene-drove",
  "abilene-rode",
  "abilene-penned",
  "abilene-fled",
  "abilene-returned",
  "abilene-hired",
];

/** The pieces of the view, less those that a beat has yet to bring to their fields. */
export function Pieces({ table, picking }: { table: AbileneTable; picking: Picking }) {
  const view = viewOnShow(table);
  const isRiding = table.beat?.event.key === "abilene-rode";
  const onTheirWay = pending(table)
    .filter(({ key }) => ARRIVALS.includes(key))
    .map(({ args }) => args.field ?? args.path?.at(-1));
  const hasArrived = ({ field }: { field: string }) =>
    !onTheirWay.includes(field) || field === view.duel?.field;
  const isSick = (field: string) =>
    (picking.verb === "sick" && picking.picked.includes(field)) || view.own_answer?.includes(field);

  return (
    <g>
      {/* A herd that is about to be rustled stays until the cowboy gets there. */}
      {(isRiding ? table.before.herds : view.herds.filter(hasArrived)).map((herd) => (
        <Piece
          key={herd.field}
          field={herd.field}
          paint={table.paint(herd.colour)}
          health={isSick(herd.field) ? "sick" : herd.health}
          isSpent={herd.moved && picking.verb === "drive"}
        />
      ))}
      {view.cowboys.filter(hasArrived).map((cowboy) => (
        <Piece
          key={cowboy.field}
          field={cowboy.field}
          paint={table.paint(cowboy.seat)}
          isSpent={cowboy.moved && picking.verb === "ride"}
        />
      ))}
      {view.duel && !isRiding && (
        <g transform={at(view.duel.field)}>
          <g transform="translate(-26 -14) scale(0.85)">
            <Cowboy paint={table.paint(view.duel.attacker)} />
          </g>
          <g transform="translate(4 22) scale(0.7)">
            <Revolvers />
          </g>
        </g>
      )}
      {view.rustled && !isRiding && (
        <g transform={`${at(lastRustled(table))} translate(16 -22) scale(0.85)`}>
          <g class="popping">
            <Lasso />
            {herdArt(table, view.rustled)}
          </g>
        </g>
      )}
      {table.beat && <Mover key={table.beat.id} table={table} />}
    </g>
  );
}

interface PieceProps {
  field: string;
  paint: Paint;
  /** A cowboy has none. */
  health?: HerdView["health"];
  isSpent: boolean;
}

function Piece({ field, paint, health, isSpent }: PieceProps) {
  const art = useMemo(
    () => (health ? <Herd paint={paint} health={health} /> : <Cowboy paint={paint} />),
    [paint, health],
  );
  return (
    <g transform={at(field)} opacity={isSpent ? 0.6 : undefined} data-health={health}>
      {art}
    </g>
  );
}

function herdArt(table: AbileneTable, herd: HerdView): ComponentChildren {
  return <Herd paint={table.paint(herd.colour)} health={herd.health} />;
}

function lastRustled(table: AbileneTable): string {
  const event = table.log.findLast(({ key }) => key.startsWith("abilene-rustled"));
  return event?.args.field ?? "town";
}

/** The piece that the beat is about. */
function Mover({ table }: { table: AbileneTable }) {
  if (!table.beat) return null;
  const { event, ms } = table.beat;
  const { key, args } = event;
  const herd = (colour: number, end?: string) => {
    const arrived = table.view.herds.find((each) => each.field === end) ?? table.view.sale;
    return herdArt(table, arrived ?? { colour, health: "unknown" });
  };
  switch (key) {
    case "abilene-drove":
    case "abilene-rode":
      return (
        <Walk path={args.path.map(centre)} ms={ms}>
          {key === "abilene-rode" ? (
            <Cowboy paint={table.paint(args.seat)} />
          ) : (
            herd(args.colour, args.path.at(-1))
          )}
        </Walk>
      );
    case "abilene-penned":
      return (
        <Walk path={[lastRustled(table), args.field].map(centre)} ms={ms} hop={50}>
          {herd(args.colour, args.field)}
        </Walk>
      );
    case "abilene-fled":
    case "abilene-returned":
    case "abilene-hired":
    case "abilene-shot":
      return (
        <g transform={at(args.field)}>
          <g class={key === "abilene-shot" ? "falling" : "popping"}>
            <Cowboy paint={table.paint(args.seat)} />
          </g>
        </g>
      );
    default:
      return null;
  }
}
