import { useEffect } from "preact/hooks";
import type { Table } from "./table";
import type { Notice } from "./viewing";

const SHOWN_MS = 4500;

/** Says why a tap did nothing. */
export function Toast({ table, notice }: { table: Table; notice?: Notice }) {
  useEffect(() => {
    const timer = notice && setTimeout(() => table.tell(), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [notice]);
  const rule = notice?.reason.rule;
  return (
    <div class="toast" role="alert">
      {notice && (
        <p>
          {table.t.say(notice.reason)} {rule && <small>{table.t("rule", { rule })}</small>}
        </p>
      )}
    </div>
  );
}
