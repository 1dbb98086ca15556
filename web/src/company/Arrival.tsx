import { useState } from "preact/hooks";
import { moveHere, setStandIn, takeSeat } from "../api/seats";
import { keysTo, setKeys } from "../api/tokens";
import { Icon } from "../art/Icon";
import { useSettings } from "../settings";
import type { Session } from "../table/session";
import type { Table } from "../table/table";
import { message } from "../text";
import { Problem, useAttempt } from "../ui/attempt";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { NameField } from "../ui/NameField";
import { SeatBrand } from "../ui/SeatBrand";

interface Props {
  session: Session;
  table: Table;
}

type DialogProps = Props & { onClose(): void };

/** What meets somebody who comes with an invitation or a personal link, or comes back to a bot. */
export function Arrival({ session, table }: Props) {
  const { info, mine } = table;
  const keys = keysTo(info.id);
  const [isInvited, setInvited] = useState(
    () => !!keys.invite_token && !keys.host_token && !mine.length && !table.view.over,
  );
  const [seat, setSeat] = useState(keys.fetching?.seat);

  function stopFetching() {
    setKeys(info.id, { fetching: undefined });
    setInvited(false);
    setSeat(undefined);
  }

  if (seat !== undefined && info.seats[seat]) {
    return <FetchSeat {...{ session, table, seat }} onClose={stopFetching} />;
  }
  if (isInvited) return <TakeSeat {...{ session, table }} onClose={() => setInvited(false)} />;
  const lent = mine.find((number) => info.seats[number]?.stand_in);
  return lent === undefined || table.view.over ? null : <StandIn table={table} seat={lent} />;
}

export function TakeSeat({ session, table, wish, onClose }: DialogProps & { wish?: number }) {
  const { t, info, mine } = table;
  const settings = useSettings();
  const attempt = useAttempt();
  const [name, setName] = useState(mine.length ? "" : settings.name);
  const [picked, setPicked] = useState(wish);
  const open = info.seats.flatMap((seat, number) => (seat.open ? [number] : []));
  const seat = open.find((number) => number === picked) ?? open[0];
  const seated = info.seats.flatMap((each, number) => (each.open ? [] : [number]));

  function sitDown(event: Event) {
    event.preventDefault();
    if (seat === undefined) return;
    attempt.run(async () => {
      await takeSeat(info.id, seat, name.trim() || (info.seats[seat]?.name ?? ""));
      if (!mine.length) settings.change({ name: name.trim() });
      session.rejoin();
      onClose();
    });
  }

  const isFull = seat === undefined && !attempt.isBusy;
  return (
    <Dialog title={t("join-title", { game: t(`mode-${info.mode}`) })} onClose={onClose}>
      <form class="join" onSubmit={sitDown}>
        {seated.length > 0 && <p>{t("join-company", { seats: seated })}</p>}
        {isFull ? (
          <p>{t("join-full")}</p>
        ) : (
          <NameField label={t("your-name")} value={name} required onChange={setName} />
        )}
        {open.length > 1 && (
          <Choice
            legend={t("join-seat")}
            values={open}
            value={seat ?? 0}
            show={(number) => (
              <>
                <SeatBrand paint={table.paint(number)} />
                &nbsp;{info.seats[number]?.name}&nbsp;
              </>
            )}
            onChange={setPicked}
          />
        )}
        <Problem reason={attempt.problem} />
        <div class="buttons">
          <button type="button" onClick={onClose}>
            <Icon name="eye" /> {t("just-watch")}
          </button>
          {!isFull && (
            <button type="submit" class="primary" data-do="sit-down">
              <SeatBrand paint={table.paint(seat ?? 0)} /> {t("sit-down")}
            </button>
          )}
        </div>
      </form>
    </Dialog>
  );
}

/** It asks first, so that a program which previews links takes nobody's seat away. */
function FetchSeat({ session, table, seat, onClose }: DialogProps & { seat: number }) {
  const { t } = table;
  const attempt = useAttempt();
  const fetchSeat = async () => {
    if (!table.mine.includes(seat)) {
      await moveHere(table.info.id, seat);
      session.rejoin();
    }
    onClose();
  };
  return (
    <Dialog title={t("move-title", { seat })} onClose={onClose}>
      <p>{t("move-about", { seat })}</p>
      <Problem reason={attempt.problem} />
      <div class="buttons">
        <button type="button" onClick={onClose}>
          {t("cancel")}
        </button>
        <button
          type="button"
          class="primary"
          data-do="move-here"
          onClick={() => attempt.run(fetchSeat)}
        >
          <SeatBrand paint={table.paint(seat)} /> {t("move-here")}
        </button>
      </div>
    </Dialog>
  );
}

function StandIn({ table, seat }: { table: Table; seat: number }) {
  const { t } = table;
  const attempt = useAttempt();
  const takeBack = () => setStandIn(table.info.id, seat);
  return (
    <aside class="paper stand-in">
      <Icon name="robot" />
      <p role="status">{t.say(attempt.problem ?? message("stand-in-notice", { seat }))}</p>
      <button type="button" class="agree" data-do="take-back" onClick={() => attempt.run(takeBack)}>
        {t("take-back")}
      </button>
    </aside>
  );
}
