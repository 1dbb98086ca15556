import "./abilene.css";
import { Log } from "../../table/Log";
import { PromptBar } from "../../table/PromptBar";
import type { Scene } from "../scene";
import { advise } from "./advise";
import { Board } from "./Board";
import { beatLength, dollars, needsTap, soundOf } from "./beats";
import { Catch } from "./Catch";
import { Controls } from "./Controls";
import { DuelCard } from "./DuelCard";
import { Badges, ComingBulb } from "./GuideAids";
import { LoanCard } from "./LoanCard";
import { Market } from "./Market";
import { PlayerAid } from "./PlayerAid";
import { sickAction, usePicking } from "./picking";
import { logPicture } from "./pictures";
import { Ranchers } from "./Ranchers";
import { SaleCard } from "./SaleCard";
import { subjects } from "./subjects";
import type { AbileneTable } from "./table";

function Table({ table }: { table: AbileneTable }) {
  const picking = usePicking(table);
  return (
    <>
      <div class="left">
        <Ranchers table={table} />
        <Market table={table} />
        <PlayerAid />
      </div>
      <Board table={table} picking={picking} />
      <PromptBar table={table} step={sickAction(picking)} soundOf={soundOf}>
        <Catch table={table} />
        <Controls table={table} picking={picking} />
        <ComingBulb table={table} />
      </PromptBar>
      <SaleCard table={table} />
      <DuelCard table={table} />
      <LoanCard table={table} />
      <Badges table={table} />
      <Log table={table} picture={(event) => logPicture(table, event)} />
    </>
  );
}

export const scene: Scene<AbileneTable> = {
  Table,
  advise,
  subjects,
  beatLength,
  needsTap,
  amount: dollars,
};
