import { rematch, saveRecord } from "../api/tables";
import { hostToken } from "../api/tokens";
import { Icon } from "../art/Icon";
import { go } from "../navigation";
import type { Scene } from "../scenes/scene";
import { promptOf, type Table } from "../table/table";
import { Problem, useAttempt } from "../ui/attempt";
import { Dialog } from "../ui/Dialog";
import { painted, SeatBrand } from "../ui/SeatBrand";
import { type Amount, CourseChart } from "./CourseChart";

interface Props {
  table: Table;
  scene: Scene;
  onClose(): void;
}

const asNumber: Amount = (score, t) => score.toLocaleString(t.language);

export function FinalScore({ table, scene, onClose }: Props) {
  const { t, info } = table;
  const attempt = useAttempt();
  const mayStart = table.mine.length > 0 || !!hostToken(info.id);
  const again = async () => go(`/table/${mayStart ? await rematch(info.id) : info.rematch}`);

  return (
    <Dialog title={t.say(promptOf(table))} onClose={onClose}>
      <div class="final-score">
        {scene.result?.(table) ?? <Scores table={table} amount={scene.amount ?? asNumber} />}
      </div>
      <Problem reason={attempt.problem} />
      <div class="buttons">
        <button type="button" onClick={() => attempt.run(() => saveRecord(info))}>
          <Icon name="download" /> {t("download-record")}
        </button>
        <button type="button" data-do="replay" onClick={() => go(`/table/${info.id}/replay`)}>
          <Icon name="history" /> {t("replay")}
        </button>
        {info.rewards_skill && (
          <button type="button" data-do="review" onClick={() => go(`/table/${info.id}/review`)}>
            <Icon name="chart" /> {t("review")}
          </button>
        )}
        {(mayStart || info.rematch) && (
          <button
            type="button"
            class="primary"
            data-do="rematch"
            onClick={() => attempt.run(again)}
          >
            <Icon name="again" /> {t(info.rematch ? "rematch-join" : "rematch")}
          </button>
        )}
      </div>
    </Dialog>
  );
}

function Scores({ table, amount }: { table: Table; amount: Amount }) {
  const { t, view, info } = table;
  const seats = view.scores
    .map((score, seat) => ({ seat, score, won: view.winners.includes(seat) }))
    .sort((a, b) => b.score - a.score || Number(b.won) - Number(a.won));
  const isTieBroken = seats.some(({ score, won }) => !won && score === seats[0]?.score);
  const sources = Object.keys(view.score_parts[0] ?? {}).filter((source) =>
    view.score_parts.some((parts) => parts[source]),
  );

  return (
    <>
      <table class="scores">
        <thead>
          <tr>
            <td />
            {seats.map(({ seat, won }) => (
              <th
                key={seat}
                scope="col"
                class={won ? "won" : ""}
                style={painted(table.paint(seat))}
              >
                {won && <Icon name="trophy" />}
                <SeatBrand paint={table.paint(seat)} />
                {info.seats[seat]?.name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sources.map((source) => (
            <tr key={source}>
              <th scope="row">{t(`${table.family}-score-${source}`)}</th>
              {seats.map(({ seat }) => (
                <td key={seat}>{amount(view.score_parts[seat]?.[source] ?? 0, t)}</td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{t("score-total")}</th>
            {seats.map(({ seat, score }) => (
              <td key={seat} data-total={seat}>
                {amount(score, t)}
              </td>
            ))}
          </tr>
        </tfoot>
      </table>
      {isTieBroken && <p class="small">{t(`${table.family}-tie-break`)}</p>}
      <CourseChart table={table} amount={amount} />
    </>
  );
}
