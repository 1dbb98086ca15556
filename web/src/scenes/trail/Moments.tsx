/** What lies on the board for a moment: the die, a contest, or the horses to swap. */

import { Die } from "../../art/Die";
import { Picture } from "../../ui/Picture";
import { painted } from "../../ui/SeatBrand";
import { CardBack } from "../horses/art/CardBack";
import { ContestCard } from "../horses/ContestCard";
import { Carrots } from "../horses/Counts";
import { cardOf } from "../horses/cards";
import { FieldPicture } from "./art/FieldPicture";
import type { TrailTable } from "./beats";
import { FigurePicture } from "./Figure";
import { cardNote } from "./notes";
import { TableCard } from "./TableCard";

export function Moments({ table }: { table: TrailTable }) {
  const prize = table.before.prize ?? table.view.prize;
  return (
    <>
      <BigDie table={table} />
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

/** The one big thing to tap, with the rider whose turn it is. */
function BigDie({ table }: { table: TrailTable }) {
  const { beat, decision, view } = table;
  const rolled = beat?.event.key === "trail-rolled" ? beat.event.args : undefined;
  if (!rolled && (decision?.task !== "roll" || view.contest)) return null;
  const seat = Number(rolled?.seat ?? decision?.seat);
  return (
    <div class="overlay">
      <button
        type="button"
        class="big-die"
        style={painted(table.paint(seat))}
        data-do={rolled ? undefined : "roll"}
        aria-label={table.t("roll")}
        onClick={() => table.tap("roll")}
      >
        <FigurePicture table={table} seat={seat} />
        <Picture key={!rolled} box={52} class={rolled ? "tumbling" : "wobbling"}>
          <Die value={Number(rolled?.die ?? 6)} paint={table.paint(seat)} />
        </Picture>
      </button>
    </div>
  );
}

/** The player's own horses, large and in view, when one of them is to be swapped. */
function Giving({ table }: { table: TrailTable }) {
  const moves = table.decision?.moves.filter((move) => move.action.startsWith("give ")) ?? [];
  if (moves.length === 0) return null;
  return (
    <div class="overlay">
      <section class="paper card giving">
        <Picture box={70}>
          <FieldPicture kind="swap" />
        </Picture>
        <div class="collection" data-arrows>
          {moves.map(({ action, details }) => (
            <TableCard key={action} table={table} id={String(details.card)} mini />
          ))}
        </div>
      </section>
    </div>
  );
}
