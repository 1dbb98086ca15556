/** An option and its value in words. */

import type { OptionInfo } from "../generated/wire";
import type { Text } from "../text";

export type OptionValue = OptionInfo["default"];

function valueText(name: string, value: OptionValue, t: Text): string {
  const key = `option-${name}-${value}`;
  if (typeof value === "number") return String(value);
  return t.has(key) ? t(key) : t(value ? "option-on" : "option-off");
}

export const optionLine = (name: string, value: OptionValue, t: Text) =>
  `${t(`option-${name}`)}: ${valueText(name, value, t)}`;
