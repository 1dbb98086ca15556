import { useEffect, useState } from "preact/hooks";
import { call, reasonOf } from "../api/http";
import { patiently } from "../api/patience";
import { readingToken } from "../api/tokens";
import type { MessageData, Review } from "../generated/wire";

const ASK_EVERY_MS = 400;

export interface Reviewing {
  review?: Required<Review>;
  problem?: MessageData;
  retry(): void;
}

/** Asks for a table's review while it is wanted, until it is done. */
export function useReview(table: string, isWanted: boolean): Reviewing {
  const [review, setReview] = useState<Required<Review>>();
  const [problem, setProblem] = useState<MessageData>();
  const [outage, onOutage] = useState<MessageData>();
  useEffect(() => {
    if (!isWanted || problem || review?.done) return;
    const leaving = new AbortController();
    const token = readingToken(table);
    const get = () => call<Required<Review>>("GET", `/tables/${table}/review`, { token });
    const ask = () =>
      patiently(get, { signal: leaving.signal, onOutage }).then(setReview, (error) =>
        setProblem(reasonOf(error)),
      );
    const timer = setTimeout(ask, review ? ASK_EVERY_MS : 0);
    return () => {
      clearTimeout(timer);
      leaving.abort();
      onOutage(undefined);
    };
  }, [isWanted, review, problem]);
  return { review, problem: problem ?? outage, retry: () => setProblem(undefined) };
}

export const percent = (chance: number, language: string) =>
  chance.toLocaleString(language, { style: "percent" });
