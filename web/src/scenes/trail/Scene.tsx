import "./trail.css";
import { Icon } from "../../art/Icon";
import { useSettings } from "../../settings";
import { Speech, speak } from "../../sound/Speech";
import { Log } from "../../table/Log";
import { playOrTell } from "../../table/moves";
import { PromptBar } from "../../table/PromptBar";
import { Standings } from "../../table/Standings";
import { useMedia } from "../../ui/media";
import { Picture } from "../../ui/Picture";
import { RolledDie } from "../../ui/RolledDie";
import { HorseFigure } from "../horses/art/HorseFigure";
import { soundOf, viewOnShow } from "../horses/beats";
import { Carrots, Points } from "../horses/Counts";
import { cardOf } from "../horses/cards";
import { logPicture } from "../horses/pictures";
import type { Scene } from "../scene";
import { advise } from "./advise";
import { BigDie } from "./BigDie";
import { Board } from "./Board";
import { beatLength } from "./beats";
import { Display } from "./Display";
import { useScrollingBack } from "./following";
import { Moments } from "./Moments";
import { wealthFacts } from "./notes";
import { RowsOfHorses, Stables } from "./Stables";
import { subjects } from "./subjects";
import type { TrailTable } from "./table";

const ANSWERS = ["back", "forward", "pay", "wait", "join", "pass"];

function Table({ table }: { table: TrailTable }) {
  const isSpoken = useSettings().speech && table.content.for_small_children;
  const isWide = useMedia("(min-width: 640px) and (orientation: landscape)");
  useScrollingBack(table);
  return (
    <>
      <Standings
        table={table}
        of={(seat) => <Standing table={table} seat={seat} />}
        factsAbout={(seat) => wealthFacts(table, seat)}
      />
      <Board table={table} />
      {isWide && <BigDie table={table} onBoard />}
      <Moments table={table} />
      <Display table={table} />
      <PromptBar
        table={table}
        soundOf={soundOf}
        onNote={(sentences) => isSpoken && speak(sentences, table.t.language)}
      >
        {!isWide && <BigDie table={table} />}
        <Answers table={table} />
        {table.content.for_small_children && <Speech table={table} />}
      </PromptBar>
      <div class="side">
        <Stables table={table} />
        <Log table={table} picture={(event) => logPicture(table, event)} />
      </div>
    </>
  );
}

/** In Junior a score is a row of horses, with its numeral. */
function Standing({ table, seat }: { table: TrailTable; seat: number }) {
  const { riders, scores } = viewOnShow(table);
  const { horses = [], carrots = 0 } = riders[seat] ?? {};
  if (!table.content.for_small_children) {
    return (
      <>
        <Carrots count={carrots} />
        <Points count={scores[seat] ?? 0} />
      </>
    );
  }
  // All rows share one size, so that more horses look like more.
  const most = Math.max(...riders.map((rider) => rider.horses.length), 1);
  const label = table.t("trail-note-horses", { count: horses.length });
  return (
    <span class="string" role="img" aria-label={label}>
      <b>{horses.length}</b>
      <span style={{ "--count": most, "--half": Math.ceil(most / 2) }}>
        {horses.map((id) => (
          <Picture key={id} box={38}>
            <HorseFigure terrain={cardOf(table, id).horse.terrain} />
          </Picture>
        ))}
      </span>
    </span>
  );
}

/** The answers that are neither a card nor the die. */
function Answers({ table }: { table: TrailTable }) {
  const { t, decision, view } = table;
  const moveFor = (action: string) => decision?.moves.find((move) => move.action === action);
  return (
    <>
      {moveFor("forward") && <RolledDie value={view.die ?? 0} paint={table.paint(view.active)} />}
      {ANSWERS.filter((action) => moveFor(action) || decision?.unavailable[action]).map(
        (action) => {
          const price = moveFor(action)?.details.price;
          return (
            <button
              key={action}
              type="button"
              class={["forward", "pay", "join"].includes(action) ? "agree" : ""}
              data-action={action}
              aria-disabled={!moveFor(action)}
              onClick={() => playOrTell(table, action)}
            >
              {action === "pass" && <Icon name="close" />}
              {t(`trail-${action}`)}
              {action === "back" && (
                <small>
                  {t("trail-back-left", { count: view.riders[view.active]?.back_moves ?? 0 })}
                </small>
              )}
              {price !== undefined && <Carrots count={price} />}
            </button>
          );
        },
      )}
    </>
  );
}

export const scene: Scene<TrailTable> = {
  Table,
  advise,
  subjects,
  beatLength,
  result: (table) =>
    table.content.for_small_children ? <RowsOfHorses table={table} /> : undefined,
};
