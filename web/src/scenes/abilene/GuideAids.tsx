/** What the guide speaks of that is too small to point at, or not on the table while it runs. */

import { Icon } from "../../art/Icon";
import type { AbileneSubject } from "../../generated/wire";
import { StageCard } from "../../table/StageCard";
import { message } from "../../text";
import { Picture } from "../../ui/Picture";
import { Herd } from "./art/Herd";
import type { AbileneTable } from "./table";

const isAbout = ({ isReady, position }: AbileneTable, subject: AbileneSubject) =>
  isReady && position.guide?.look.some(({ kind }) => kind === subject);

export function Badges({ table }: { table: AbileneTable }) {
  if (!isAbout(table, "badges")) return null;
  return (
    <StageCard class="badges">
      <div class="lot">
        {(["sick", "healthy"] as const).map((health) => (
          <p key={health}>
            <Picture box={74}>
              <Herd paint={table.paint(table.view.active)} health={health} />
            </Picture>
            <strong>{table.t("abilene-health", { health })}</strong>
          </p>
        ))}
      </div>
    </StageCard>
  );
}

/** The bulb, where it will be once the guide is over. */
export function ComingBulb({ table }: { table: AbileneTable }) {
  if (!isAbout(table, "bulb")) return null;
  return (
    <div class="hint-buttons">
      <button
        type="button"
        class="bulb"
        aria-label={table.t("hint")}
        onClick={() => table.tell(message("guide-read-first"))}
      >
        <Icon name="bulb" />
      </button>
    </div>
  );
}
