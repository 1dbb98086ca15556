import { useText } from "../../text";
import { Picture } from "../../ui/Picture";
import { Herd } from "./art/Herd";
import { Lasso, Revolvers, Town } from "./art/Props";

const LINES = {
  drive: <Town />,
  guess: <Herd paint="neutral" health="sick" />,
  ride: <Lasso />,
  duel: <Revolvers />,
};

/** The card that sums up a turn. */
export function PlayerAid() {
  const t = useText();
  return (
    <section class="paper aid">
      <h2>{t("abilene-aid")}</h2>
      {Object.entries(LINES).map(([line, art]) => (
        <p key={line}>
          <Picture box={68}>{art}</Picture>
          {t(`abilene-aid-${line}`)}
        </p>
      ))}
    </section>
  );
}
