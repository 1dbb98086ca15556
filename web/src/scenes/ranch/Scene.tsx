import "./ranch.css";
import { useEffect } from "preact/hooks";
import { Log } from "../../table/Log";
import { PromptBar } from "../../table/PromptBar";
import { Standings } from "../../table/Standings";
import { cardOf, soundOf } from "../horses/cards";
import { logPicture } from "../horses/pictures";
import type { Scene } from "../scene";
import { BonusCards, Staff } from "./Abilities";
import { advise } from "./advise";
import { Controls } from "./Controls";
import { useChoosing } from "./choosing";
import { Draft } from "./Draft";
import { Market } from "./Market";
import { Mats, Wealth } from "./Mats";
import { Moments, TurnedUp } from "./Moments";
import { wealthFacts } from "./notes";
import { Ranches } from "./Ranches";
import { Revealed } from "./Revealed";
import { Schedule } from "./Schedule";
import { beatLength, movesOf, type RanchTable } from "./table";

/** For each kind of action, the part of the table that a small screen must scroll to. */
const WHERE: Record<string, string> = {
  keep: ".draft",
  discard: ".draft",
  hire: ".staff",
  place: ".stage",
  claim: ".stage",
  open: ".stage",
  house: ".stage",
  take: ".display",
};

function Table({ table }: { table: RanchTable }) {
  const { view, content } = table;
  const choosing = useChoosing(table);
  const parts = { table, choosing };
  const isRevealed = view.revealed.length > 0;

  const verb = Object.keys(WHERE).find((each) => movesOf(table, each).length) ?? "";
  const focus = choosing.horse ? ".stage" : view.turned_up ? ".turned-up" : WHERE[verb];
  useEffect(() => {
    if (focus && table.decision)
      document.querySelector(focus)?.scrollIntoView({ block: "nearest" });
  }, [focus, !table.decision]);

  const { horse } = choosing;
  const hint =
    horse &&
    table.t("ranch-table-horse-picked", {
      horse: cardOf(table, horse).horse.name,
      moves: movesOf(table, `move ${horse}`, `board ${horse}`).length > 0,
    });

  return (
    <>
      <Standings
        table={table}
        of={(seat) => <Wealth table={table} seat={seat} />}
        factsAbout={(seat) => wealthFacts(table, seat)}
      />
      <Schedule table={table} />
      <Market table={table} />
      <Ranches {...parts} />
      <Moments {...parts} />
      {content.bonus_cards.length > 0 && (
        <div class="extras">
          <Revealed {...parts} />
          {view.draft && !isRevealed && <Draft table={table} draft={view.draft} />}
          {view.turned_up && <TurnedUp table={table} id={view.turned_up} />}
          {!(isRevealed && content.has_bonus_hands) && <BonusCards {...parts} />}
          {content.employees.length > 0 && <Staff {...parts} />}
        </div>
      )}
      <Mats {...parts} />
      <Log table={table} picture={(event) => logPicture(table, event)} />
      <PromptBar table={table} hint={hint} step={horse ?? choosing.menu} soundOf={soundOf}>
        <Controls {...parts} />
      </PromptBar>
    </>
  );
}

export const scene: Scene = {
  Table,
  advise,
  beatLength,
  amount: (score, t) => score.toLocaleString(t.language),
};
