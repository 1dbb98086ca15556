import type { ComponentChildren } from "preact";
import { explained, type Note } from "./notes";

interface Props {
  note(): Note;
  class?: string;
  /** Whose money or goods fly to and from here. */
  purse?: number | "bank";
  /** With this, the note takes a long press. */
  onTap?(): void;
  children: ComponentChildren;
}

/** Something on the table that is no move, and explains itself when it is tapped. */
export function Marker({ note, purse, onTap, children, ...rest }: Props) {
  return (
    <button
      type="button"
      class={`marker ${rest.class ?? ""}`}
      data-purse={purse}
      {...explained(note, !!onTap)}
      onClick={onTap}
    >
      {children}
    </button>
  );
}

/** The selector that a `Flight` takes for a marker with this `purse`. */
export const purseOf = (owner: number | "bank") => `[data-purse="${owner}"]`;
