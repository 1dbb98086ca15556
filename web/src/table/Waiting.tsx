import { Logo } from "../art/Logo";
import type { MessageData } from "../generated/wire";
import { go } from "../navigation";
import { useText } from "../text";
import { Picture } from "../ui/Picture";

/** In place of a table that is not there yet, or will not come. */
export function Waiting({ reason }: { reason?: MessageData }) {
  const t = useText();
  return (
    <main class="paper card waiting">
      <Picture box={66}>
        <Logo />
      </Picture>
      <p role="status">{reason ? t.say(reason) : t("connecting")}</p>
      <button type="button" onClick={() => go("/")}>
        {t("to-start-page")}
      </button>
    </main>
  );
}
