import type { ComponentChildren } from "preact";

interface Props {
  display: (string | null)[];
  card(id: string): ComponentChildren;
}

/** The places of the open cards. */
export function Slots({ display, card }: Props) {
  return display.map((id, slot) => (
    <div key={slot} class="slot" data-slot={slot}>
      {id && card(id)}
    </div>
  ));
}
