import { Icon } from "../art/Icon";
import type { MessageData } from "../generated/wire";
import { useText } from "../text";

export function Offline({ outage }: { outage?: MessageData }) {
  const t = useText();
  if (!outage) return null;
  return (
    <p class="notice offline" role="alert">
      <Icon name="warning" /> <span>{t.say(outage)}</span>
    </p>
  );
}
