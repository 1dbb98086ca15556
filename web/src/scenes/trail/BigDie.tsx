import { Die } from "../../art/Die";
import { Picture } from "../../ui/Picture";
import { painted } from "../../ui/SeatBrand";
import { UnrolledDie } from "./art/UnrolledDie";
import { FigurePicture } from "./Figure";
import type { TrailTable } from "./table";

/** The one big thing to tap, with the rider whose turn it is. */
export function BigDie({ table, onBoard }: { table: TrailTable; onBoard?: boolean }) {
  const { beat, decision, view } = table;
  const rolled = beat?.event.key === "trail-rolled" ? beat.event.args : undefined;
  const isToRoll = decision?.task === "roll" && !view.contest;
  const seat = rolled?.seat ?? (isToRoll ? decision.seat : undefined);
  if (seat === undefined) return null;
  const paint = table.paint(seat);
  const die = (
    <button
      type="button"
      class="big-die"
      style={painted(paint)}
      data-do={rolled ? undefined : "roll"}
      aria-label={table.t("roll")}
      onClick={() => table.tap("roll")}
    >
      <FigurePicture table={table} seat={seat} />
      <Picture key={!rolled} box={52} class={rolled ? "tumbling" : "wobbling"}>
        {rolled ? <Die value={rolled.die} paint={paint} /> : <UnrolledDie paint={paint} />}
      </Picture>
    </button>
  );
  return onBoard ? <div class="overlay">{die}</div> : die;
}
