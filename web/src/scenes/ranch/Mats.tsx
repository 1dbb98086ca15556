import type { RanchPlayer } from "../../generated/wire";
import { movesOf } from "../../table/moves";
import { PlayerPanel } from "../../table/PlayerPanel";
import { isOnItsWay, viewOnShow } from "../horses/beats";
import { Card } from "../horses/Card";
import { Boots, Carrots, Points } from "../horses/Counts";
import { cardOf } from "../horses/cards";
import { Friends } from "../horses/Friends";
import { Purse } from "../horses/Purse";
import { Belongings } from "./Belongings";
import { cardNote, wealthFacts } from "./notes";
import { isHandled, type Picking } from "./picking";
import type { RanchTable } from "./table";

interface Props {
  table: RanchTable;
  picking: Picking;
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
export function Mats({ table, picking }: Props) {
  const mats = viewOnShow(table).ranchers.map((rancher, seat) => (
    <Mat key={seat} {...{ table, picking, rancher, seat }} />
  ));
  const first = table.mine[0] ?? 0;
  return (
    <div class="players" data-arrows>
      {[...mats.slice(first), ...mats.slice(0, first)]}
    </div>
  );
}

function Mat({ table, picking, rancher, seat }: Props & { rancher: RanchPlayer; seat: number }) {
  const { t, content } = table;
  const view = viewOnShow(table);

  function card(id: string) {
    const isReady = movesOf(table, `open ${id}`).length > 0;
    const look = isOnItsWay(table, id)
      ? "away"
      : picking.horse === id
        ? "picked"
        : isReady
          ? "ready"
          : undefined;
    return (
      <Card
        key={id}
        {...cardOf(table, id)}
        mini
        look={look}
        note={() => cardNote(table, id)}
        isAMove={isHandled(table, id)}
        onTap={() => picking.tapHorse(id)}
      />
    );
  }

  return (
    <PlayerPanel
      table={table}
      seat={seat}
      hasSecrets={rancher.hand_size > 0}
      summary={
        <Purse table={table} seat={seat} facts={() => wealthFacts(table, seat)}>
          <Wealth table={table} seat={seat} />
        </Purse>
      }
    >
      <div class="collection">
        <Friends groups={rancher.friends} setsScore={content.only_friends_score} card={card} />
      </div>
      <Belongings table={table} rancher={rancher} seat={seat} />
      <p class="small score-parts">
        <b>{t("ranch-table-points-from")}</b>
        {Object.entries(view.score_parts[seat] ?? {}).map(([source, points]) => (
          <span key={source}>
            {t(`ranch-score-${source}`)} <b>{points}</b>
          </span>
        ))}
      </p>
    </PlayerPanel>
  );
}
