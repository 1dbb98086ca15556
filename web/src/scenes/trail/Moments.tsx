/** What lies on the board for a moment: a contest, or the horses to swap. */

import { movesOf } from "../../table/moves";
import { StageCard } from "../../table/StageCard";
import { Picture } from "../../ui/Picture";
import { CardBack } from "../horses/art/CardBack";
import { ContestCard } from "../horses/ContestCard";
import { Carrots } from "../horses/Counts";
import { cardOf } from "../horses/cards";
import { FieldPicture } from "./art/FieldPicture";
import { FigurePicture } from "./Figure";
import { cardNote } from "./notes";
import { TableCard } from "./TableCard";
import type { TrailTable } from "./table";

export function Moments({ table }: { table: TrailTable }) {
  const prize = table.before.prize ?? table.view.prize;
  return (
    <>
      <Giving table={table} />
      <ContestCard
        table={table}
        noteOn={(card) => cardNote(table, cardOf(table, card))}
        figure={(seat) => <FigurePicture table={table} seat={seat} />}
        prize={
          <>
            {prize?.horse && (
              <Picture box={190} label={table.t("trail-score-horses")}>
                <CardBack />
              </Picture>
            )}
            {!!prize?.carrots && <Carrots count={prize.carrots} />}
          </>
        }
      />
    </>
  );
}

/** The player's own horses, large and in view, when one of them is to be swapped. */
function Giving({ table }: { table: TrailTable }) {
  const moves = movesOf(table, "give");
  if (moves.length === 0) return null;
  return (
    <StageCard class="giving">
      <Picture box={70}>
        <FieldPicture kind="swap" />
      </Picture>
      <div class="collection" data-arrows>
        {moves.map(({ action, details }) => (
          <TableCard key={action} table={table} id={details.card} mini />
        ))}
      </div>
    </StageCard>
  );
}
