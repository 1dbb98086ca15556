/** What bonus cards and employees have in common: a picture, a name, and what it does. */

import type { ComponentChildren } from "preact";
import { Icon } from "../../art/Icon";
import type { RanchBonusCard, RanchEmployee } from "../../generated/wire";
import { explained, type Note } from "../../notes/notes";
import { movesOf, whyNot } from "../../table/moves";
import type { Text } from "../../text";
import { Picture } from "../../ui/Picture";
import { Employee } from "./art/Employee";
import { BonusPicture, type Effect } from "./art/Markers";
import type { Parts } from "./picking";
import type { RanchTable } from "./table";

export type RanchAbility = Omit<RanchBonusCard, "id">;

export const bonusCard = (table: RanchTable, id: string) =>
  table.content.bonus_cards.find((card) => card.id === id) as RanchBonusCard;

export const employeeOf = (table: RanchTable, id: string) =>
  table.content.employees.find((each) => each.id === id) as RanchEmployee;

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

interface Props extends Parts {
  ability: RanchAbility;
  /** How the notation begins of the moves that a tap stands for. */
  start: string;
  picture: ComponentChildren;
  note(): Note;
  children?: ComponentChildren;
}

/** It glows only if it is free and of use. Where room is short, its gist stands for its text. */
export function Ability({ table, picking, ability, start, picture, note, children }: Props) {
  const { t } = table;
  const { effect, amount } = ability;
  const moves = movesOf(table, start);
  const isOpen = moves.length > 0;
  const isHandOpened = table.content.has_bonus_hands && table.looker !== undefined;
  const isInDoubt = isOpen && moves.every(({ details }) => details.doubt);
  const isFree = moves.every(({ details }) => details.other === undefined);
  const open = isInDoubt ? "doubtful" : isFree ? "ready" : "for-hire";
  const look = isOpen ? open : whyNot(table, start) && "barred";
  return (
    <button
      type="button"
      class={`ability ${look ?? ""}`}
      data-action={start}
      data-ready={isOpen || undefined}
      data-start={(isOpen && isHandOpened) || undefined}
      onClick={() => look && picking.attempt(start)}
      {...explained(note, isOpen)}
    >
      {picture}
      <span class="wording">
        <strong>{t("horses-name", { horse: ability.name })}</strong>
        <span class="gist" aria-hidden="true">
          {t("ranch-gist", { effect, amount })}
        </span>
        <span class="effect">{t.say(ability.text)}</span>{" "}
        {ability.requirement && <em>{t.say(ability.requirement.text)}</em>}
      </span>
      {isInDoubt && <Icon name="warning" />}
      {children}
      {isOpen && <span class="unseen">{t("horses-card-ready")}</span>}
    </button>
  );
}
