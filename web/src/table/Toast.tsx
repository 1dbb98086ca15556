import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { bookAt } from "../rulebook/opening";
import { RulesDialog } from "../rulebook/RulesDialog";
import { IconButton } from "../ui/IconButton";
import { isPhone, useShape } from "../ui/shape";
import type { Table } from "./table";
import type { Notice } from "./viewing";

const SHOWN_MS = 4500;
const WITH_A_RULE_MS = 7000;

/** Says why a tap did nothing, and links to the rule behind it. */
export function Toast({ table, notice }: { table: Table; notice?: Notice }) {
  const [hoveredFor, setHoveredFor] = useState<Notice>();
  // On a phone the table moves when this goes, which must not happen under a finger.
  const stays = isPhone(useShape());
  const [focusedFor, setFocusedFor] = useState<Notice>();
  const [reading, setReading] = useState<string>();
  const cameFrom = useRef<Element | null>(null);
  const rule = notice && table.t.ruleOf(notice.reason);
  const isHeld = hoveredFor === notice || focusedFor === notice || reading !== undefined;

  useEffect(() => {
    if (!notice || isHeld || stays) return;
    // The link may be many tabs away, so for a keyboard it stays until the next move.
    if (rule && document.activeElement?.matches(":focus-visible")) return;
    const timer = setTimeout(() => table.tell(), rule ? WITH_A_RULE_MS : SHOWN_MS);
    return () => clearTimeout(timer);
  }, [notice, isHeld, stays]);

  useEffect(() => {
    if (notice) cameFrom.current = document.activeElement;
  }, [notice]);

  // What was said before the game went on is out of date.
  const { version } = table.position;
  const saidAt = useMemo(() => version, [notice]);
  useEffect(() => {
    if (notice && stays && table.isReady && version > saidAt) table.tell();
  }, [version, table.isReady]);

  function closeRules() {
    setReading(undefined);
    table.tell();
    (cameFrom.current as HTMLElement | null)?.focus({ preventScroll: true });
  }

  return (
    <>
      <div class="toast" role="alert">
        {notice && (
          <p
            class="notice"
            onPointerMove={() => setHoveredFor(notice)}
            onPointerLeave={() => setHoveredFor(undefined)}
          >
            <span>{table.t.say(notice.reason)}</span>{" "}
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
            {stays && (
              <IconButton icon="close" label={table.t("close")} onClick={() => table.tell()} />
            )}
          </p>
        )}
      </div>
      {reading && <RulesDialog {...bookAt(table)} rule={reading} onClose={closeRules} />}
    </>
  );
}
