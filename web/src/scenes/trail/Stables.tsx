import { Icon } from "../../art/Icon";
import type { RiderView } from "../../generated/wire";
import { Marker } from "../../notes/Marker";
import { PlayerPanel } from "../../table/PlayerPanel";
import { painted } from "../../ui/SeatBrand";
import { HorseFigure } from "../horses/art/HorseFigure";
import { viewOnShow } from "../horses/beats";
import { Carrots, Count, Points } from "../horses/Counts";
import { Friends } from "../horses/Friends";
import { Purse } from "../horses/Purse";
import { FigurePicture } from "./Figure";
import { wealthFacts } from "./notes";
import { TableCard } from "./TableCard";
import type { TrailTable } from "./table";

interface Props {
  table: TrailTable;
  /** Whether a rider has a plain row, without the name and the goods. */
  inRows?: boolean;
}

/** Each player's goods, score and collection. In Junior the row of horses is the score. */
export function Stables({ table, inRows }: Props) {
  const { riders, scores } = viewOnShow(table);
  const most = Math.max(...riders.map((rider) => rider.horses.length), 1);
  const summary = (seat: number, { carrots, horses }: RiderView) => (
    <Purse table={table} seat={seat} facts={() => wealthFacts(table, seat)}>
      {table.content.for_small_children ? (
        <Count count={horses.length} label={table.t("trail-note-horses", { count: horses.length })}>
          <HorseFigure terrain="red" />
        </Count>
      ) : (
        <>
          <Carrots count={carrots} /> <Points count={scores[seat] ?? 0} />
        </>
      )}
    </Purse>
  );
  return (
    <div class="players" style={{ "--seats": riders.length, "--most": most }} data-arrows>
      {riders.map((rider, seat) =>
        inRows ? (
          <section
            key={seat}
            class="stable"
            style={painted(table.paint(seat))}
            aria-label={table.info.seats[seat]?.name}
            data-seat={seat}
          >
            <Collection {...{ table, seat, rider }} />
          </section>
        ) : (
          <PlayerPanel key={seat} table={table} seat={seat} summary={summary(seat, rider)}>
            <Collection {...{ table, seat, rider }} />
          </PlayerPanel>
        ),
      )}
    </div>
  );
}

function Collection({ table, seat, rider }: { table: TrailTable; seat: number; rider: RiderView }) {
  const { t, content } = table;
  const card = (id: string) => <TableCard key={id} table={table} id={id} mini />;
  const backMoves = t("trail-back-moves", { count: rider.back_moves });
  const note = () => ({
    title: backMoves,
    facts: [t("trail-note-back-moves"), rider.misses_turn && t("trail-note-misses-turn")],
  });
  return (
    <div class="collection">
      {content.for_small_children ? (
        <>
          <FigurePicture table={table} seat={seat} />
          {rider.horses.map(card)}
        </>
      ) : (
        <>
          <Marker class="rider" note={note}>
            <FigurePicture table={table} seat={seat} />
            <span aria-hidden="true">
              <Icon name="undo" /> {rider.back_moves}
            </span>
            <span class="unseen">{backMoves}</span>
          </Marker>
          {rider.misses_turn && <strong class="small">{t("trail-misses-turn")}</strong>}
          <Friends groups={rider.friends} setsScore={"friends" in content.points} card={card} />
        </>
      )}
      {rider.horses.length === 0 && <span class="small">{t("trail-no-horses")}</span>}
    </div>
  );
}
