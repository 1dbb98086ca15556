import { useState } from "preact/hooks";
import { reasonOf } from "../api/http";
import type { MessageData } from "../generated/wire";
import { useText } from "../text";

export interface Attempt {
  isBusy: boolean;
  problem?: MessageData;
  /** Runs a request. A second tap meanwhile does nothing. */
  run(work: () => Promise<unknown>): Promise<void>;
}

export function useAttempt(): Attempt {
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState<MessageData>();
  async function run(work: () => Promise<unknown>) {
    if (isBusy) return;
    setBusy(true);
    setProblem(undefined);
    await work().catch((error) => setProblem(reasonOf(error)));
    setBusy(false);
  }
  return { isBusy, problem, run };
}

export function Problem({ reason }: { reason?: MessageData }) {
  const t = useText();
  if (!reason) return null;
  return (
    <p class="problem" role="alert">
      {t.say(reason)}
      {reason.key === "refused-bad-record" && <small lang="en"> {reason.args.detail}</small>}
    </p>
  );
}
