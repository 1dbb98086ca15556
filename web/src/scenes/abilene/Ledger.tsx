import type { Account } from "./accounts";
import { change, dollars } from "./beats";
import type { AbileneTable } from "./table";

/** The sum that leads from a rancher's cash to their score. */
export function Ledger({ table: { t }, account }: { table: AbileneTable; account: Account }) {
  const row = (words: string, amount: string) => (
    <tr>
      <th scope="row">{words}</th>
      <td>{amount}</td>
    </tr>
  );
  return (
    <table class="ledger">
      <tbody>
        {row(t("abilene-cash"), dollars(account.cash, t))}
        {account.loans.map(({ words, amount }) => row(words, change(amount, t)))}
      </tbody>
      <tfoot>{row(t("abilene-debt-total"), dollars(account.total, t))}</tfoot>
    </table>
  );
}
