import type { ComponentChildren } from "preact";
import { type Form, fitted, GAP } from "./fitting";
import { useRoom } from "./measuring";

interface Props {
  count: number;
  forms: Form[];
  class?: string;
  children: ComponentChildren;
}

const UNMEASURED = { width: 300, height: 150 };

/** Cards in even rows, as large as the place that the layout gives them allows. */
export function Spread({ count, forms, children, ...rest }: Props) {
  const { box, room = UNMEASURED } = useRoom();
  const { form, columns, em } = fitted(count, forms, room);
  const size = `${Math.floor(em * 20) / 20}px`;
  return (
    <div
      ref={box}
      class={`spread ${form.name} ${rest.class ?? ""}`}
      style={{ "--card": size, "--mini": size, "--across": columns, gap: `${GAP}px` }}
    >
      {children}
    </div>
  );
}
