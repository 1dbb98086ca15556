import { useEffect, useState } from "preact/hooks";
import { deleteTable, listTables, reasonOf } from "../api/http";
import type { MessageData, TableInfo, TableList } from "../generated/wire";
import { go } from "../navigation";
import { useText } from "../text";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/IconButton";
import { SeatBrand } from "../ui/SeatBrand";

export function SavedGames() {
  const t = useText();
  const [list, setList] = useState<TableList>();
  const [doomed, setDoomed] = useState<TableInfo>();
  const [problem, setProblem] = useState<MessageData>();

  const complain = (error: unknown) => setProblem(reasonOf(error));
  const refresh = () => listTables().then(setList, complain);
  useEffect(() => void refresh(), []);

  function remove(table: TableInfo) {
    setDoomed(undefined);
    deleteTable(table.id).then(refresh, complain);
  }

  return (
    <section class="paper saved">
      <h2>{t("saved-games")}</h2>
      {problem && (
        <p class="problem" role="alert">
          {t.say(problem)}
        </p>
      )}
      {list?.tables.length === 0 && <p>{t("no-saved-games")}</p>}
      <ul>
        {list?.tables.map((table) => (
          <SavedGame key={table.id} table={table} onDelete={() => setDoomed(table)} />
        ))}
      </ul>
      {list && !list.owner && <p class="small">{t("owner-hint")}</p>}
      {doomed && (
        <Dialog title={t("delete-question")} onClose={() => setDoomed(undefined)}>
          <p>{t("delete-warning")}</p>
          <div class="buttons">
            <button type="button" onClick={() => setDoomed(undefined)}>
              {t("keep")}
            </button>
            <button type="button" class="primary" onClick={() => remove(doomed)}>
              {t("delete")}
            </button>
          </div>
        </Dialog>
      )}
    </section>
  );
}

function SavedGame({ table, onDelete }: { table: TableInfo; onDelete(): void }) {
  const t = useText();
  const when = new Date(table.updated_at).toLocaleString(t.language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const progress = table.over ? "saved-over" : "saved-turn";
  return (
    <li>
      <div>
        <strong>{t(`mode-${table.mode}`) || table.mode}</strong>{" "}
        <span class="small">
          {t(table.damaged ? "saved-damaged" : progress, { turn: table.turn })} · {when}
        </span>
        <div class="names">
          {table.seats.map((seat) => (
            <span key={seat.colour}>
              <SeatBrand paint={seat.colour} /> {seat.name}
            </span>
          ))}
        </div>
      </div>
      {!table.damaged && (
        <button type="button" onClick={() => go(`/table/${table.id}`)}>
          {t(table.over ? "view-result" : "resume")}
        </button>
      )}
      <IconButton icon="trash" label={t("delete")} onClick={onDelete} />
    </li>
  );
}
