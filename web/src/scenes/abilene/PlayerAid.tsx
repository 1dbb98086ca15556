import { Banknote } from "../../art/Money";
import { useText } from "../../text";
import { Picture } from "../../ui/Picture";
import { Hat } from "./art/Cowboy";
import { Herd } from "./art/Herd";
import { Lasso, Revolvers, Town } from "./art/Props";

const LINES = {
  drive: <Town />,
  guess: <Banknote />,
  ride: <Lasso />,
  duel: <Revolvers />,
  hire: <Hat paint="neutral" />,
  health: <Herd paint="neutral" health="sick" />,
};

/** The card that sums up a turn. */
export function PlayerAid() {
  const t = useText();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="paper aid" aria-label={t("abilene-aid")} tabIndex={0}>
      {Object.entries(LINES).map(([line, art]) => (
        <p key={line}>
          <Picture box={68}>{art}</Picture>
          {t(`abilene-aid-${line}`)}
        </p>
      ))}
    </section>
  );
}
