/** The table on a small screen: what a turn needs is in view, and the rest is in tabs. */

import { Icon } from "../../art/Icon";
import { logPane } from "../../table/Log";
import { movesOf } from "../../table/moves";
import { Standings } from "../../table/Standings";
import { type Pane, Tabs } from "../../table/Tabs";
import { Picture } from "../../ui/Picture";
import { HorseFigure } from "../horses/art/HorseFigure";
import { logPicture } from "../horses/pictures";
import type { Arrangement } from "./arranging";
import { AreaHex } from "./art/Hexes";
import { BonusCardBack } from "./art/Markers";
import { Board } from "./Board";
import { Deck, Display } from "./Display";
import { Draft } from "./Draft";
import { Helpers } from "./Helpers";
import { Mats, Wealth, Yard } from "./Mats";
import { wealthFacts } from "./notes";
import type { Parts } from "./picking";
import { ComingShows, Schedule } from "./Schedule";
import { portraitOf } from "./Staff";

const HORSE = <HorseFigure terrain="beige" />;
const LAND = <AreaHex terrain="green" />;
const CARD = <BonusCardBack />;

export function Compact({ docked, opening, ...parts }: Parts & Arrangement) {
  const { table } = parts;
  const { t, view, content } = table;
  const isLive = (...verbs: string[]) => movesOf(table, ...verbs).length > 0;
  const [worker] = content.employees;

  const panes: (Pane | false)[] = [
    !!view.draft &&
      !view.revealed.length && {
        name: "draft",
        label: t("ranch-table-draft"),
        sign: <Icon name="swap" />,
        isLive: isLive("keep", "discard"),
        content: <Draft {...parts} draft={view.draft} />,
      },
    !docked.display && {
      name: "display",
      label: t("ranch-tab-display"),
      sign: <Picture box={38}>{HORSE}</Picture>,
      isLive: isLive("buy", "take"),
      content: <Display table={table} />,
    },
    {
      name: "land",
      label: t("ranch-tab-land"),
      sign: <Picture box={122}>{LAND}</Picture>,
      isLive: isLive("unlock", "place", "claim", "open", "house"),
      content: <Board {...parts} />,
    },
    !docked.helpers &&
      content.bonus_cards.length > 0 && {
        name: "helpers",
        label: t(worker ? "ranch-label-employees" : "ranch-table-hands"),
        sign: worker ? portraitOf(worker) : <Picture box={200}>{CARD}</Picture>,
        isLive: isLive("hire"),
        content: <Helpers {...parts} />,
      },
    {
      name: "shows",
      label: t("ranch-tab-shows"),
      sign: <ComingShows table={table} />,
      badge: view.round ? `${view.round}/${content.numbers.rounds}` : undefined,
      content: (
        <>
          <Schedule table={table} />
          <Deck table={table} />
        </>
      ),
    },
    {
      name: "players",
      label: t("ranch-tab-players"),
      sign: <Icon name="people" />,
      content: <Mats {...parts} />,
    },
    logPane({ table, picture: (event) => logPicture(table, event) }),
  ];

  function showMat(seat: number) {
    opening.show(opening.open === "players" ? undefined : "players");
    const mat = document.querySelector(`[data-seat="${seat}"]`);
    requestAnimationFrame(() => mat?.scrollIntoView({ block: "nearest" }));
  }

  const classes = Object.entries(docked).flatMap(([part, is]) => (is ? `with-${part}` : []));
  return (
    <>
      <Standings
        table={table}
        of={(seat) => <Wealth table={table} seat={seat} />}
        factsAbout={(seat) => wealthFacts(table, seat)}
        onTap={showMat}
      />
      <div class={`compact ${classes.join(" ")}`} data-open={opening.open}>
        {docked.display && <Display table={table} />}
        <Tabs table={table} opening={opening} panes={panes} asDrawer />
        {docked.yard && <Yard {...parts} />}
        {docked.helpers && <Helpers {...parts} />}
      </div>
    </>
  );
}
