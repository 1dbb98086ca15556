import "./celebration.css";
import { PAINTS } from "../../art/palette";
import { Name } from "../../ui/Name";
import { Picture } from "../../ui/Picture";
import { painted } from "../../ui/SeatBrand";
import { Trophy } from "../horses/art/Goods";
import { Card } from "../horses/Card";
import { cardOf } from "../horses/cards";
import { FigurePicture } from "./Figure";
import type { TrailTable } from "./table";

const COLOURS = Object.values(PAINTS).map(({ main }) => main);
/** Steps by the golden ratio spread the pieces evenly, and in no pattern that shows. */
const CONFETTI = Array.from({ length: 36 }, (_, piece) => ({
  left: `${((piece * 0.618) % 1) * 100}%`,
  top: `${((piece * 0.414) % 1) * 90}%`,
  rotate: `${piece * 47}deg`,
  background: COLOURS[piece % COLOURS.length],
  animationDelay: `${-piece * 0.13}s`,
}));

/** Junior's result, with no need to read: the winners hold up the cup, and have the longest row. */
export function Celebration({ table }: { table: TrailTable }) {
  const { view, info } = table;
  const riders = view.riders
    .map(({ horses }, seat) => ({ horses, seat }))
    .sort((a, b) => b.horses.length - a.horses.length);
  const longest = Math.max(riders[0]?.horses.length ?? 0, 5);
  return (
    <div class="celebration">
      <div class="podium" style={{ "--winners": view.winners.length }} aria-hidden="true">
        {CONFETTI.map((style, piece) => (
          <i key={piece} style={style} />
        ))}
        {view.winners.map((seat) => (
          <div key={seat} style={painted(table.paint(seat))} data-winner={seat}>
            <FigurePicture table={table} seat={seat} />
            <Picture box={32} class="cup">
              <Trophy />
            </Picture>
          </div>
        ))}
      </div>
      <ul class="rows-of-horses" style={{ "--longest": longest }}>
        {riders.map(({ horses, seat }) => (
          <li
            key={seat}
            class={view.winners.includes(seat) ? "won" : ""}
            style={painted(table.paint(seat))}
            data-total={seat}
          >
            <FigurePicture table={table} seat={seat} />
            <Name>{info.seats[seat]?.name}</Name>
            <b>{horses.length}</b>
            <div>
              {horses.map((id, place) => (
                <span key={id} style={{ "--place": place }}>
                  <Card {...cardOf(table, id)} mini plain />
                </span>
              ))}
            </div>
          </li>
        ))}
      </ul>
    </div>
  );
}
