/** What lies on the board for a moment: a menu of moves, a card turned up or played, or a show. */

import type { ComponentChildren } from "preact";
import { Icon } from "../../art/Icon";
import { movesOf, playOrTell } from "../../table/moves";
import { StageCard } from "../../table/StageCard";
import { ContestCard } from "../horses/ContestCard";
import { Boots, Carrots } from "../horses/Counts";
import { BonusCard } from "./Abilities";
import { OnOffer } from "./Display";
import { cardNote } from "./notes";
import type { Picking } from "./picking";
import { Prize, Upgrades } from "./Schedule";
import type { RanchMove, RanchTable } from "./table";

interface Props {
  table: RanchTable;
  picking: Picking;
}

export function Moments({ table, picking }: Props) {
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

/** A horse that the scout or the breeder has found. It lies beside the land, which may need room. */
export function TurnedUp({ table, id }: { table: RanchTable; id: string }) {
  return (
    <section class="paper turned-up">
      <h2>{table.t("ranch-label-turned-up")}</h2>
      <OnOffer table={table} id={id} />
    </section>
  );
}

const EXCHANGES = ["carrots", "boots"];
const Goods = ({ kind, count = 0 }: { kind?: string; count?: number }) =>
  kind === "carrots" ? <Carrots count={count} /> : <Boots count={count} />;

/** What a move costs or brings, in pictures. */
function terms({
  details: { carrots, boots, give, price, markers },
}: RanchMove): ComponentChildren {
  if (give) return <Goods kind={give} count={price} />;
  if (markers === undefined) {
    return [
      carrots ? <Carrots key="carrots" count={carrots} /> : null,
      boots ? <Boots key="boots" count={boots} /> : null,
    ];
  }
  return [
    <Boots key="boots" count={price} />,
    markers ? <Upgrades key="markers" count={markers} /> : null,
  ];
}

/** The moves that differ only in the goods that are taken or paid. */
function Menu({ table, picking }: Props) {
  const { t, content } = table;
  const start = movesOf(table, "goods").length ? "goods" : picking.menu;
  if (!start) return null;
  const option = (action: string, children: ComponentChildren) => (
    <button
      key={action}
      type="button"
      data-action={action}
      aria-disabled={!movesOf(table, action).length}
      onClick={() => playOrTell(table, action)}
    >
      {children}
    </button>
  );
  return (
    <StageCard class="moment">
      <h2>{t(`ranch-table-menu-${start.split(" ")[0]}`)}</h2>
      <div class="buttons menu" data-arrows>
        {start === "exchange"
          ? EXCHANGES.map((given, index) =>
              option(
                `exchange ${given}`,
                <>
                  <Goods kind={given} count={content.numbers.exchange_rate} /> <Icon name="swap" />
                  <Goods kind={EXCHANGES[1 - index]} count={1} />
                </>,
              ),
            )
          : movesOf(table, start).map((move) => option(move.action, terms(move)))}
      </div>
      {start !== "goods" && (
        <button type="button" onClick={() => picking.pick({ menu: undefined })}>
          {t("cancel")}
        </button>
      )}
    </StageCard>
  );
}
