import type { ComponentChildren } from "preact";
import { explained } from "../../notes/notes";
import { useText } from "../../text";
import { Picture } from "../../ui/Picture";

interface Props {
  name: string;
  label: string;
  count: number;
  /** The art of a card's back. */
  children: ComponentChildren;
  look?: "ready" | "barred";
  tag?: ComponentChildren;
  /** What the pile is for. */
  about: string;
  onTap?(): void;
}

/** A face-down pile, with the number of its cards. */
export function Pile({ name, label, count, children, look, tag, about, onTap }: Props) {
  const title = useText()("horses-pile", { pile: label, count });
  const note = () => ({ title, picture: <Picture box={196}>{children}</Picture>, facts: [about] });
  return (
    <button
      type="button"
      class={`horse-card daylit pile ${count ? "" : "empty"} ${look ?? ""}`}
      data-pile={name}
      data-ready={look === "ready" || undefined}
      {...explained(note, look === "ready")}
      onClick={onTap}
    >
      <svg viewBox="-70 -98 140 196" aria-hidden="true">
        {children}
      </svg>
      <span class="unseen">{label}</span>
      <span class="count">{count}</span>
      {tag && <span class="tag">{tag}</span>}
    </button>
  );
}
