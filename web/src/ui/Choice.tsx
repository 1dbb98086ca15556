import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Props<T> {
  legend: string;
  /** Whether the legend is for screen readers only. */
  quiet?: boolean;
  values: readonly T[];
  value: NoInfer<T>;
  show(value: NoInfer<T>): ComponentChildren;
  onChange(value: NoInfer<T>): void;
  class?: string;
}

/** A row of radio buttons that look like tabs. */
export function Choice<T extends string | number>(props: Props<T>) {
  const name = useId();
  return (
    <fieldset class={`choice ${props.class ?? ""}`}>
      <legend class={props.quiet ? "unseen" : ""}>{props.legend}</legend>
      {props.values.map((value) => (
        <label key={value}>
          <input
            type="radio"
            name={name}
            value={value}
            checked={value === props.value}
            onChange={() => props.onChange(value)}
          />
          <span>{props.show(value)}</span>
        </label>
      ))}
    </fieldset>
  );
}
