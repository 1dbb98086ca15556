import { BonusCards } from "./BonusCards";
import type { Parts } from "./picking";
import { Revealed } from "./Revealed";
import { Staff } from "./Staff";

/** The bonus cards and the employees, as far as the level has them. */
export function Helpers({ table, picking }: Parts) {
  const { view, content } = table;
  const areHandsRevealed = view.revealed.length > 0 && content.has_bonus_hands;
  return (
    <div class="helpers">
      <Revealed {...{ table, picking }} />
      {!areHandsRevealed && <BonusCards {...{ table, picking }} />}
      {content.employees.length > 0 && <Staff {...{ table, picking }} />}
    </div>
  );
}
