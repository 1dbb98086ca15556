import { Icon } from "../../art/Icon";
import { playOrTell } from "../../table/moves";
import { Picture } from "../../ui/Picture";
import { RolledDie } from "../../ui/RolledDie";
import { Carrots } from "../horses/Counts";
import { FieldArt } from "./Countryside";
import type { TrailTable } from "./table";

const ANSWERS = ["back", "forward", "pay", "wait", "join", "pass"];

/** The answers that are neither a card nor the die. */
export function Answers({ table }: { table: TrailTable }) {
  const { t, decision, view, content } = table;
  const moveFor = (action: string) => decision?.moves.find((move) => move.action === action);

  function answer(action: string) {
    const { price, toll, field = -1 } = moveFor(action)?.details ?? {};
    const goal = content.trail[field];
    const remarks = [
      action === "back" &&
        t("trail-back-left", { count: view.riders[view.active]?.back_moves ?? 0 }),
      toll !== undefined && t("trail-toll", { price: toll }),
    ];
    return (
      <button
        key={action}
        type="button"
        class={["forward", "pay", "join"].includes(action) ? "answer agree" : "answer"}
        data-action={action}
        aria-disabled={!moveFor(action)}
        onClick={() => playOrTell(table, action)}
      >
        {action === "pass" && <Icon name="close" />}
        {goal && (
          <Picture box={70} class="goal">
            <FieldArt field={goal} />
          </Picture>
        )}
        <span>
          {t(`trail-${action}`)} <small>{remarks.filter(Boolean).join(" ")}</small>
        </span>
        {price !== undefined && <Carrots count={price} />}
      </button>
    );
  }

  return (
    <>
      {moveFor("forward") && <RolledDie value={view.die ?? 0} paint={table.paint(view.active)} />}
      {ANSWERS.filter((action) => moveFor(action) || decision?.unavailable[action]).map(answer)}
    </>
  );
}
