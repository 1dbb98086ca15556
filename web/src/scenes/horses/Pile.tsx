import type { ComponentChildren } from "preact";
import { useText } from "../../text";

interface Props {
  name: string;
  label: string;
  count: number;
  /** The art of a card's back. */
  children: ComponentChildren;
  look?: "ready" | "barred";
  tag?: ComponentChildren;
  onTap(): void;
}

/** A face-down pile, with the number of its cards. */
export function Pile({ name, label, count, children, look, tag, onTap }: Props) {
  return (
    <button
      type="button"
      class={`horse-card pile ${count ? "" : "empty"} ${look ?? ""}`}
      data-pile={name}
      aria-label={useText()("horses-pile", { pile: label, count })}
      onClick={onTap}
    >
      <svg viewBox="-70 -98 140 196" aria-hidden="true">
        {children}
      </svg>
      <span class="count">{count}</span>
      {tag && <span class="tag">{tag}</span>}
    </button>
  );
}
