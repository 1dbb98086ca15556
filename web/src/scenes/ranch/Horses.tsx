import { hexagon, translated } from "../../board/geometry";
import { Hotspot } from "../../board/Hotspot";
import { Pointer } from "../../board/Pointer";
import { whyNot } from "../../table/moves";
import { message } from "../../text";
import { nameOf } from "../horses/Card";
import { cardOf } from "../horses/cards";
import { Figure, shareOf, spotsOn } from "./Land";
import { type LaidHex, RADIUS } from "./layout";
import { figureNote, hexLabel, hexNote } from "./notes";
import { isHandled, movesOnto, type Picking } from "./picking";
import type { RanchTable } from "./table";

const OUTLINE = hexagon(RADIUS);

interface Props {
  table: RanchTable;
  picking: Picking;
  hexes: LaidHex[];
}

/** The horses on the land, and what can be tapped there. */
export function Horses({ table, picking, hexes }: Props) {
  const { t } = table;
  const { horse } = picking;
  const isLive = (hex: LaidHex) => movesOnto(table, picking, hex.id).length > 0;
  const figures = hexes
    .flatMap((hex) =>
      spotsOn(hex).flatMap((spot, place) =>
        hex.horses[place] ? { ...hex.horses[place], hex, spot, place } : [],
      ),
    )
    .sort((a, b) => a.card.localeCompare(b.card));

  function tapHex(hex: LaidHex) {
    const [move] = movesOnto(table, picking, hex.id);
    if (move?.action.startsWith("unlock")) picking.attempt(`unlock ${hex.id}`);
    else if (move) table.act(move.action);
    else if (horse) {
      const isOwn = hex.owner === table.decision?.seat;
      const why = whyNot(table, `${isOwn ? "move" : "board"} ${horse}`);
      table.tell(why ?? message("ranch-table-not-there"));
    } else {
      const isFree = hex.owner === null && hex.kind !== "pond";
      table.tell(isFree ? whyNot(table, `claim ${hex.id}`, `unlock ${hex.id}`) : undefined);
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
            onTap={() => (horse && !isHandled(table, card) ? tapHex(hex) : picking.tapHorse(card))}
          />
        ))}
    </g>
  );
}
