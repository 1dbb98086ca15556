import { useState } from "preact/hooks";
import type { ModeInfo } from "../generated/wire";
import { useSettings } from "../settings";
import { useText } from "../text";
import { Choice } from "../ui/Choice";
import { Strength } from "../ui/Strength";
import { BotMemory } from "./BotMemory";
import { OwnOptions } from "./OwnOptions";
import { type Plan, rivalsAt, ruleSetOf, withRivals } from "./plan";
import { RuleSetChoice } from "./RuleSetChoice";

interface Props {
  mode: ModeInfo;
  plan: Plan;
  /** Whether the choices are unfolded at first. */
  isOpen: boolean;
  onChange(plan: Plan): void;
}

/** The bots and rules with which Play now starts one level. The line that names them unfolds. */
export function LevelChoices({ mode, plan, onChange, ...props }: Props) {
  const t = useText();
  const [isOpen, setOpen] = useState(props.isOpen);
  const { bot, count } = rivalsAt(plan, mode, useSettings().bot);
  const summary = [
    t("against-bots", { count }),
    mode.rewards_skill && t(`strength-${bot}`),
    mode.rule_sets.length > 0 && t(`rule-set-${ruleSetOf(plan, mode) ?? "own"}`),
  ];
  return (
    <div class="level-choices" data-choices={mode.id}>
      <details class="fold" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>{summary.filter(Boolean).join(" · ")}</summary>
        <Choice
          class="bot-counts"
          legend={t("bot-count")}
          values={mode.player_counts.map((players) => players - 1)}
          value={count}
          show={(each) => each}
          onChange={(count) => onChange(withRivals(plan, mode, { count }))}
        />
        {mode.rewards_skill ? (
          <Choice
            class="strengths"
            legend={t("bot-strength")}
            values={mode.bots}
            value={bot}
            show={(each) => (
              <>
                <Strength bot={each} /> {t(`strength-${each}`)}
              </>
            )}
            onChange={(bot) => onChange(withRivals(plan, mode, { bot }))}
          />
        ) : (
          <p class="small">{t("bot-strength-none")}</p>
        )}
        <BotMemory mode={mode} bots={[bot]} />
        <RuleSetChoice {...{ mode, plan, onChange }} />
      </details>
      <OwnOptions {...{ mode, plan, onChange }} />
    </div>
  );
}
