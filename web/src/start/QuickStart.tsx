import { useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import type { ModeInfo } from "../generated/wire";
import { startGuide } from "../guide/start";
import { loadExtras } from "../scenes/scene";
import { useSettings } from "../settings";
import { useText } from "../text";
import { Problem, useAttempt } from "../ui/attempt";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { NameField } from "../ui/NameField";
import { Strength } from "../ui/Strength";
import { BotMemory } from "./BotMemory";
import { Facts } from "./Facts";
import { againstBots, keepPlan, lastPlan, modeOf, start } from "./plan";
import { RuleSetChoice } from "./RuleSetChoice";

interface Props {
  levels: ModeInfo[];
  /** Whether the game begins with its guide. */
  isGuided: boolean;
  onClose(): void;
}

/** One tap on a level starts it against bots. */
export function QuickStart({ levels, isGuided, onClose }: Props) {
  const t = useText();
  const { name, bot: lastBot, change } = useSettings();
  const attempt = useAttempt();
  const verb = isGuided ? "learn" : "play-now";
  const last = lastPlan(levels, name);
  const [options, setOptions] = useState(last.options);
  const plan = { ...last, options };
  const skilled = levels.find((mode) => mode.rewards_skill);
  const lucky = levels.filter((mode) => !mode.rewards_skill).map((mode) => t(`level-${mode.id}`));
  const bot = skilled?.bots.includes(lastBot) ? lastBot : (skilled ?? levels[0])?.default_bot;

  async function begin(mode: ModeInfo) {
    if (isGuided) return startGuide(mode.id, t, name);
    const extras = await loadExtras(mode.family);
    keepPlan(levels, { ...plan, mode: mode.id });
    await start(againstBots(plan, bot ?? mode.default_bot), mode, extras, t);
  }

  return (
    <Dialog title={`${t(verb)}: ${t(`game-${levels[0]?.family}`)}`} onClose={onClose}>
      <p>{t(`${verb}-about`)}</p>
      <NameField label={t("your-name")} value={name} onChange={(name) => change({ name })} />
      {!isGuided && skilled && (
        <div>
          <Choice
            class="strengths"
            legend={t("bot-strength")}
            values={skilled.bots}
            value={bot ?? ""}
            show={(each) => (
              <>
                <Strength bot={each} /> {t(`strength-${each}`)}
              </>
            )}
            onChange={(bot) => change({ bot })}
          />
          {lucky.length > 0 && <p class="small">{t("bot-strength-not-in", { levels: lucky })}</p>}
          <BotMemory mode={skilled} bots={[bot]} />
        </div>
      )}
      {!isGuided && levels.every((mode) => mode.rule_sets.length > 0) && (
        <RuleSetChoice
          levels={levels}
          mode={modeOf(levels, plan)}
          plan={plan}
          onChange={(changed) => setOptions(changed.options)}
        />
      )}
      <div class="levels">
        {levels.map((mode) => (
          <button
            key={mode.id}
            type="button"
            data-mode={mode.id}
            onClick={() => attempt.run(() => begin(mode))}
          >
            <span>
              <strong>{t(levels.length > 1 ? `level-${mode.id}` : `mode-${mode.id}`)}</strong>
              {t(`mode-${mode.id}-about`)}
              <Facts of={`mode-${mode.id}`} />
            </span>
            <span class="go">
              <Icon name="play" />
            </span>
          </button>
        ))}
      </div>
      <Problem reason={attempt.problem} />
    </Dialog>
  );
}
