import "./review.css";
import { useState } from "preact/hooks";
import type { Advice } from "../advice/advice";
import { keysTo } from "../api/tokens";
import { Icon } from "../art/Icon";
import type { Mistake, Move, Review } from "../generated/wire";
import type { Scene } from "../scenes/scene";
import type { Table } from "../table/table";
import { Problem } from "../ui/attempt";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { SeatBrand } from "../ui/SeatBrand";
import { ChanceChart } from "./ChanceChart";
import { percent, type Reviewing } from "./reviewing";

/** The better move, with both put in words as their player saw the position. */
export function adviceFor(mistake: Mistake, table: Table, scene: Scene): Advice {
  const then = { ...table, view: mistake.view };
  const show = (move: Move) => ({ ...scene.advise(then, move), move });
  const [better, played] = [show(mistake.better), show(mistake.played)];
  const isAlike = better.words === played.words;
  const words = isAlike ? table.t("review-otherwise", { move: better.words }) : better.words;
  return { ...better, words, played, reason: mistake.reason };
}

interface Props {
  table: Table;
  scene: Scene;
  reviewing: Reviewing;
  /** The mistake that was last on the board. */
  latest?: Mistake;
  onShow(mistake: Mistake): void;
  onClose(): void;
}

export function ReviewDialog(props: Props) {
  const { table, reviewing, latest, onClose } = props;
  const { t, info } = table;
  const { review, problem } = reviewing;
  const [chosen, choose] = useState(latest?.seat);
  const seats = review?.seats ?? [];
  const seat = chosen ?? seats.find((each) => each in keysTo(info.id).seat_tokens) ?? seats[0] ?? 0;
  const mistakes = review?.mistakes.filter((each) => each.seat === seat) ?? [];

  return (
    <Dialog title={t("review")} class="review" onClose={onClose}>
      {!!review?.points.length && (
        <ChanceChart table={table} points={review.points} mistakes={mistakes} />
      )}
      <Problem reason={problem} />
      {problem ? (
        <button type="button" onClick={reviewing.retry}>
          {t("review-retry")}
        </button>
      ) : (
        <div class="working" role="status">
          {review?.done ? (
            <span class="unseen">{t("review-done")}</span>
          ) : (
            <label>
              {t("review-working")}
              <progress value={review?.progress ?? 0} />
            </label>
          )}
        </div>
      )}
      {review?.done && (
        <section class="mistakes">
          <h3>{t("review-mistakes", { seat })}</h3>
          {seats.length > 1 && (
            <Choice
              legend={t("review-whose")}
              quiet
              values={seats}
              value={seat}
              show={(each) => (
                <>
                  <SeatBrand paint={table.paint(each)} /> {info.seats[each]?.name}
                </>
              )}
              onChange={choose}
            />
          )}
          {mistakes.length === 0 && <p class="flawless">{t("review-none", { seat })}</p>}
          <ol>
            {mistakes.map((mistake, index) => (
              <Row key={mistake.step} {...props} mistake={mistake} number={index + 1} />
            ))}
          </ol>
        </section>
      )}
      <Caveat table={table} review={review} />
    </Dialog>
  );
}

function Row({
  table,
  scene,
  mistake,
  number,
  onShow,
}: Props & { mistake: Mistake; number: number }) {
  const { t } = table;
  const { words, played } = adviceFor(mistake, table, scene);
  const line = (kind: "played" | "better", move: string | undefined, chance: number) => (
    <div data-kind={kind}>
      <dt>{t(`review-${kind}`)}</dt>
      <dd>{move}</dd>
      <dd class="odds">
        <span class="unseen">{t("review-chance")}</span> {percent(chance, t.language)}
        <i style={{ "--chance": chance }} />
      </dd>
    </div>
  );
  return (
    <li>
      <h4>
        <b>{number}</b> {t("saved-turn", { turn: mistake.turn })}
      </h4>
      <dl>
        {line("played", played?.words, mistake.chance_after_played)}
        {line("better", words, mistake.chance_after_better)}
      </dl>
      <p class="because">{t.say(mistake.reason)}</p>
      <button type="button" data-do="show-mistake" onClick={() => onShow(mistake)}>
        <Icon name="eye" /> {t("review-show")}
      </button>
    </li>
  );
}

function Caveat({ table: { t }, review }: { table: Table; review?: Required<Review> }) {
  const { judged = 0, decisions = 0, done } = review ?? {};
  return (
    <p class="small">
      {t("review-estimates")}{" "}
      {done && judged < decisions && t("review-part", { judged, decisions })}
    </p>
  );
}
