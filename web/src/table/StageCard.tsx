import type { ComponentChildren } from "preact";

interface Props {
  class: string;
  style?: Record<string, string>;
  children: ComponentChildren;
}

/** A card that lies on the board for a moment. Taps beside it reach the board. */
export function StageCard({ style, children, ...rest }: Props) {
  return (
    <div class="overlay">
      <section class={`paper card ${rest.class}`} style={style}>
        {children}
      </section>
    </div>
  );
}
