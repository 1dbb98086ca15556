import "./replay.css";
import { useEffect, useState } from "preact/hooks";
import { reasonOf } from "../api/http";
import { saveRecord } from "../api/tables";
import type { Mistake } from "../generated/wire";
import { go } from "../navigation";
import { adviceFor, ReviewDialog } from "../review/ReviewDialog";
import { useReview } from "../review/reviewing";
import { useAwake } from "../table/awake";
import { Offline } from "../table/Offline";
import { Page } from "../table/Page";
import { Tabletop } from "../table/Tabletop";
import { Toast } from "../table/Toast";
import { TopBar } from "../table/TopBar";
import { tableOf } from "../table/table";
import { useViewing } from "../table/viewing";
import { Waiting } from "../table/Waiting";
import { useText } from "../text";
import { IconButton } from "../ui/IconButton";
import { ReplayBar } from "./ReplayBar";
import { Reel } from "./reel";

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
  useAwake(reel.isPlaying, reel.step);
  if (failure || !film || !scene || !shown) return <Waiting reason={failure ?? reel.outage} />;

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

  const notices = (
    <>
      <Offline outage={reel.outage} />
      <Toast table={table} notice={reel.notice} />
    </>
  );
  return (
    <Page>
      <TopBar table={table} remark={t("replay")} notices={notices}>
        {table.info.over && table.info.rewards_skill && (
          <IconButton icon="chart" label={t("review")} onClick={() => setReviewOpen(true)} />
        )}
        {table.info.over && (
          <IconButton
            icon="download"
            label={t("download-record")}
            onClick={() => saveRecord(table.info).catch((error) => reel.tell(reasonOf(error)))}
          />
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
    </Page>
  );
}
