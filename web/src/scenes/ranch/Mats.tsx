import { Die } from "../../art/Die";
import type { RanchPlayer } from "../../generated/wire";
import { PlayerPanel } from "../../table/PlayerPanel";
import { message } from "../../text";
import { Picture } from "../../ui/Picture";
import { Card } from "../horses/Card";
import { Boots, Carrots, Count, Points } from "../horses/Counts";
import { cardOf, isOnItsWay, viewOnShow } from "../horses/cards";
import { Friends } from "../horses/Friends";
import { bonusCard, EffectPicture } from "./Abilities";
import { Employee } from "./art/Employee";
import { BoardingMarker, BonusCardBack, OwnershipMarker, StartPlayerMarker } from "./art/Markers";
import type { Choosing } from "./choosing";
import { Upgrades } from "./Schedule";
import { movesOf, type RanchTable } from "./table";

interface Props {
  table: RanchTable;
  choosing: Choosing;
}

export function Wealth({ table, seat }: { table: RanchTable; seat: number }) {
  const { ranchers, scores } = viewOnShow(table);
  return (
    <>
      <Carrots count={ranchers[seat]?.carrots ?? 0} /> <Boots count={ranchers[seat]?.boots ?? 0} />{" "}
      <Points count={scores[seat] ?? 0} />
    </>
  );
}

/** Each player's mat, beginning with this device's first seat. */
export function Mats({ table, choosing }: Props) {
  const mats = viewOnShow(table).ranchers.map((rancher, seat) => (
    <Mat key={seat} {...{ table, choosing, rancher, seat }} />
  ));
  const first = table.mine[0] ?? 0;
  return <div class="players">{[...mats.slice(first), ...mats.slice(0, first)]}</div>;
}

function Mat({ table, choosing, rancher, seat }: Props & { rancher: RanchPlayer; seat: number }) {
  const { t, content } = table;
  const view = viewOnShow(table);

  function card(id: string) {
    const isReady = movesOf(table, `open ${id}`).length > 0;
    const look = isOnItsWay(table, id)
      ? "away"
      : choosing.horse === id
        ? "picked"
        : isReady
          ? "ready"
          : undefined;
    return (
      <Card key={id} {...cardOf(table, id)} mini look={look} onTap={() => choosing.tapHorse(id)} />
    );
  }

  return (
    <PlayerPanel
      table={table}
      seat={seat}
      hasSecrets={rancher.hand_size > 0}
      summary={
        <span class="chip" data-purse={seat}>
          <Wealth table={table} seat={seat} />
        </span>
      }
    >
      <div class="collection">
        <Friends groups={rancher.friends} setsScore={content.only_friends_score} card={card} />
      </div>
      <Belongings table={table} rancher={rancher} seat={seat} />
      <p class="small score-parts">
        {Object.entries(view.score_parts[seat] ?? {}).map(([source, points]) => (
          <span key={source}>
            {t(`ranch-score-${source}`)} <b>{points}</b>
          </span>
        ))}
      </p>
    </PlayerPanel>
  );
}

/** The markers and small cards on a mat, and what is in force this turn. */
function Belongings({
  table,
  rancher,
  seat,
}: {
  table: RanchTable;
  rancher: RanchPlayer;
  seat: number;
}) {
  const { t, content } = table;
  const view = viewOnShow(table);
  const paint = table.paint(seat);
  const turn = view.current_turn?.seat === seat ? view.current_turn : undefined;
  const employee = content.employees.find((each) => each.id === rancher.employee);
  const count = (key: string, count: number) => ({
    count,
    label: t(`ranch-table-${key}`, { count }),
  });
  return (
    <div class="belongings">
      {view.start_player === seat && (
        <Picture box={32} label={t("ranch-label-start-player")}>
          <StartPlayerMarker />
        </Picture>
      )}
      {employee && (
        <Picture box={96} label={t("horses-name", { horse: employee.name })}>
          <Employee role={employee.id} />
        </Picture>
      )}
      {content.has_joined_map && (
        <>
          <Count {...count("flags", rancher.ownership_markers)}>
            <OwnershipMarker paint={paint} />
          </Count>
          <Count {...count("buckets", rancher.boarding_markers)}>
            <BoardingMarker paint={paint} />
          </Count>
          <Upgrades count={rancher.upgrade_markers} />
        </>
      )}
      {content.has_bonus_hands && (
        <Count {...count("cards-in-hand", rancher.hand_size)}>
          <g transform="scale(0.16)">
            <BonusCardBack />
          </g>
        </Count>
      )}
      {rancher.extra_dice > 0 && (
        <Count {...count("extra-dice", rancher.extra_dice)}>
          <g transform="scale(0.6)">
            <Die value={1} paint={paint} />
          </g>
        </Count>
      )}
      {rancher.played.map((id) => {
        const { name, text, effect } = bonusCard(table, id);
        const about = message("ranch-table-played", { name, text: t.say(text) });
        return (
          <button
            key={id}
            type="button"
            class="played"
            aria-label={t.say(about)}
            title={t.say(about)}
            onClick={() => table.tell(about)}
          >
            <EffectPicture effect={effect} />
          </button>
        );
      })}
      {turn && (
        <span class={turn.main_actions ? "chip open" : "chip"}>
          {t("ranch-table-main-actions", { count: turn.main_actions })}
        </span>
      )}
      {!!turn?.buy_discount && (
        <span class="chip open">{t("ranch-table-buy-discount", { count: turn.buy_discount })}</span>
      )}
      {!!turn?.unlock_discount && (
        <span class="chip open">
          {t("ranch-table-unlock-discount", { count: turn.unlock_discount })}
        </span>
      )}
    </div>
  );
}
