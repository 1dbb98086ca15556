import { StageCard } from "../../table/StageCard";
import { Name } from "../../ui/Name";
import { Picture } from "../../ui/Picture";
import { RolledDie } from "../../ui/RolledDie";
import { Cowboy } from "./art/Cowboy";
import { Revolvers } from "./art/Props";
import { viewOnShow } from "./beats";
import type { AbileneTable } from "./table";

export function DuelCard({ table }: { table: AbileneTable }) {
  const { t, beat, decision } = table;
  const { duel } = viewOnShow(table);
  if (!duel || beat?.event.key === "abilene-rode") return null;
  const rolled = beat?.event.key === "abilene-duel" ? beat.event.args : undefined;

  const side = (seat: number, die: number | undefined, hasLost: boolean) => (
    <div class={hasLost ? "duellist beaten" : "duellist"}>
      <Picture box={74}>
        <Cowboy paint={table.paint(seat)} />
      </Picture>
      <strong>
        <Name>{table.info.seats[seat]?.name}</Name>
      </strong>
      {die !== undefined && (
        <RolledDie key={beat?.id} class="tumbling" value={die} paint={table.paint(seat)} />
      )}
    </div>
  );

  return (
    <StageCard class="duel">
      <h2>{t("abilene-duel-title")}</h2>
      <div class="lot">
        {side(duel.attacker, rolled?.attack, rolled?.result === "lost")}
        <Picture box={66} class="between">
          <Revolvers />
        </Picture>
        {side(duel.defender, rolled?.defence, rolled?.result === "won")}
      </div>
      {decision?.task === "roll" && (
        <button type="button" class="primary" data-do="roll" onClick={() => table.tap("roll")}>
          {t("roll")}
        </button>
      )}
    </StageCard>
  );
}
