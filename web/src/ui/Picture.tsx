import type { ComponentChildren } from "preact";

interface Props {
  /** The width and height of the art, which is centred on (0, 0). */
  box: number;
  class?: string;
  /** Without a label the picture is decoration. */
  label?: string;
  children: ComponentChildren;
}

/** A piece of art in running text. It is one em high unless its class says otherwise. */
export function Picture({ box, label, children, ...rest }: Props) {
  return (
    <svg
      class={`picture ${rest.class ?? ""}`}
      viewBox={`${-box / 2} ${-box / 2} ${box} ${box}`}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      {children}
    </svg>
  );
}
