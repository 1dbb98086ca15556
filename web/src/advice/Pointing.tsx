import "../guide/guide.css";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { announce } from "../access/announcing";
import { onPage, reveal, useAim } from "../guide/aiming";
import { Hand, poseFor } from "../guide/Hand";
import type { Table } from "../table/table";
import type { Advice } from "./advice";

/** A scene may scroll by itself, and the advice is to have the last word. */
const SETTLING_MS = 30;

/** Marks what a recommended move is about, and leads through its taps with the guide's hand. */
export function Pointing({ table, advice }: { table: Table; advice: Advice }) {
  const look = advice.marks.join();
  const taps = table.decision ? advice.taps : [];
  const subject = useMemo(() => ({ look, taps }), [look, taps.join()]);
  const aim = useAim(subject);
  const hand = aim && poseFor(aim, false);

  useLayoutEffect(() => {
    const marked = [...(look ? onPage(look) : []), ...(aim?.target ? [aim.target] : [])];
    for (const each of marked) each.setAttribute("data-advised", "");
    return () => {
      for (const each of marked) each.removeAttribute("data-advised");
    };
  }, [subject, aim, table.position]);

  useEffect(() => {
    const timer = setTimeout(() => reveal(subject), SETTLING_MS);
    return () => clearTimeout(timer);
  }, [subject, aim?.target]);

  const sentence = table.t(advice.instead ? "review-better-is" : "hint-is", { move: advice.words });
  useEffect(() => announce(sentence), [sentence]);

  return hand ? <Hand {...hand} /> : null;
}
