import "./advice.css";
import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../art/Icon";
import type { Table } from "../table/table";
import { useEscape } from "../ui/listening";
import type { Advice } from "./advice";

/** The bulb that asks for a hint and puts it away again, and the button that plays it. */
export function HintButtons({ table }: { table: Table }) {
  const { t, advice, hinting } = table;
  useEscape(hinting?.isWanted ? hinting.toggle : undefined);
  if (advice?.back) return <BackToReview label={t("review")} onClick={advice.back} />;
  if (!hinting) return null;
  const isThinking = hinting.isWanted && !advice;
  return (
    <div class="hint-buttons">
      <button
        type="button"
        class={isThinking ? "bulb thinking" : "bulb"}
        data-do="hint"
        aria-label={t("hint")}
        title={t(hinting.isWanted ? "hint-hide" : "hint-about")}
        aria-pressed={hinting.isWanted}
        onClick={hinting.toggle}
      >
        <Icon name="bulb" />
      </button>
      {advice && (
        <button type="button" data-do="follow-hint" onClick={() => table.act(advice.move.action)}>
          {t("hint-follow")}
        </button>
      )}
    </div>
  );
}

/** It takes the focus, which the review's dialog has just given up. */
function BackToReview({ label, onClick }: { label: string; onClick(): void }) {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (document.activeElement?.matches("body, .controls"))
      button.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div class="hint-buttons">
      <button ref={button} type="button" data-do="review" aria-label={label} onClick={onClick}>
        <Icon name="chart" /> <span class="roomy">{label}</span>
      </button>
    </div>
  );
}

/** In the prompt's place. */
export function AdviceWords({ table: { t }, advice }: { table: Table; advice: Advice }) {
  return (
    <p class="advice-words">
      {advice.played && (
        <span class="as-played">{t("review-played-was", { move: advice.played.words })} </span>
      )}
      <span class={advice.played && "better"}>
        {t(advice.played ? "review-better-is" : "hint-is", { move: advice.words })}{" "}
      </span>
      <span class="because">{t.say(advice.reason)}</span>
    </p>
  );
}
