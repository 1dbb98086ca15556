import { useMemo } from "preact/hooks";
import { Arrow } from "../../advice/Arrow";
import { PAINTS } from "../../art/palette";
import { Hotspot } from "../../table/Hotspot";
import { hexagon } from "../../table/hexagon";
import { translated } from "../../table/motion";
import { Pointer } from "../../table/Pointer";
import { ZoomBoard } from "../../table/ZoomBoard";
import { message } from "../../text";
import { nameOf } from "../horses/Card";
import { cardOf } from "../horses/cards";
import { type Choosing, isHandled, movesOnto } from "./choosing";
import { Figure, Ground, Hex, Rim, shareOf, spotsOn } from "./Land";
import { boxAround, type LaidHex, layOut, onTheMap, RADIUS, tryOut } from "./layout";
import { figureNote, hexLabel, hexNote } from "./notes";
import { movesOf, type RanchTable, reasonOf } from "./table";

const OUTLINE = hexagon(RADIUS);
const RING = hexagon(RADIUS - 5);
/** The pixels to a unit at which a third of a hex, which is 48 units across, is 24 px. */
const LEAST_SCALE = 0.5;

interface Props {
  table: RanchTable;
  choosing: Choosing;
}

/** The `place` move that the player has set up by tapping a place and turning the tile. */
export function placing(table: RanchTable, { place, rotation }: Choosing) {
  const { places = [], rotations = [] } = table.view.placing ?? {};
  const turned = rotations[rotation % rotations.length];
  return movesOf(table, `place ${places[place]?.x} ${places[place]?.y} ${turned}`)[0];
}

/** The land that a turn on this device is about: its player's own, and what is within reach. */
function closeUpOf(table: RanchTable, choosing: Choosing, hexes: LaidHex[]) {
  const { current_turn: turn, gift } = table.view;
  const seat = gift?.seat ?? turn?.seat;
  if (seat === undefined || !table.mine.includes(seat)) return undefined;
  const matters = ({ id, owner }: LaidHex) =>
    owner === seat || id in (turn?.costs ?? {}) || movesOnto(table, choosing, id).length > 0;
  const points = hexes.filter(matters).map((hex) => hex.at);
  return boxAround(points, { x: RADIUS, y: RADIUS });
}

/** The board with everybody's ranch on it. */
export function Ranches({ table, choosing }: Props) {
  const { t, view, content } = table;
  const hexes = layOut(view);

  const advised = table.advice?.move.details;
  const tried = placing(table, choosing)?.details ?? advised;
  const tile = view.tiles.find((each) => each.letter === tried?.tile);
  const coordinates = (details = tried) => details?.hexes as Record<string, number[]>;
  const possible = tile
    ? movesOf(table, "place").flatMap((m) => tryOut(tile, coordinates(m.details)))
    : [];
  const onTrial = tile ? tryOut(tile, coordinates()) : [];
  const points = [...hexes, ...possible, ...onTrial].map((hex) => hex.at);
  const box = boxAround([{ x: 0, y: 0 }, ...points]);
  const way = [advised?.origin, advised?.to].flatMap(
    (id) => hexes.find((hex) => hex.id === id)?.at ?? [],
  );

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
    <div class="stage">
      <ZoomBoard
        key={size}
        box={box}
        label={t("ranch-table-ranches")}
        print={print}
        leastScale={LEAST_SCALE}
        closeUp={closeUpOf(table, choosing, hexes)}
      >
        {tile ? (
          <Places table={table} choosing={choosing} />
        ) : (
          <Living {...{ table, choosing, hexes }} />
        )}
        <Arrow path={way} />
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
function Places({ table, choosing }: Props) {
  const { place, rotation, pick } = choosing;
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

/** The horses on the land, and what can be tapped there. */
function Living({ table, choosing, hexes }: Props & { hexes: LaidHex[] }) {
  const { t } = table;
  const { horse } = choosing;
  const isLive = (hex: LaidHex) => movesOnto(table, choosing, hex.id).length > 0;
  const figures = hexes
    .flatMap((hex) =>
      spotsOn(hex).flatMap((spot, place) =>
        hex.horses[place] ? { ...hex.horses[place], hex, spot, place } : [],
      ),
    )
    .sort((a, b) => a.card.localeCompare(b.card));

  function tapHex(hex: LaidHex) {
    const [move] = movesOnto(table, choosing, hex.id);
    if (move?.action.startsWith("unlock")) choosing.attempt(`unlock ${hex.id}`);
    else if (move) table.act(move.action);
    else if (horse) {
      const isOwn = hex.owner === table.decision?.seat;
      const why = reasonOf(table, `${isOwn ? "move" : "board"} ${horse}`);
      table.tell(why ?? message("ranch-table-not-there"));
    } else {
      const isFree = hex.owner === null && hex.kind !== "pond";
      table.tell(isFree ? reasonOf(table, `claim ${hex.id}`, `unlock ${hex.id}`) : undefined);
    }
  }

  return (
    <g>
      {hexes.filter(isLive).map((hex) => (
        <g key={hex.id} transform={translated(hex.at)}>
          <polygon class="glow ring" points={OUTLINE} />
          <g transform="translate(30 -26) scale(0.7) rotate(30)">
            <Pointer y={0} />
          </g>
        </g>
      ))}
      <g>
        {figures.map(({ card, seat, boarded, spot }) => (
          <Figure
            key={card}
            terrain={cardOf(table, card).horse.terrain}
            spot={spot}
            isPicked={card === horse}
            guestOf={boarded ? table.paint(seat) : undefined}
          />
        ))}
      </g>
      {hexes.map((hex) => (
        <Hotspot
          key={hex.id}
          points={OUTLINE}
          transform={translated(hex.at)}
          name={hex.id}
          label={hexLabel(table, hex)}
          note={() => hexNote(table, hex)}
          isLive={isLive(hex)}
          isAimedAt={!!horse}
          isStart={!!horse && isLive(hex)}
          layer={!isLive(hex) && hex.horses.length > 0 ? "covered" : undefined}
          onTap={() => tapHex(hex)}
        />
      ))}
      {/* On a hex that is a target, a figure must not catch the tap. */}
      {figures
        .filter(({ hex }) => !isLive(hex))
        .map(({ card, hex, place }) => (
          <Hotspot
            key={card}
            points={shareOf(hex, place)}
            transform={translated(hex.at)}
            name={`horse ${card}`}
            label={`${nameOf(cardOf(table, card).horse, t)}. ${hexLabel(table, hex)}`}
            layer={hex.horses.length > 1 ? "part" : undefined}
            note={() => figureNote(table, hex, card)}
            isAimedAt={!!horse}
            isLive={isHandled(table, card)}
            isPicked={card === horse}
            onTap={() => (horse && !isHandled(table, card) ? tapHex(hex) : choosing.tapHorse(card))}
          />
        ))}
    </g>
  );
}
