import "./replay.css";
import { useEffect, useState } from "preact/hooks";
import { recordUrl } from "../api/tables";
import { Icon } from "../art/Icon";
import type { Mistake } from "../generated/wire";
import { go } from "../navigation";
import { adviceFor, ReviewDialog } from "../review/ReviewDialog";
import { useReview } from "../review/reviewing";
import { Tabletop } from "../table/Tabletop";
import { Toast } from "../table/Toast";
import { TopBar } from "../table/TopBar";
import { type Table, tableOf } from "../table/table";
import { useViewing } from "../table/viewing";
import { Waiting } from "../table/Waiting";
import { useText } from "../text";
import { IconButton } from "../ui/IconButton";
import { PlayOn } from "./PlayOn";
import { Reel, type Viewer } from "./reel";

export function ReplayPage({ id }: { id: string }) {
  const t = useText();
  const reel = useViewing((onChange) => new Reel(id, onChange));
  const { film, scene, failure } = reel;
  const shown = reel.playback.shown;
  const [isReviewOpen, setReviewOpen] = useState(location.pathname.endsWith("/review"));
  const [mistake, setMistake] = useState<Mistake>();
  const reviewing = useReview(id, isReviewOpen);
  const game = film && t(`mode-${film.info.table.mode}`);
  useEffect(() => {
    if (game) document.title = `${t("replay")} · ${game} · Ranchtable`;
  }, [game, t]);
  if (failure || !film || !scene || !shown) return <Waiting failure={failure} />;

  const table = tableOf(reel, { ...film.info, seats: [] }, shown, t);
  const { version, viewer } = shown.position;
  if (mistake?.step === version && mistake.seat === viewer && !shown.beat) {
    table.advice = { ...adviceFor(mistake, table, scene), back: () => setReviewOpen(true) };
  }

  function show(chosen: Mistake) {
    setMistake(chosen);
    setReviewOpen(false);
    reel.isPlaying = false;
    reel.watchAs(chosen.seat, chosen.step);
  }

  return (
    <div class="table-page replay">
      <TopBar table={table} remark={t("replay")}>
        {table.info.over && table.info.rewards_skill && (
          <IconButton icon="chart" label={t("review")} onClick={() => setReviewOpen(true)} />
        )}
        {table.info.over && (
          <a
            class="button icon-button"
            href={recordUrl(id)}
            download
            aria-label={t("download-record")}
            title={t("download-record")}
          >
            <Icon name="download" />
          </a>
        )}
        <IconButton icon="undo" label={t("replay-leave")} onClick={() => go(`/table/${id}`)} />
      </TopBar>
      <ReplayBar reel={reel} table={table} viewer={film.viewer} />
      <Tabletop table={table} scene={scene} pace={reel.pace} />
      {isReviewOpen && (
        <ReviewDialog
          {...{ table, scene, reviewing }}
          latest={mistake}
          onShow={show}
          onClose={() => setReviewOpen(false)}
        />
      )}
      <Toast table={table} notice={reel.notice} />
    </div>
  );
}

function ReplayBar({ reel, table, viewer }: { reel: Reel; table: Table; viewer: Viewer }) {
  const { t, info } = table;
  const { step, steps, viewers } = reel;
  const [branch, setBranch] = useState<number>();
  const turns = reel.film?.info.story.turn_starts ?? [];
  const place = t("replay-place", {
    turn: turns.filter((start) => start <= step).length,
    turns: turns.length,
  });

  function playOn() {
    reel.seek(step);
    if (step < steps) setBranch(step);
    else table.tell({ key: "replay-pick-earlier", args: {}, rule: null });
  }

  return (
    <section class="replay-bar" aria-label={t("replay")}>
      <div class="steps">
        <IconButton icon="first" label={t("replay-turn-back")} onClick={() => reel.seekTurn(-1)} />
        <IconButton icon="back" label={t("replay-back")} onClick={() => reel.seek(step - 1)} />
        <IconButton
          icon={reel.isPlaying ? "pause" : "play"}
          label={t(reel.isPlaying ? "replay-pause" : "replay-play")}
          onClick={() => reel.playOrPause()}
        />
        <IconButton icon="next" label={t("replay-next")} onClick={() => reel.seek(step + 1)} />
        <IconButton icon="last" label={t("replay-turn-next")} onClick={() => reel.seekTurn(1)} />
      </div>
      <input
        type="range"
        min={0}
        max={steps}
        value={step}
        aria-label={t("replay-slider")}
        aria-valuetext={`${place} (${step}/${steps})`}
        onInput={(event) => reel.seek(event.currentTarget.valueAsNumber)}
      />
      <span class="place">{place}</span>
      {viewers.length > 1 && (
        <select
          aria-label={t("replay-viewer")}
          value={viewer}
          onChange={(event) => reel.watchAs(viewers[event.currentTarget.selectedIndex] ?? viewer)}
        >
          {viewers.map((each) => (
            <option key={each} value={each}>
              {typeof each === "number"
                ? t("replay-as-seat", { seat: each })
                : t(`replay-as-${each}`)}
            </option>
          ))}
        </select>
      )}
      {info.over && (
        <button type="button" data-do="play-on" aria-disabled={step >= steps} onClick={playOn}>
          {t("play-on")}
        </button>
      )}
      {branch !== undefined && (
        <PlayOn table={table} step={branch} onClose={() => setBranch(undefined)} />
      )}
    </section>
  );
}
