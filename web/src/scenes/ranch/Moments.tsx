/** What lies on the table for a moment: a question, a new round, a card that is played, or a show. */

import { StageCard } from "../../table/StageCard";
import { ContestCard } from "../horses/ContestCard";
import { BonusCard } from "./BonusCards";
import { Prize } from "./Goods";
import { Menu } from "./Menu";
import { cardNote } from "./notes";
import type { Parts } from "./picking";

export function Moments({ table, picking }: Parts) {
  const { t, view, beat, log } = table;
  const show = view.shows[log.filter((event) => event.key === "horses-show").length - 1];
  return (
    <>
      <ContestCard
        table={table}
        noteOn={(card) => cardNote(table, card)}
        prize={show && <Prize prize={show.prize} />}
      />
      <Menu table={table} picking={picking} />
      {beat?.event.key === "ranch-round" && (
        <StageCard class="moment">
          <h2>{t.say(beat.event)}</h2>
        </StageCard>
      )}
      {beat?.event.key === "ranch-played" && (
        <StageCard class="moment">
          <BonusCard table={table} picking={picking} id={beat.event.args.bonus} />
        </StageCard>
      )}
    </>
  );
}
