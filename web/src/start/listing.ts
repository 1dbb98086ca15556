import { useEffect, useState } from "preact/hooks";
import { reasonOf } from "../api/http";
import { listTables } from "../api/tables";
import type { MessageData, TableList } from "../generated/wire";

const REFRESH_MS = 15_000;

interface Listing {
  list?: TableList;
  /** Why the list may be out of date. */
  problem?: MessageData;
  refresh(): void;
  addPage(): void;
}

/** The saved games, kept up to date while the page stands open. A failure leaves them as they are. */
export function useListing(): Listing {
  const [wish, setWish] = useState({ pages: 1 });
  const [found, setFound] = useState<{ list: TableList; pages: number }>();
  const [problem, setProblem] = useState<MessageData>();
  const refresh = () => setWish((old) => ({ ...old }));

  useEffect(() => {
    let isWanted = true;
    listTables(wish.pages).then(
      (list) => {
        if (!isWanted) return;
        setFound({ list, ...wish });
        setProblem(undefined);
      },
      (error) => isWanted && setProblem(reasonOf(error)),
    );
    const timer = setTimeout(refresh, REFRESH_MS);
    addEventListener("focus", refresh);
    return () => {
      isWanted = false;
      clearTimeout(timer);
      removeEventListener("focus", refresh);
    };
  }, [wish]);

  const addPage = () => setWish({ pages: (found?.pages ?? 0) + 1 });
  return { list: found?.list, problem, refresh, addPage };
}
