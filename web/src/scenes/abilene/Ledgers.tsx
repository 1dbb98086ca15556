import { painted, SeatBrand } from "../../ui/SeatBrand";
import { accountOf } from "./accounts";
import { change, dollars } from "./beats";
import type { AbileneTable } from "./table";

/** For each rancher, the sum that leads from their cash to their score. */
export function Ledgers({ table }: { table: AbileneTable }) {
  const { t, info, view } = table;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="paper ledgers" aria-label={t("abilene-accounts")} tabIndex={0}>
      {info.seats.map(({ name, colour }, seat) => {
        const { cash, loans, total } = accountOf(table, seat);
        return (
          <table key={seat} class="ledger" style={painted(colour)} data-ledger={seat}>
            <caption>
              <SeatBrand paint={colour} /> <bdi>{name}</bdi>
            </caption>
            <tbody>
              {row(t("abilene-cash"), dollars(cash, t))}
              {loans.map(({ words, amount }) => row(words, change(amount, t)))}
            </tbody>
            {loans.length > 0 && <tfoot>{row(t("abilene-debt-total"), dollars(total, t))}</tfoot>}
          </table>
        );
      })}
      {!view.over && <p class="small">{t("abilene-note-debts")}</p>}
    </section>
  );
}

const row = (words: string, amount: string) => (
  <tr>
    <th scope="row">{words}</th>
    <td>{amount}</td>
  </tr>
);
