/** The employees, each in the colour of whoever employs them, with what their work costs. */

import type { ComponentChildren } from "preact";
import { Icon } from "../../art/Icon";
import type { RanchEmployee } from "../../generated/wire";
import type { Note } from "../../notes/notes";
import { movesOf } from "../../table/moves";
import { Picture } from "../../ui/Picture";
import { painted, SeatBrand } from "../../ui/SeatBrand";
import { Boot, Carrot } from "../horses/art/Goods";
import { Ability, abilityNote } from "./Abilities";
import { Employee } from "./art/Employee";
import { Goods } from "./Goods";
import type { Parts } from "./picking";
import type { RanchMove, RanchTable } from "./table";

/** More mixes of goods than these would not fit on an employee. */
const MOST_SHORTCUTS = 3;

const employerOf = ({ view }: RanchTable, { id }: RanchEmployee) =>
  view.ranchers.findIndex((rancher) => rancher.employee === id);

export const portraitOf = ({ id }: RanchEmployee) => (
  <Picture box={98}>
    <Employee role={id} />
  </Picture>
);

export function employeeNote(table: RanchTable, employee: RanchEmployee): Note {
  const { t, content } = table;
  const seat = employerOf(table, employee);
  const use =
    seat < 0
      ? t("ranch-note-pool")
      : t("ranch-note-employed", { seat, count: content.numbers.borrowing_fee ?? 0 });
  return abilityNote(t, employee, portraitOf(employee), use);
}

/** Once the main action is used, a free employee can be picked together with the end of the turn. */
function swapsOnEnding(table: RanchTable) {
  const [end] = movesOf(table, "end");
  if (!end || end.details.main_actions || table.position.guide) return [];
  return (end.details.sequels ?? []).map((sequel) => ({ end, sequel }));
}

/** A move in one tap, whose button shows all that it costs or brings. */
interface Shortcut {
  move: RanchMove;
  sequel?: string;
  label: string;
  face: ComponentChildren;
}

function shortcutsFor(table: RanchTable, { id, name }: RanchEmployee): Shortcut[] {
  const { t } = table;
  const swap = swapsOnEnding(table).find(({ sequel }) => sequel.employee === id);
  if (swap) {
    const label = t("ranch-table-end-with", { name });
    return [{ move: swap.end, sequel: swap.sequel.action, label, face: t("ranch-table-swap-end") }];
  }
  return movesOf(table, `use ${id}`).flatMap((move): Shortcut[] => {
    const { give, price = 0, other = 0, sequels = [] } = move.details;
    const sure = sequels.length === 1 ? sequels[0]?.action : undefined;
    const label = t("ranch-move-use", { name, give: give ?? "none", price, other });
    if (give) return [{ move, sequel: sure, label, face: <Goods kind={give} count={price} /> }];
    if (sure) return [{ move, sequel: sure, label, face: t("ranch-table-free") }];
    if (sequels.length > MOST_SHORTCUTS) return [];
    return sequels.map(({ action, carrots = 0, boots = 0 }) => ({
      move,
      sequel: action,
      label: `${label}. ${t("ranch-move-goods", { carrots, boots })}`,
      face: <Mix carrots={carrots} boots={boots} />,
    }));
  });
}

function Mix({ carrots, boots }: { carrots: number; boots: number }) {
  return Array.from({ length: carrots + boots }, (_, index) => (
    <Picture key={index} box={32}>
      {index < carrots ? <Carrot /> : <Boot />}
    </Picture>
  ));
}

function Worker({ table, picking, employee }: Parts & { employee: RanchEmployee }) {
  const { t, view, content, decision } = table;
  const employer = employerOf(table, employee);
  const verb = movesOf(table, "hire").length ? "hire" : "use";
  const shortcuts = shortcutsFor(table, employee);
  const user = decision?.seat ?? view.current_turn?.seat;
  const fee = content.numbers.borrowing_fee ?? 0;
  const fees = (
    <>
      <Goods kind="carrots" count={fee} />/<Goods kind="boots" count={fee} />
    </>
  );
  const employed = employer === user ? t("ranch-table-free") : fees;
  const terms = employer < 0 ? t("ranch-table-in-pool") : employed;
  return (
    <div
      class={`worker ${employer < 0 ? "pool" : "employed"} to-${verb}`}
      style={{ ...painted(table.paint(employer)), "--shortcuts": shortcuts.length }}
    >
      <Ability
        {...{ table, picking }}
        ability={employee}
        start={`${verb} ${employee.id}`}
        picture={portraitOf(employee)}
        note={() => employeeNote(table, employee)}
      >
        {employer >= 0 && (
          <SeatBrand paint={table.paint(employer)} label={table.info.seats[employer]?.name} />
        )}
      </Ability>
      <div class={shortcuts.length ? "terms" : "terms printed"}>
        {shortcuts.map(({ move, sequel, label, face }) => (
          <button
            key={`${move.action} ${sequel}`}
            type="button"
            class={employer < 0 ? "primary" : ""}
            data-shortcut={move.action}
            data-sequel={sequel}
            aria-label={label}
            title={label}
            onClick={() => picking.shortcut(move, sequel)}
          >
            {employer < 0 && <Icon name="check" />}
            {face}
          </button>
        ))}
        {!shortcuts.length && terms}
      </div>
    </div>
  );
}

export function Staff({ table, picking }: Parts) {
  return (
    <section class="paper staff" data-arrows>
      <header>
        <h2>{table.t("ranch-label-employees")}</h2>
      </header>
      <div class="abilities">
        {table.content.employees.map((employee) => (
          <Worker key={employee.id} {...{ table, picking, employee }} />
        ))}
      </div>
    </section>
  );
}
