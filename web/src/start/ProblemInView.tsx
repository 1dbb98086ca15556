import { useLayoutEffect, useRef } from "preact/hooks";
import type { MessageData } from "../generated/wire";
import { Problem } from "../ui/attempt";

/** The answer to a tap that has failed. It scrolls into view, or the button would look dead. */
export function ProblemInView({ reason }: { reason?: MessageData }) {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void frame.current?.scrollIntoView({ block: "nearest" }), [reason]);
  if (!reason) return null;
  return (
    <div class="problem-in-view" ref={frame}>
      <Problem reason={reason} />
    </div>
  );
}
