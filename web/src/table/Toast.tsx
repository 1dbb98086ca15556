import "./toast.css";
import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { bookAt } from "../rulebook/opening";
import { RulesDialog } from "../rulebook/RulesDialog";
import type { Table } from "./table";
import type { Notice } from "./viewing";

const SHOWN_MS = 4500;
const WITH_A_RULE_MS = 7000;

/** Says why a tap did nothing, and links to the rule behind it. */
export function Toast({ table, notice }: { table: Table; notice?: Notice }) {
  const toast = useRef<HTMLDivElement>(null);
  const isHovered = useHover(toast);
  const [focusedFor, setFocusedFor] = useState<Notice>();
  const [reading, setReading] = useState<string>();
  const cameFrom = useRef<Element | null>(null);
  const rule = notice && table.t.ruleOf(notice.reason);
  const isHeld = isHovered || focusedFor === notice || reading !== undefined;

  useEffect(() => {
    if (!notice || isHeld) return;
    // The link may be many tabs away, so for a keyboard it stays until the next move.
    if (rule && document.activeElement?.matches(":focus-visible")) return;
    const timer = setTimeout(() => table.tell(), rule ? WITH_A_RULE_MS : SHOWN_MS);
    return () => clearTimeout(timer);
  }, [notice, isHeld]);

  useEffect(() => {
    if (notice) cameFrom.current = document.activeElement;
  }, [notice]);

  function closeRules() {
    setReading(undefined);
    table.tell();
    (cameFrom.current as HTMLElement | null)?.focus({ preventScroll: true });
  }

  return (
    <>
      <div ref={toast} class="toast" role="alert">
        {notice && (
          <p>
            {table.t.say(notice.reason)}{" "}
            {rule && (
              <button
                type="button"
                onClick={() => setReading(rule)}
                onFocus={() => setFocusedFor(notice)}
                onBlur={() => setFocusedFor(undefined)}
              >
                <Icon name="book" />
                {table.t("rule", { rule })}
              </button>
            )}
          </p>
        )}
      </div>
      {reading && <RulesDialog {...bookAt(table)} rule={reading} onClose={closeRules} />}
    </>
  );
}

/** Whether the mouse is over an element that lets taps through, and so gets no events itself. */
function useHover(element: RefObject<HTMLElement | null>): boolean {
  const [isHovered, setHovered] = useState(false);
  useEffect(() => {
    function follow({ pointerType, x, y }: PointerEvent) {
      if (pointerType === "touch" || !element.current?.firstChild) return setHovered(false);
      const { left, right, top, bottom } = element.current.getBoundingClientRect();
      setHovered(left <= x && x <= right && top <= y && y <= bottom);
    }
    addEventListener("pointermove", follow);
    return () => removeEventListener("pointermove", follow);
  }, []);
  return isHovered;
}
