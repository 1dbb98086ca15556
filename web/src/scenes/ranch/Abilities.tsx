/** Bonus cards and employees: a picture, a name, and what it does. */

import type { ComponentChildren } from "preact";
import type { RanchBonusCard, RanchEmployee } from "../../generated/wire";
import { Marker } from "../../notes/Marker";
import { explained, type Note } from "../../notes/notes";
import { movesOf, whyNot } from "../../table/moves";
import type { Text } from "../../text";
import { Picture } from "../../ui/Picture";
import { SeatBrand } from "../../ui/SeatBrand";
import { Employee } from "./art/Employee";
import { BonusPicture, type Effect } from "./art/Markers";
import { HiddenHand } from "./HiddenHand";
import type { Picking } from "./picking";
import type { RanchTable } from "./table";

/** What bonus cards and employees have in common. */
type RanchAbility = Omit<RanchBonusCard, "id">;

interface Props {
  table: RanchTable;
  picking: Picking;
}

export const bonusCard = (table: RanchTable, id: string) =>
  table.content.bonus_cards.find((card) => card.id === id) as RanchBonusCard;

const EMPLOYEES_OWN_EFFECTS = ["scout", "breeder"] as const;

/** A pack may give a bonus card an employee's effect, and then it shows that employee. */
export function EffectPicture({ effect }: Pick<RanchAbility, "effect">) {
  const role = EMPLOYEES_OWN_EFFECTS.find((each) => each === effect);
  return (
    <Picture box={role ? 96 : 76}>
      {role ? <Employee role={role} /> : <BonusPicture effect={effect as Effect} />}
    </Picture>
  );
}

export function abilityNote(
  t: Text,
  { name, text, requirement }: RanchAbility,
  picture: ComponentChildren,
  use: string,
): Note {
  return {
    title: t("horses-name", { horse: name }),
    picture,
    facts: [t.say(text), requirement && t.say(requirement.text), use],
  };
}

const employerOf = ({ view }: RanchTable, { id }: RanchEmployee) =>
  view.ranchers.findIndex((rancher) => rancher.employee === id);

const portraitOf = ({ id }: RanchEmployee) => (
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

interface AbilityProps extends Props {
  ability: RanchAbility;
  /** How the notation begins of the moves that a tap stands for. */
  start: string;
  picture: ComponentChildren;
  note(): Note;
  children?: ComponentChildren;
}

function Ability({ table, picking, ability, start, picture, note, children }: AbilityProps) {
  const { t } = table;
  const look = movesOf(table, start).length ? "ready" : whyNot(table, start) && "barred";
  return (
    <button
      type="button"
      class={`ability ${look ?? ""}`}
      data-sight="minor"
      data-action={start}
      data-ready={look === "ready" || undefined}
      onClick={() => look && picking.attempt(start)}
      {...explained(note, look === "ready")}
    >
      {picture}
      <span>
        <strong>
          {t("horses-name", { horse: ability.name })} {children}
        </strong>
        {t.say(ability.text)} {ability.requirement && <em>{t.say(ability.requirement.text)}</em>}
      </span>
      {look === "ready" && <span class="unseen">{t("horses-card-ready")}</span>}
    </button>
  );
}

export function BonusCard({ table, picking, id }: Props & { id: string }) {
  const { t, content } = table;
  const card = bonusCard(table, id);
  const picture = <EffectPicture effect={card.effect} />;
  const use = t("ranch-note-bonus", { open: content.has_bonus_display });
  return (
    <Ability
      {...{ table, picking }}
      ability={card}
      start={`play ${id}`}
      picture={picture}
      note={() => abilityNote(t, card, picture, use)}
    />
  );
}

/** The viewer's hand, or the open display. */
export function BonusCards({ table, picking }: Props) {
  const { t, view, content } = table;
  const cards = content.has_bonus_display ? view.bonus_display : view.hand;
  const isHidden = content.has_bonus_hands && table.position.viewer === null;
  const seat = table.position.viewer ?? view.active;
  const hand = table.mine.length === 1 ? "ranch-label-hand" : "ranch-table-hand-of";
  const deck = t("horses-pile", { pile: t("horses-deck"), count: view.bonus_deck });
  const deckNote = () => ({
    title: deck,
    facts: [t("ranch-note-bonus-deck", { open: content.has_bonus_display })],
  });
  return (
    <section class="paper bonus" data-arrows>
      <header>
        <h2>{t(content.has_bonus_display ? "ranch-label-bonus-display" : hand, { seat })}</h2>
        <Marker class="small" note={deckNote}>
          {deck}
        </Marker>
      </header>
      <div class="abilities">
        {cards.map((id) => id && <BonusCard key={id} {...{ table, picking, id }} />)}
      </div>
      {isHidden && <HiddenHand table={table} />}
      {!isHidden && cards.length === 0 && <p class="small">{t("ranch-table-empty-hand")}</p>}
      {movesOf(table, "refresh").length > 0 && (
        <button type="button" data-action="refresh" onClick={() => table.act("refresh")}>
          {t("ranch-action-refresh")}
        </button>
      )}
    </section>
  );
}

/** All employees, each with the brand of whoever employs them. The others are the pool. */
export function Staff({ table, picking }: Props) {
  const { t, content } = table;
  const verb = movesOf(table, "hire").length ? "hire" : "use";
  return (
    <section class="paper staff" data-arrows>
      <header>
        <h2>{t("ranch-label-employees")}</h2>
      </header>
      <div class="abilities">
        {content.employees.map((employee) => {
          const employer = employerOf(table, employee);
          return (
            <Ability
              key={employee.id}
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
          );
        })}
      </div>
    </section>
  );
}
