import type { ComponentChildren } from "preact";
import { Bank, Banknote, MoneyBag } from "../../art/Money";
import { Flight } from "../../board/motion";
import { Marker, purseOf } from "../../notes/Marker";
import { PlayerPanel } from "../../table/PlayerPanel";
import { pending } from "../../table/table";
import { Picture } from "../../ui/Picture";
import { SeatBrand } from "../../ui/SeatBrand";
import { Cowboy } from "./art/Cowboy";
import { Herd } from "./art/Herd";
import { dollars, transferOf, viewOnShow } from "./beats";
import { PASTURES } from "./geometry";
import type { AbileneTable } from "./table";

export function Ranchers({ table }: { table: AbileneTable }) {
  const { beat, t } = table;
  const transfer = beat && transferOf(beat.event);
  return (
    <div class="players" data-arrows>
      {table.view.ranchers.map((_, seat) => (
        <Rancher key={seat} table={table} seat={seat} />
      ))}
      {transfer && (
        <Flight key={beat.id} from={purseOf(transfer.from)} to={purseOf(transfer.to)} ms={beat.ms}>
          <Picture box={50}>
            <Banknote />
          </Picture>
          {dollars(transfer.amount, t)}
        </Flight>
      )}
    </div>
  );
}

/** The seat's cash without the payments that have yet to fly. */
function cashOnShow(table: AbileneTable, seat: number): number {
  return pending(table).reduce((cash, event) => {
    const { from, to, amount = 0 } = transferOf(event) ?? {};
    return cash + (Number(from === seat) - Number(to === seat)) * amount;
  }, table.view.ranchers[seat]?.cash ?? 0);
}

function Rancher({ table, seat }: { table: AbileneTable; seat: number }) {
  const { t } = table;
  const view = viewOnShow(table);
  const { bank_debt = 0, waiting_cowboys = 0 } = view.ranchers[seat] ?? {};
  const herds = view.herds.filter((herd) => herd.field[0] === PASTURES[seat]);
  const riders = view.cowboys.filter((cowboy) => cowboy.seat === seat);
  const debts = view.loans.filter((loan) => loan.borrower === seat);
  const hasLoans = bank_debt > 0 || view.loans.some((l) => [l.borrower, l.lender].includes(seat));
  const hasSecrets = table.info.options.memory !== true && view.turn > 0 && !view.over;
  const worth = table.before.scores[seat] ?? 0;
  // A narrow panel has room for a sign and the sum, and a wide one for the sentence.
  const debt = (sign: ComponentChildren, amount: number, sentence: string) => (
    <li>
      <Marker note={() => ({ title: sentence, facts: [t("abilene-note-debts")] })}>
        <span class="brief" aria-hidden="true">
          {sign} {dollars(amount, t)}
        </span>
        <span class="in-full">{sentence}</span>
      </Marker>
    </li>
  );
  const holding = (name: string, box: number, art: ComponentChildren, amount: string | number) => {
    const label = t(`abilene-${name}`);
    const picture = (
      <Picture box={box} label={label}>
        {art}
      </Picture>
    );
    const note = () => ({
      title: `${label}: ${amount}`,
      picture,
      facts: [t(`abilene-note-${name}`, { seat })],
    });
    return (
      <Marker class={name} purse={name === "cash" ? seat : undefined} note={note}>
        {picture}
        {amount}
      </Marker>
    );
  };
  const paint = table.paint(seat);
  const cowboys = riders.length + waiting_cowboys + Number(view.duel?.attacker === seat);
  return (
    <PlayerPanel table={table} seat={seat} hasSecrets={hasSecrets}>
      <div class="holdings">
        {holding("cash", 50, <MoneyBag />, dollars(cashOnShow(table, seat), t))}
        {holding("herds", 70, <Herd paint={paint} health="unknown" />, herds.length)}
        {holding("cowboys", 72, <Cowboy paint={paint} />, cowboys)}
      </div>
      <ul class="debts">
        {waiting_cowboys > 0 && <li>{t("abilene-waiting", { count: waiting_cowboys })}</li>}
        {bank_debt > 0 &&
          debt(
            <Picture box={50}>
              <Bank />
            </Picture>,
            -bank_debt,
            t("abilene-owes-bank", { amount: bank_debt }),
          )}
        {debts.map(({ lender, repayment }) =>
          debt(
            <SeatBrand paint={table.paint(lender)} />,
            -repayment,
            t("abilene-owes", { other: lender, amount: repayment }),
          ),
        )}
        {hasLoans && debt("=", worth, t("abilene-final-worth", { worth: dollars(worth, t) }))}
      </ul>
    </PlayerPanel>
  );
}
