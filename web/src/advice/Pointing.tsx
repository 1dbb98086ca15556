import "../guide/guide.css";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { announce } from "../access/announcing";
import { onPage, reveal, useAim } from "../guide/aiming";
import { Hand, poseFor } from "../guide/Hand";
import type { Table } from "../table/table";
import { type Advice, spokenAdvice } from "./advice";

/** A scene may open a pane by itself, and the advice is to have the last word. */
const SETTLING_MS = 30;

/** Returns the way to take the marks off again. */
function mark(attribute: string, elements: Element[]): () => void {
  for (const each of elements) each.setAttribute(attribute, "");
  return () => {
    for (const each of elements) each.removeAttribute(attribute);
  };
}

/** Marks what a recommended move is about, and leads through its taps with the guide's hand. */
export function Pointing({ table, advice }: { table: Table; advice: Advice }) {
  const [advised, played] = [advice.marks, advice.played?.marks ?? []];
  const look = [...advised, ...played].join();
  const taps = table.decision ? advice.taps : [];
  const subject = useMemo(() => ({ look, taps }), [look, taps.join()]);
  const aim = useAim(subject);
  const hand = aim && poseFor(aim, false);

  useLayoutEffect(
    () => mark("data-advised", [...advised.flatMap(onPage), ...(aim?.target ? [aim.target] : [])]),
    [subject, aim, table.position],
  );
  useLayoutEffect(
    () => mark("data-played", played.flatMap(onPage)),
    [subject, aim, table.position],
  );

  useEffect(() => {
    // Where a review's two moves do not fit on the screen together, the better one is shown.
    const first = advice.played ? advised : taps;
    const timer = setTimeout(() => reveal({ look, taps: first }), SETTLING_MS);
    return () => clearTimeout(timer);
  }, [subject, aim?.goal]);

  const sentence = spokenAdvice(advice, table.t);
  useEffect(() => announce(sentence), [sentence]);

  return hand ? <Hand {...hand} /> : null;
}
