import { Die } from "../art/Die";
import type { Paint } from "../art/palette";
import { Picture } from "./Picture";

interface Props {
  value: number;
  paint: Paint;
  class?: string;
}

/** A die that has been rolled, and so has a number to read out. */
export function RolledDie({ value, paint, ...rest }: Props) {
  return (
    <Picture box={50} class={`die ${rest.class ?? ""}`} label={String(value)}>
      <Die value={value} paint={paint} />
    </Picture>
  );
}
