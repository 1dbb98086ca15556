import type { TableInfo } from "../generated/wire";
import { type Text, useText } from "../text";

function valueText(name: string, value: TableInfo["options"][string], t: Text): string {
  const key = `option-${name}-${value}`;
  if (typeof value === "number") return String(value);
  return t.has(key) ? t(key) : t(value ? "option-on" : "option-off");
}

/** The table's rule set and its options, above the rulebook. */
export function RulesInForce({ info: { rule_set, options } }: { info: TableInfo }) {
  const t = useText();
  return (
    <details class="fold in-force">
      <summary>
        {rule_set ? t("rules-in-force", { name: t(`rule-set-${rule_set}`) }) : t("options")}
      </summary>
      {rule_set && rule_set !== "own" && <p>{t(`rule-set-${rule_set}-about`)}</p>}
      <ul class="small">
        {Object.entries(options).map(([name, value]) => (
          <li key={name}>
            {t(`option-${name}`)}: <strong>{valueText(name, value, t)}</strong>
          </li>
        ))}
      </ul>
    </details>
  );
}
