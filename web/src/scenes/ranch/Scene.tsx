import "./parts.css";
import "./ranch.css";
import "./wide.css";
import { useEffect } from "preact/hooks";
import { Log } from "../../table/Log";
import { movesOf } from "../../table/moves";
import { PromptBar } from "../../table/PromptBar";
import { Standings } from "../../table/Standings";
import { soundOf } from "../horses/beats";
import { cardOf } from "../horses/cards";
import { logPicture } from "../horses/pictures";
import type { Scene } from "../scene";
import { BonusCards, Staff } from "./Abilities";
import { advise } from "./advise";
import { Board } from "./Board";
import { beatLength, shows } from "./beats";
import { Controls } from "./Controls";
import { Display } from "./Display";
import { Draft } from "./Draft";
import { Mats, Wealth } from "./Mats";
import { Moments, TurnedUp } from "./Moments";
import { wealthFacts } from "./notes";
import { usePicking } from "./picking";
import { Revealed } from "./Revealed";
import { Schedule } from "./Schedule";
import { subjects } from "./subjects";
import type { RanchTable } from "./table";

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
  const picking = usePicking(table);
  const parts = { table, picking };
  const isRevealed = view.revealed.length > 0;

  const verb = Object.keys(WHERE).find((each) => movesOf(table, each).length) ?? "";
  const focus = picking.horse ? ".stage" : view.turned_up ? ".turned-up" : WHERE[verb];
  useEffect(() => {
    if (focus && table.decision)
      document.querySelector(focus)?.scrollIntoView({ block: "nearest" });
  }, [focus, !table.decision]);

  const { horse } = picking;
  const instruction =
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
      <Display table={table} />
      <Board {...parts} />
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
      <PromptBar
        table={table}
        instruction={instruction}
        step={horse ?? picking.menu}
        soundOf={soundOf}
      >
        <Controls {...parts} />
      </PromptBar>
    </>
  );
}

/** `:has()` could tell these too, but would restyle much of the table with each change in it. */
function layout({ content, info }: RanchTable): string {
  const extras = content.bonus_cards.length ? "with-extras" : "";
  const staff = extras && content.employees.length ? "with-staff" : "";
  return `seats-${info.seats.length} ${extras} ${staff}`;
}

export const scene: Scene<RanchTable> = { Table, layout, advise, subjects, beatLength, shows };
