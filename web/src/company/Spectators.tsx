import { letSpectatorsChat, removeSpectators, renew } from "../api/admitting";
import { hostToken, keysTo } from "../api/tokens";
import { Icon } from "../art/Icon";
import type { Company } from "../generated/wire";
import { useText } from "../text";
import { Problem, useAttempt } from "../ui/attempt";
import { Tick } from "../ui/Tick";
import { ShareLink } from "./ShareLink";

/** Who may watch. The host lets them in, lets them write, and removes them. */
export function Spectators({ id, company }: { id: string; company: Company }) {
  const t = useText();
  const attempt = useAttempt();
  const isHost = !!hostToken(id);
  const watch = keysTo(id).watch_token;
  const { admitted, spectators_chat } = company;
  const offer = (name: string, work: () => Promise<unknown>, label?: string) => (
    <button type="button" data-do={name} aria-label={label} onClick={() => attempt.run(work)}>
      {t(name)}
    </button>
  );
  return (
    <>
      {admitted.length > 0 && (
        <ul class="spectator-list" aria-label={t("spectators")}>
          {admitted.map(({ number, name }) => (
            <li key={number}>
              <Icon name="eye" />
              <span>{t("chat-spectator", { name })}</span>
              {isHost &&
                offer(
                  "remove-spectator",
                  () => removeSpectators(id, number),
                  t("remove-spectator-named", { name }),
                )}
            </li>
          ))}
        </ul>
      )}
      {isHost && (
        <details class="fold">
          <summary>{t("let-watch")}</summary>
          <div class="join">
            {watch ? (
              <ShareLink table={id} tokens={{ watch }} about={t("let-watch-about")} />
            ) : (
              <p>{t("table-is-private")}</p>
            )}
            <Tick
              label={t("spectators-may-chat")}
              name="spectators-chat"
              value={spectators_chat}
              onChange={(value) => attempt.run(() => letSpectatorsChat(id, value))}
            />
            <div class="buttons">
              {!watch && offer("make-watch-link", () => renew(id, "watch"))}
              {(watch || admitted.length > 0) && offer("end-watching", () => removeSpectators(id))}
            </div>
          </div>
        </details>
      )}
      <Problem reason={attempt.problem} />
    </>
  );
}
