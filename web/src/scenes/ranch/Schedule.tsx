import type { RanchPrize, RanchShowView } from "../../generated/wire";
import { Marker } from "../../notes/Marker";
import { useText } from "../../text";
import { Picture } from "../../ui/Picture";
import { SeatBrand } from "../../ui/SeatBrand";
import { DisciplineBadge } from "../horses/art/Badges";
import { HorseFigure } from "../horses/art/HorseFigure";
import { viewOnShow } from "../horses/beats";
import { Boots, Carrots, Count } from "../horses/Counts";
import { UpgradeMarker } from "./art/Markers";
import { showNote } from "./notes";
import type { RanchTable } from "./table";

export function Upgrades({ count }: { count: number }) {
  return (
    <Count count={count} label={useText()("ranch-table-upgrades", { count })}>
      <UpgradeMarker />
    </Count>
  );
}

export function Prize({ prize: { carrots, boots, horses, markers } }: { prize: RanchPrize }) {
  const t = useText();
  return (
    <span class="prize">
      {carrots > 0 && <Carrots count={carrots} />}
      {boots > 0 && <Boots count={boots} />}
      {horses > 0 && (
        <Count count={horses} label={t("ranch-table-horses", { count: horses })}>
          <g transform="scale(0.85)">
            <HorseFigure terrain="brown" />
          </g>
        </Count>
      )}
      {markers > 0 && <Upgrades count={markers} />}
    </span>
  );
}

/** Every show of the game, round by round, with its prize and then its winner. */
export function Schedule({ table }: { table: RanchTable }) {
  const { t, content } = table;
  const view = viewOnShow(table);
  const rounds = Array.from({ length: content.numbers.rounds ?? 0 }, (_, index) => index + 1);

  function show(each: RanchShowView) {
    const { id, discipline, prize, status, winner } = each;
    const sport = t(`horses-discipline-${discipline}`);
    return (
      <Marker key={id} class={`show ${status}`} note={() => showNote(table, each)}>
        <Picture box={25} label={sport}>
          <DisciplineBadge discipline={discipline} />
        </Picture>
        {winner === null ? (
          <Prize prize={prize} />
        ) : (
          <SeatBrand paint={table.paint(winner)} label={table.info.seats[winner]?.name} />
        )}
      </Marker>
    );
  }

  return (
    <ol class="schedule" data-arrows aria-label={t("ranch-table-shows")}>
      {rounds.map((round) => (
        <li key={round} class="paper" aria-current={round === view.round}>
          <strong>{t("ranch-label-round", { round })}</strong>
          {view.shows.filter((each) => each.round === round).map(show)}
        </li>
      ))}
    </ol>
  );
}
