import "./peek.css";
import { Icon } from "../art/Icon";
import { message } from "../text";
import type { Table } from "./table";

/** A finger that only brushes the eye shows nothing. */
const HOLD_MS = 200;

interface Props {
  table: Table;
  seat: number;
  /** Says what there is to see, where there is room for more than the eye. */
  caption?: string;
}

/** Shows a seat's secrets for as long as it is held. A key or a screen reader switches them. */
export function Peek({ table, seat, caption }: Props) {
  const { t } = table;
  const isOpen = table.looker === seat && !table.isHolding;
  function press(event: PointerEvent) {
    const isScreenReader = !event.width && !event.height;
    if (!isOpen && !isScreenReader && event.button === 0) hold(table, seat, event.pointerId);
  }
  const label = t(isOpen ? "hide-secrets" : "show-secrets", { seat });
  return (
    <button
      type="button"
      class={caption ? "peek" : "peek icon-button"}
      data-peek={seat}
      data-how={caption || isOpen ? undefined : t("peek-hold")}
      aria-label={caption && !isOpen ? undefined : label}
      onPointerDown={press}
      onClick={() => (isOpen ? table.stopLooking() : table.look(seat, "open"))}
    >
      <Icon name={isOpen ? "eye-off" : "eye"} />
      {!isOpen && caption}
    </button>
  );
}

/** It listens to the window, since the secrets may take the button's place. */
function hold(table: Table, seat: number, finger: number): void {
  const holding = new AbortController();
  const { signal } = holding;
  let hasBegun = false;
  const timer = setTimeout(() => {
    hasBegun = true;
    table.look(seat, "hold");
  }, HOLD_MS);

  function letGo() {
    holding.abort();
    clearTimeout(timer);
    dropTheClick();
    if (hasBegun) table.stopLooking();
    else table.tell(message("peek-how", { seat }));
  }
  for (const type of ["pointerup", "pointercancel"] as const) {
    addEventListener(type, ({ pointerId }) => pointerId === finger && letGo(), { signal });
  }
  addEventListener("blur", letGo, { signal });
  addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
}

/** Letting go is no tap on whatever lies under the finger by then. */
function dropTheClick(): void {
  const waiting = new AbortController();
  const options = { capture: true, signal: waiting.signal };
  function drop(event: MouseEvent) {
    if (event.detail > 0) event.stopPropagation();
    waiting.abort();
  }
  addEventListener("click", drop, options);
  addEventListener("pointerdown", () => waiting.abort(), options);
}
