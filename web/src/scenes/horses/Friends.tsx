import type { ComponentChildren } from "preact";
import type { FriendsView } from "../../generated/wire";
import { useText } from "../../text";
import { Picture } from "../../ui/Picture";
import { SymbolBadge } from "./art/Badges";

interface Props {
  groups: FriendsView[];
  /** Whether sets score at this level, and so deserve a frame. */
  setsScore: boolean;
  card(id: string): ComponentChildren;
}

/** A collection, grouped by friendship symbol. */
export function Friends({ groups, setsScore, card }: Props) {
  const t = useText();
  return (
    <>
      {groups.map(({ symbol, horses, is_set }) => (
        <div key={symbol} class={is_set && setsScore ? "friends set" : "friends"}>
          {is_set && setsScore && (
            <Picture box={25} label={t("horses-set", { count: horses.length })}>
              <SymbolBadge symbol={symbol} />
            </Picture>
          )}
          {horses.map(card)}
        </div>
      ))}
    </>
  );
}
