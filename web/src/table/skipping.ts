import { DOUBLE_TAP_MS } from "../ui/aim";
import { useListeners } from "../ui/listening";
import type { Session } from "./session";

/** Somebody who taps one of these wants what it does. */
const OWN_ANSWERS = "a, button, input, label, .log, .explanation";

/** A tap on the table skips ahead, unless it is the second half of the tap that made the move. */
export function useSkipping(session: Session): void {
  useListeners(
    {
      click({ target }) {
        if (!(target instanceof Element) || !target.closest(".table")) return;
        const isMeant = performance.now() - session.pacer.began > DOUBLE_TAP_MS;
        if (isMeant && session.isShowing && !target.closest(OWN_ANSWERS)) session.skip();
      },
    },
    true,
  );
}
