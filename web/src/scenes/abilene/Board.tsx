import { useMemo, useState } from "preact/hooks";
import { Die } from "../../art/Die";
import { ZoomBoard } from "../../table/ZoomBoard";
import { Landscape } from "./art/Landscape";
import { type AbileneTable, factsOf, kindOf } from "./beats";
import { at, BOARD, FIELDS, hexagon, PASTURES } from "./geometry";
import { Glows, Paths, Targets } from "./Marks";
import { Pieces } from "./Pieces";
import type { Picking } from "./picking";

const OUTLINE = hexagon();

export function Board({ table, picking }: { table: AbileneTable; picking: Picking }) {
  const [pointedAt, pointAt] = useState<string>();
  const owners = PASTURES.map((_, seat) => table.paint(seat));
  const landscape = useMemo(() => <Landscape owners={owners} />, [owners.join()]);
  const isLive = (field: string) => picking.ready.includes(field) || picking.ways.has(field);

  function press(event: KeyboardEvent, field: string) {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    picking.tap(field);
  }

  return (
    <div class="stage">
      <ZoomBoard box={BOARD} label={table.t("abilene-board")} print={landscape}>
        <Glows picking={picking} />
        <Paths picking={picking} pointedAt={pointedAt} />
        <Pieces table={table} picking={picking} />
        <Targets picking={picking} />
        <Throw table={table} />
        {FIELDS.map((field) => (
          // biome-ignore lint/a11y/useSemanticElements: a drawing has no button element
          <polygon
            key={field}
            class={isLive(field) ? "field live" : "field"}
            points={OUTLINE}
            transform={at(field)}
            data-field={field}
            role="button"
            tabindex={isLive(field) ? 0 : -1}
            aria-label={describe(table, field)}
            aria-pressed={picking.picked.includes(field)}
            onClick={() => picking.tap(field)}
            onKeyDown={(event) => press(event, field)}
            onPointerEnter={() => pointAt(field)}
            onFocus={() => pointAt(field)}
          />
        ))}
      </ZoomBoard>
    </div>
  );
}

function describe({ t, view, info }: AbileneTable, field: string): string {
  const herd = view.herds.find((each) => each.field === field);
  const cowboy = view.cowboys.find((each) => each.field === field);
  if (herd) {
    const owner = info.seats[herd.colour]?.name ?? t("abilene-strays");
    return t("abilene-field-herd", { owner, health: herd.health, field });
  }
  if (cowboy) return t("abilene-field-cowboy", { seat: cowboy.seat, field });
  return t(field === "town" ? "abilene-field-town" : "abilene-field-empty", { field });
}

/** The two dice, as they land on the board. */
function Throw({ table: { beat, paint } }: { table: AbileneTable }) {
  if (!beat || kindOf(beat.event) !== "rolled") return null;
  const { seat, first, second } = factsOf(beat.event);
  return (
    <g key={beat.id}>
      {[first, second].map((value, index) => (
        <g key={index} transform={`translate(${index ? 70 : -70} -110) scale(2.3)`}>
          <g class="tumbling">
            <rect x="-26" y="-26" width="52" height="52" rx="13" fill="#fff7e2" />
            <Die value={value} paint={paint(seat)} />
          </g>
        </g>
      ))}
    </g>
  );
}
