import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { deleteTable, listTables, saveDamaged, uploadRecord } from "../api/tables";
import { forget, keysTo } from "../api/tokens";
import { Icon } from "../art/Icon";
import type { TableInfo, TableList } from "../generated/wire";
import { go } from "../navigation";
import { useText } from "../text";
import { Problem, useAttempt } from "../ui/attempt";
import { Dialog } from "../ui/Dialog";
import { FileButton } from "../ui/FileButton";
import { IconButton } from "../ui/IconButton";
import { SeatBrand } from "../ui/SeatBrand";

const REFRESH_MS = 15_000;
const SHOWN_AT_FIRST = 8;

/** The list, kept up to date while the page stands open. A failed refresh leaves it as it is. */
function useTables(): [TableList | undefined, () => Promise<void>] {
  const [list, setList] = useState<TableList>();
  const refresh = () => listTables().then(setList, () => {});
  useEffect(() => {
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    addEventListener("focus", refresh);
    return () => {
      clearInterval(timer);
      removeEventListener("focus", refresh);
    };
  }, []);
  return [list, refresh];
}

function isMyTurn(table: TableInfo, list: TableList): boolean {
  const held = list.access.find((access) => access.table === table.id)?.seat_tokens ?? {};
  const isDue = (seat: number) => seat in held && !table.seats[seat]?.stand_in;
  return !table.damaged && table.waiting_for.some(isDue);
}

/** The list comes after the children, and before them a short way to the games that wait. */
export function SavedGames({ children }: { children: ComponentChildren }) {
  const t = useText();
  const attempt = useAttempt();
  const [list, refresh] = useTables();
  const [doomed, setDoomed] = useState<TableInfo>();
  const [showsAll, setShowsAll] = useState(false);

  const due = list?.tables.filter((table) => isMyTurn(table, list)) ?? [];
  const tables = [...new Set([...due, ...(list?.tables ?? [])])];
  // Bots wait as long as one likes, so only a game with other people calls from the title.
  const calling = due.filter((table) => table.seats.some((seat) => seat.remote)).length;
  useEffect(() => {
    document.title = `${calling ? `▶ ${t("your-turn")} (${calling}) · ` : ""}Ranchtable`;
  }, [calling, t]);

  const isHost = (table: TableInfo) => !!list?.owner || !!keysTo(table.id).host_token;
  async function remove(table: TableInfo) {
    setDoomed(undefined);
    if (isHost(table)) await deleteTable(table.id);
    else forget(table.id);
    await refresh();
  }

  async function open(file: File) {
    const { table } = await uploadRecord(file, t.language);
    const isOver = (await listTables()).tables.find(({ id }) => id === table)?.over;
    go(`/table/${table}${isOver ? "/replay" : ""}`);
  }

  const verb = doomed && isHost(doomed) ? "delete" : "leave";
  const listing = (
    <section class="paper saved">
      <header>
        <h2>{t("saved-games")}</h2>
        <FileButton accept=".json" onFile={(file) => attempt.run(() => open(file))}>
          <Icon name="upload" /> {t("open-record")}
        </FileButton>
      </header>
      <Problem reason={attempt.problem} />
      {list?.tables.length === 0 && <p>{t("no-saved-games")}</p>}
      <ul>
        {tables.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map((table) => (
          <SavedGame
            key={table.id}
            table={table}
            isMyTurn={due.includes(table)}
            isHost={isHost(table)}
            onExport={() => attempt.run(() => saveDamaged(table.id))}
            onRemove={() => setDoomed(table)}
          />
        ))}
      </ul>
      {!showsAll && tables.length > SHOWN_AT_FIRST && (
        <button type="button" onClick={() => setShowsAll(true)}>
          {t("show-all-games", { count: tables.length })}
        </button>
      )}
      {list && !list.owner && <p class="small">{t("owner-hint")}</p>}
      {doomed && (
        <Dialog title={t(`${verb}-question`)} onClose={() => setDoomed(undefined)}>
          <p>{t(`${verb}-warning`)}</p>
          <div class="buttons">
            <button type="button" onClick={() => setDoomed(undefined)}>
              {t("keep")}
            </button>
            <button type="button" class="primary" onClick={() => attempt.run(() => remove(doomed))}>
              {t(verb)}
            </button>
          </div>
        </Dialog>
      )}
    </section>
  );
  return (
    <>
      <div class="buttons continue">
        {due.slice(0, 2).map((table) => (
          <button key={table.id} type="button" onClick={() => go(`/table/${table.id}`)}>
            <mark>{t("your-turn")}</mark>
            <span>
              {t(`mode-${table.mode}`)}{" "}
              <span class="small">{table.seats.map((seat) => seat.name).join(", ")}</span>
            </span>
          </button>
        ))}
      </div>
      {children}
      {listing}
    </>
  );
}

interface Props {
  table: TableInfo;
  isMyTurn: boolean;
  isHost: boolean;
  onExport(): void;
  onRemove(): void;
}

function SavedGame({ table, isMyTurn, isHost, onExport, onRemove }: Props) {
  const t = useText().naming(table.seats.map((seat) => seat.name));
  const when = new Date(table.updated_at).toLocaleString(t.language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const progress = table.damaged ? "saved-damaged" : table.over ? "saved-over" : "saved-turn";
  const isWaiting = !table.damaged && !isMyTurn && table.waiting_for.length > 0;
  return (
    <li data-table={table.id}>
      <div>
        <strong>{table.mode ? t(`mode-${table.mode}`) : t("saved-unknown")}</strong>{" "}
        {isMyTurn && <mark>{t("your-turn")}</mark>}{" "}
        <span class="small">
          {t(progress, { turn: table.turn })} ·{" "}
          {isWaiting && `${t("saved-waiting", { seats: table.waiting_for })} · `}
          {when}
        </span>
        <div class="names">
          {table.seats.map((seat) => (
            <span key={seat.colour}>
              <SeatBrand paint={seat.colour} /> {seat.name}
            </span>
          ))}
        </div>
      </div>
      {table.damaged ? (
        isHost && (
          <button type="button" onClick={onExport}>
            <Icon name="download" /> {t("export")}
          </button>
        )
      ) : (
        <button
          type="button"
          class={isMyTurn ? "agree" : ""}
          onClick={() => go(`/table/${table.id}`)}
        >
          {t(table.over ? "view-result" : "resume")}
        </button>
      )}
      <IconButton icon="trash" label={t(isHost ? "delete" : "leave")} onClick={onRemove} />
    </li>
  );
}
