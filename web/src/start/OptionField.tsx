import type { OptionInfo } from "../generated/wire";
import { useText } from "../text";
import { Tick } from "../ui/Tick";
import type { OptionValue } from "./options";

interface Props {
  option: OptionInfo;
  value: OptionValue;
  onChange(value: OptionValue): void;
}

/** Each option is a tick or a list, so no value can be entered that the game would refuse. */
export function OptionField({ option, value, onChange }: Props) {
  const t = useText();
  const label = t(`option-${option.name}`);
  if (typeof value === "boolean" && option.choices.length === 0) {
    return <Tick label={label} name={option.name} value={value} onChange={onChange} />;
  }
  const [lowest = 0, highest = -1] = option.limits ?? [];
  const numbers = Array.from({ length: highest - lowest + 1 }, (_, step) => lowest + step);
  const isSwitch = typeof option.default === "boolean";
  const values = isSwitch ? [false, ...option.choices, true] : [...numbers, ...option.choices];
  return (
    <label class="option">
      {label}
      <select
        name={option.name}
        value={String(value)}
        onChange={(event) => onChange(values[event.currentTarget.selectedIndex] ?? value)}
      >
        {values.map((each) => (
          <option key={String(each)} value={String(each)}>
            {typeof each === "number" ? each : t(`option-${option.name}-${each}`)}
          </option>
        ))}
      </select>
    </label>
  );
}
