import { Icon } from "../art/Icon";
import { useText } from "../text";

interface Props {
  /** How the keys of its texts begin, such as `game-…` or `mode-…`. */
  of: string;
  players?: number[];
}

/** What is printed on the side of a game's box. */
export function Facts({ of, players }: Props) {
  const t = useText();
  return (
    <span class="facts">
      {players && (
        <span>
          <Icon name="people" />{" "}
          {t("player-counts", { fewest: Math.min(...players), most: Math.max(...players) })}
        </span>
      )}
      <span>
        <Icon name="cake" /> {t("from-age", { age: t(`${of}-age`) })}
      </span>
      <span>
        <Icon name="clock" /> {t("minutes", { minutes: t(`${of}-minutes`) })}
      </span>
    </span>
  );
}
