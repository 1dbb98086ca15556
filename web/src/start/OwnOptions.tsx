import type { ModeInfo } from "../generated/wire";
import { useText } from "../text";
import { optionLine } from "./options";
import { optionsOf, ownOptions, type Plan, withOptions } from "./plan";

interface Props {
  mode: ModeInfo;
  plan: Plan;
  onChange(plan: Plan): void;
}

/** The options that are not as usual at this level, and a way back. */
export function OwnOptions({ mode, plan, onChange }: Props) {
  const t = useText();
  const usual = ownOptions(plan, mode);
  const changed = Object.entries(optionsOf(plan, mode)).filter(([name]) => name in usual);
  if (changed.length === 0) return null;
  return (
    <div class="own-options">
      <ul>
        {changed.map(([name, value]) => (
          <li key={name}>{optionLine(name, value, t)}</li>
        ))}
      </ul>
      <button type="button" onClick={() => onChange(withOptions(plan, mode, usual))}>
        {t("options-reset")}
      </button>
    </div>
  );
}
