import "./table.css";
import { useEffect, useMemo, useReducer, useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { Logo } from "../art/Logo";
import { go } from "../navigation";
import { SPEEDS, useSettings } from "../settings";
import { useText } from "../text";
import { Picture } from "../ui/Picture";
import { FinalScore } from "./FinalScore";
import { HandOver } from "./HandOver";
import { Session } from "./session";
import { Toast } from "./Toast";
import { TopBar } from "./TopBar";
import { type Table, tableOf } from "./table";

export function TablePage({ id }: { id: string }) {
  const t = useText();
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  const session = useMemo(() => new Session(id, () => redraw(undefined)), [id]);
  const [scoreClosed, setScoreClosed] = useState(false);
  useEffect(() => () => session.close(), [session]);
  session.pace = SPEEDS[useSettings().speed];

  const { welcome, scene, failure } = session;
  const shown = session.playback.shown;
  if (failure || !welcome || !scene || !shown) {
    return (
      <main class="paper card waiting">
        <Picture box={66}>
          <Logo />
        </Picture>
        <p role="status">{failure ? t.say(failure) : t("connecting")}</p>
        <button type="button" onClick={() => go("/")}>
          {t("to-start-page")}
        </button>
      </main>
    );
  }

  const table = tableOf(session, welcome, shown, t);
  const isOver = table.view.over && session.playback.isIdle;
  return (
    <div class="table-page">
      <TopBar table={table} onScore={isOver ? () => setScoreClosed(false) : undefined} />
      <main
        class={`table ${welcome.family}`}
        style={{ "--pace": session.pace }}
        data-version={shown.position.version}
        aria-busy={!table.isReady}
      >
        <scene.Table table={table as Table<never, never>} />
        {session.curious !== undefined ? (
          <HandOver table={table} seat={session.curious} onCancel={() => session.askToLook()} />
        ) : (
          table.decision?.covered && <HandOver table={table} seat={table.decision.seat} />
        )}
      </main>
      {isOver && !scoreClosed && (
        <FinalScore table={table} scene={scene} onClose={() => setScoreClosed(true)} />
      )}
      {!session.online && (
        <p class="offline" role="alert">
          <Icon name="warning" /> {t("offline")}
        </p>
      )}
      <Toast table={table} notice={session.notice} />
    </div>
  );
}
