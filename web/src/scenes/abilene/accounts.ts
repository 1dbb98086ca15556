/** How a rancher's cash and loans add up to their score, at each moment of an animation too. */

import { pending } from "../../table/table";
import { transferOf } from "./beats";
import type { AbileneTable } from "./table";

export interface Line {
  words: string;
  amount: number;
}

export interface Account {
  cash: number;
  /** What is repaid at the end, by the rancher or to them. */
  loans: Line[];
  total: number;
}

export function accountOf(table: AbileneTable, seat: number): Account {
  const { t } = table;
  const coming = pending(table);
  const cash = coming.reduce((sum, event) => {
    const { from, to, amount = 0 } = transferOf(event) ?? {};
    return sum + (Number(from === seat) - Number(to === seat)) * amount;
  }, table.view.ranchers[seat]?.cash ?? 0);

  // A loan is booked once its money has flown.
  const isLending = coming.some(({ key }) => key === "abilene-borrowed" || key === "abilene-lent");
  const view = isLending ? table.before : table.view;
  const over = view.over && !coming.length;
  const { bank_debt = 0, bank_interest = 0 } = view.ranchers[seat] ?? {};
  const loans = [
    { words: t("abilene-debt-bank", { over }), amount: -bank_debt },
    { words: t("abilene-score-bank"), amount: -bank_interest },
    ...view.loans.flatMap(({ lender, borrower, repayment }) => [
      {
        words: t("abilene-debt-owes", { other: lender, over }),
        amount: borrower === seat ? -repayment : 0,
      },
      {
        words: t("abilene-debt-owed", { other: borrower, over }),
        amount: lender === seat ? repayment : 0,
      },
    ]),
  ].filter(({ amount }) => amount !== 0);
  return { cash, loans, total: loans.reduce((sum, { amount }) => sum + amount, cash) };
}
