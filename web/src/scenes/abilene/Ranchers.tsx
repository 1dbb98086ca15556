import type { ComponentChildren } from "preact";
import { Banknote, MoneyBag } from "../../art/Money";
import { Flight } from "../../board/motion";
import { Marker, purseOf } from "../../notes/Marker";
import { PlayerPanel } from "../../table/PlayerPanel";
import { Picture } from "../../ui/Picture";
import { accountOf } from "./accounts";
import { Cowboy } from "./art/Cowboy";
import { Herd } from "./art/Herd";
import { dollars, transferOf, viewOnShow } from "./beats";
import { PASTURES } from "./geometry";
import { Ledger } from "./Ledger";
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

function Rancher({ table, seat }: { table: AbileneTable; seat: number }) {
  const { t } = table;
  const view = viewOnShow(table);
  const { waiting_cowboys = 0 } = view.ranchers[seat] ?? {};
  const herds = view.herds.filter((herd) => herd.field[0] === PASTURES[seat]);
  const riders = view.cowboys.filter((cowboy) => cowboy.seat === seat);
  const hasSecrets = table.info.options.memory !== true && view.turn > 0 && !view.over;
  const account = accountOf(table, seat);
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
        {holding("cash", 50, <MoneyBag />, dollars(account.cash, t))}
        {holding("herds", 70, <Herd paint={paint} health="unknown" />, herds.length)}
        {holding("cowboys", 72, <Cowboy paint={paint} />, cowboys)}
      </div>
      {waiting_cowboys > 0 && <p>{t("abilene-waiting", { count: waiting_cowboys })}</p>}
      {account.loans.length > 0 && <Ledger table={table} account={account} />}
    </PlayerPanel>
  );
}
