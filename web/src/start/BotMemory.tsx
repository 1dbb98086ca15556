import type { ModeInfo } from "../generated/wire";
import { useText } from "../text";

/** How well bots of these levels remember, in a game whose table can forget. */
export function BotMemory({ mode, bots }: { mode: ModeInfo; bots: (string | null | undefined)[] }) {
  const t = useText();
  const levels = mode.tests_memory ? mode.bots.filter((bot) => bots.includes(bot)) : [];
  return levels.map((bot) => (
    <p key={bot} class="small">
      {t(`${mode.family}-bots-remember`, { bot })}
    </p>
  ));
}
