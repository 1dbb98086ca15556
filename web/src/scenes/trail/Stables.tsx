import { Marker } from "../../notes/Marker";
import { PlayerPanel } from "../../table/PlayerPanel";
import { Picture } from "../../ui/Picture";
import { painted } from "../../ui/SeatBrand";
import { Trophy } from "../horses/art/Goods";
import { viewOnShow } from "../horses/beats";
import { Card } from "../horses/Card";
import { Carrots, Points } from "../horses/Counts";
import { cardOf } from "../horses/cards";
import { Friends } from "../horses/Friends";
import { Purse } from "../horses/Purse";
import { FigurePicture } from "./Figure";
import { wealthFacts } from "./notes";
import { TableCard } from "./TableCard";
import type { TrailTable } from "./table";

/** Each player's goods, score and collection. In Junior the row of horses is the score. */
export function Stables({ table }: { table: TrailTable }) {
  const { t, content } = table;
  const view = viewOnShow(table);
  const card = (id: string) => <TableCard key={id} table={table} id={id} mini />;
  const backMovesNote = (count: number, missesTurn: boolean) => ({
    title: t("trail-back-moves", { count }),
    facts: [t("trail-note-back-moves"), missesTurn && t("trail-note-misses-turn")],
  });
  return (
    <div class="players" data-arrows>
      {view.riders.map((rider, seat) => (
        <PlayerPanel
          key={seat}
          table={table}
          seat={seat}
          summary={
            !content.for_small_children && (
              <Purse table={table} seat={seat} facts={() => wealthFacts(table, seat)}>
                <Carrots count={rider.carrots} /> <Points count={view.scores[seat] ?? 0} />
              </Purse>
            )
          }
        >
          <div class="collection">
            <FigurePicture table={table} seat={seat} />
            {content.for_small_children ? (
              rider.horses.map(card)
            ) : (
              <Friends groups={rider.friends} setsScore={"friends" in content.points} card={card} />
            )}
            {rider.horses.length === 0 && <span class="small">{t("trail-no-horses")}</span>}
          </div>
          {!content.for_small_children && (
            <Marker class="small" note={() => backMovesNote(rider.back_moves, rider.misses_turn)}>
              {t("trail-back-moves", { count: rider.back_moves })}
              {rider.misses_turn && <strong> · {t("trail-misses-turn")}</strong>}
            </Marker>
          )}
        </PlayerPanel>
      ))}
    </div>
  );
}

/** Junior's result: a row of horses for each rider, so the longest row wins. */
export function RowsOfHorses({ table }: { table: TrailTable }) {
  const { view, info } = table;
  const longest = Math.max(...view.riders.map((rider) => rider.horses.length), 5);
  return (
    <ul class="rows-of-horses" style={{ "--longest": longest }}>
      {view.riders.map((rider, seat) => (
        <li key={seat} style={painted(table.paint(seat))} data-total={seat}>
          <FigurePicture table={table} seat={seat} />
          <strong>
            {view.winners.includes(seat) && (
              <Picture box={32} class="cup popping">
                <Trophy />
              </Picture>
            )}{" "}
            {info.seats[seat]?.name}
          </strong>
          <b>{rider.horses.length}</b>
          <div>
            {rider.horses.map((id) => (
              <Card key={id} {...cardOf(table, id)} mini plain />
            ))}
          </div>
        </li>
      ))}
    </ul>
  );
}
