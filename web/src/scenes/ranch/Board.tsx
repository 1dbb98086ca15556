import { useMemo } from "preact/hooks";
import { Arrows } from "../../advice/Arrows";
import { PAINTS } from "../../art/palette";
import { hexagon, translated } from "../../board/geometry";
import { Hotspot } from "../../board/Hotspot";
import { ZoomBoard } from "../../board/ZoomBoard";
import { movesOf } from "../../table/moves";
import { Horses } from "./Horses";
import { Ground, Hex, Rim } from "./Land";
import { boxAround, filledTo, type LaidHex, layOut, onTheMap, RADIUS, tryOut } from "./layout";
import { useRatio, useRoom } from "./measuring";
import { movesOnto, type Parts, type Picking, placing } from "./picking";
import type { RanchMove, RanchTable } from "./table";

/** A free place is tapped anywhere that its tile would lie. */
const OUTLINE = hexagon(RADIUS * 2.2);
const RING = hexagon(RADIUS + 10);
/** The pixels to a unit at which a third of a hex, which is 48 units across, is 24 px. */
const LEAST_SCALE = 0.5;

/** The land that a turn on this device is about: its player's own, and what is within reach. */
function closeUpOf(table: RanchTable, picking: Picking, hexes: LaidHex[]) {
  const { current_turn: turn, gift, phase, placing } = table.view;
  const settler = phase === "set_up" ? table.decision?.seat : undefined;
  const seat = gift?.seat ?? turn?.seat ?? (placing ? undefined : settler);
  if (seat === undefined || !table.mine.includes(seat)) return undefined;
  const matters = ({ id, owner }: LaidHex) =>
    owner === seat || id in (turn?.costs ?? {}) || movesOnto(table, picking, id).length > 0;
  const points = hexes.filter(matters).map((hex) => hex.at);
  return points.length ? boxAround(points, { x: RADIUS, y: RADIUS }) : undefined;
}

/** The board with everybody's ranch on it. */
export function Board({ table, picking }: Parts) {
  const { t, view, content } = table;
  const { box: stage, room } = useRoom();
  const ratio = useRatio(room, view.phase === "set_up" && content.bonus_cards.length > 0);
  const hexes = layOut(view, ratio);

  const advised = table.advice?.move.details;
  const tried = placing(table, picking)?.details ?? advised;
  const tile = view.tiles.find((each) => each.letter === tried?.tile);
  const possible = tile
    ? movesOf(table, "place").flatMap((m) => tryOut(tile, m.details.hexes))
    : [];
  const onTrial = tile && tried?.hexes ? tryOut(tile, tried.hexes) : [];
  const played = table.advice?.played?.move.details.hexes;
  const asPlayed = tile && played ? tryOut(tile, played) : [];
  const points = [...hexes, ...possible, ...onTrial, ...asPlayed].map((hex) => hex.at);
  const box = filledTo(ratio, boxAround([{ x: 0, y: 0 }, ...points]));
  const way = ({ details: { origin, to } }: RanchMove) =>
    [origin, to].flatMap((id) => hexes.find((hex) => hex.id === id)?.at ?? []);

  const draw = (hex: LaidHex) => (
    <Hex
      key={hex.id}
      hex={hex}
      paint={table.paint(hex.owner ?? -1)}
      isContested={content.has_joined_map}
    />
  );
  const size = Object.values(box).join();
  const print = useMemo(
    () => (
      <>
        <Ground box={box} clearOf={points} />
        {view.tiles
          .filter(({ joined }) => !joined)
          .map(({ letter, dealt_to }) => (
            <Rim
              key={letter}
              hexes={hexes.filter((hex) => hex.id.startsWith(letter))}
              colour={PAINTS[table.paint(dealt_to)].main}
            />
          ))}
        {hexes.map(draw)}
      </>
    ),
    [size, hexes.map((hex) => [hex.id, hex.owner, hex.x, hex.y]).join()],
  );

  return (
    <div ref={stage} class="stage">
      <ZoomBoard
        key={size}
        box={box}
        label={t("ranch-table-ranches")}
        print={print}
        leastScale={LEAST_SCALE}
        closeUp={closeUpOf(table, picking, hexes)}
      >
        {tile ? (
          <Places table={table} picking={picking} />
        ) : (
          <Horses {...{ table, picking, hexes }} />
        )}
        <Arrows advice={table.advice} way={way} />
        <g class="tried">
          <Rim hexes={asPlayed} colour="var(--played)" />
          {asPlayed.map(draw)}
        </g>
        <g class="tried">
          <Rim
            hexes={onTrial}
            colour={JSON.stringify(tried) === JSON.stringify(advised) ? "var(--advice)" : "#ffe94d"}
          />
          {onTrial.map(draw)}
        </g>
      </ZoomBoard>
    </div>
  );
}

/** The free places for a tile. A second tap on the chosen one turns the tile. */
function Places({ table, picking }: Parts) {
  const { place, rotation, pick } = picking;
  return (
    <g>
      {table.view.placing?.places.map((point, index) => (
        <g key={index} transform={translated(onTheMap(point))}>
          <polygon class="glow" points={RING} />
          <path class="plus" d="M-20 0H20M0-20V20" />
          <Hotspot
            points={OUTLINE}
            transform=""
            name={`${point.x} ${point.y}`}
            label={table.t("ranch-table-place-here", { number: index + 1 })}
            note={() => ({
              title: table.t("ranch-table-place-here", { number: index + 1 }),
              facts: [table.t("ranch-note-place")],
            })}
            isLive
            isPicked={index === place}
            onTap={() => pick(index === place ? { rotation: rotation + 1 } : { place: index })}
          />
        </g>
      ))}
    </g>
  );
}
