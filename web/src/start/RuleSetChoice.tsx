import type { ModeInfo } from "../generated/wire";
import { useText } from "../text";
import { Choice } from "../ui/Choice";
import { type Plan, ruleSetOf, withOptions } from "./plan";

interface Props {
  mode: ModeInfo;
  plan: Plan;
  onChange(plan: Plan): void;
}

/** None is chosen while the options amount to no rule set. */
export function RuleSetChoice({ mode, plan, onChange }: Props) {
  const t = useText();
  const chosen = ruleSetOf(plan, mode);
  const optionsIn = (name: string) => mode.rule_sets.find((each) => each.name === name)?.options;
  if (mode.rule_sets.length === 0) return null;
  return (
    <div>
      <Choice
        class="rule-sets"
        legend={t("rule-set")}
        values={mode.rule_sets.map(({ name }) => name)}
        value={chosen ?? ""}
        show={(name) => t(`rule-set-${name}`)}
        onChange={(name) => onChange(withOptions(plan, mode, optionsIn(name) ?? {}))}
      />
      <p class="small">{chosen ? t(`rule-set-${chosen}-about`) : t("rule-set-own-chosen")}</p>
    </div>
  );
}
