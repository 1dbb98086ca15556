import "./chat.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useServerInfo } from "../api/server";
import { keysTo } from "../api/tokens";
import { Icon } from "../art/Icon";
import type { Note } from "../generated/wire";
import { useBack } from "../navigation";
import { useSettings } from "../settings";
import { recall, remember } from "../storage";
import type { Session } from "../table/session";
import { hasCompany, type Table } from "../table/table";
import { useFollowing } from "../ui/following";
import { IconButton } from "../ui/IconButton";
import { NameField } from "../ui/NameField";
import { painted, SeatBrand } from "../ui/SeatBrand";

interface Props {
  session: Session;
  table: Table;
}

const BUBBLE_MS = 6000;
const TABLES_REMEMBERED = 100;

/** The number of the last note that was read here, which lasts from one visit to the next. */
function useLastRead(table: string): [number, (number: number) => void] {
  const all = () => recall<[string, number][]>("read", []);
  const [read, setRead] = useState(() => new Map(all()).get(table) ?? 0);
  function mark(number: number) {
    const others = all().filter(([id]) => id !== table);
    remember("read", [...others, [table, number]].slice(-TABLES_REMEMBERED));
    setRead(number);
  }
  return [read, mark];
}

/** Chat and announcements. While the panel is closed, a new line pops up for a moment. */
export function Chat({ session, table }: Props) {
  const { t, mine } = table;
  const { notes } = session;
  const [isOpen, setOpen] = useState(false);
  const [read, markRead] = useLastRead(session.id);
  const last = notes.at(-1)?.number ?? 0;
  const [faded, setFaded] = useState(last);
  const isHostsDoing = (note: Note) =>
    hasCompany(table) && ["stood_in", "reissued"].includes(note.kind);
  const isOwn = (note: Note) =>
    note.seat !== null && mine.includes(note.seat) && !isHostsDoing(note);
  const news = notes.filter((note) => note.number > read && !isOwn(note));

  useEffect(() => {
    if (isOpen) markRead(last);
    const timer = setTimeout(() => setFaded(last), BUBBLE_MS);
    return () => clearTimeout(timer);
  }, [last, isOpen]);

  const hasListeners = hasCompany(table) || (session.company?.spectators ?? 0) > 0;
  if (!hasListeners && !isOpen && !news.length) return null;
  const fresh = isOpen ? [] : news.filter((note) => note.number > faded).slice(-3);
  return (
    <>
      <div class="bubbles" aria-live="polite">
        {fresh.map((note) => (
          <Line key={note.number} table={table} note={note} />
        ))}
      </div>
      <span class="badged">
        <IconButton
          icon="chat"
          label={t("chat-button", { count: isOpen ? 0 : news.length })}
          onClick={() => setOpen(!isOpen)}
        />
        {!isOpen && news.length > 0 && <b aria-hidden="true">{news.length}</b>}
      </span>
      {isOpen && <Panel {...{ session, table }} onClose={() => setOpen(false)} />}
    </>
  );
}

function Panel({ session, table, onClose }: Props & { onClose(): void }) {
  const { t, mine, position } = table;
  const { notes } = session;
  const settings = useSettings();
  const server = useServerInfo();
  const [draft, setDraft] = useState("");
  const sent = useRef<string>(undefined);
  const lines = useFollowing(notes);
  const field = useRef<HTMLInputElement>(null);
  const isHost = !!keysTo(session.id).host_token;
  const mayWrite = mine.length > 0 || isHost || !!session.company?.spectators_chat;

  useBack(onClose);
  useLayoutEffect(() => field.current?.focus(), []);
  useLayoutEffect(() => {
    // A draft stays until the table has it, so that a refusal or a dead line loses nothing.
    if (notes.slice(-5).some((note) => note.text === sent.current)) {
      setDraft((now) => (tidy(now) === sent.current ? "" : now));
    }
  }, [notes]);

  function send(event: Event) {
    event.preventDefault();
    sent.current = tidy(draft);
    const seat = position.viewer ?? mine.find((each) => position.waiting_for.includes(each));
    const speaker = seat ?? mine[0] ?? (settings.name.trim() || t("spectator"));
    if (sent.current) session.say(speaker, sent.current);
    lines.toTheEnd();
  }

  return (
    <section
      class="paper chat"
      aria-label={t("chat")}
      onKeyDown={(event) => event.key === "Escape" && onClose()}
    >
      <header>
        <h2>{t("chat")}</h2>
        <IconButton icon="close" label={t("close")} onClick={onClose} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div ref={lines.box} role="log" aria-label={t("chat-lines")} tabIndex={0}>
        {notes.length === 0 && <p class="small">{t("chat-empty")}</p>}
        {notes.map((note) => (
          <Line key={note.number} table={table} note={note} />
        ))}
      </div>
      {!mayWrite && <p class="small">{t("chat-read-only")}</p>}
      <form onSubmit={send} hidden={!mayWrite}>
        {isHost && mine.length === 0 && (
          <NameField
            label={t("your-name")}
            value={settings.name}
            onChange={(name) => settings.change({ name })}
          />
        )}
        <input
          ref={field}
          type="text"
          name="message"
          aria-label={t("chat-message")}
          placeholder={t("chat-message")}
          maxLength={server?.limits.chat_length}
          autocomplete="off"
          enterkeyhint="send"
          value={draft}
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
        <button type="submit" class="agree" aria-label={t("chat-send")} disabled={!session.online}>
          <Icon name="send" />
        </button>
      </form>
    </section>
  );
}

/** As the server will store it. */
const tidy = (text: string) =>
  text
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, "")
    .replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, " ")
    .trim();

function Line({ table, note }: { table: Table; note: Note }) {
  const { t } = table;
  const paint = note.seat === null ? "neutral" : table.paint(note.seat);
  const at = new Date(note.at);
  const isToday = at.toDateString() === new Date().toDateString();
  const when = at.toLocaleString(t.language, {
    dateStyle: isToday ? undefined : "short",
    timeStyle: "short",
  });
  return (
    <p class={`note ${note.kind === "chat" ? "said" : "announced"}`} style={painted(paint)}>
      {note.seat === null ? <Icon name="eye" /> : <SeatBrand paint={paint} />}
      {note.kind === "chat" ? (
        <span>
          <strong>
            {note.seat === null ? t("chat-spectator", { name: note.name }) : note.name}
          </strong>{" "}
          <bdi>{note.text}</bdi>
        </span>
      ) : (
        <span>{t(`note-${note.kind}`, { name: note.name })}</span>
      )}
      <time dateTime={note.at}>{when}</time>
    </p>
  );
}
