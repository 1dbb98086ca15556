import { useState } from "preact/hooks";
import { useMode } from "../api/server";
import { playOn } from "../api/tables";
import type { NewSeat } from "../generated/wire";
import { go } from "../navigation";
import { named, SeatFields } from "../start/SeatFields";
import type { Table } from "../table/table";
import { Problem, useAttempt } from "../ui/attempt";
import { Dialog } from "../ui/Dialog";

interface Props {
  table: Table;
  step: number;
  onClose(): void;
}

/** Starts a new table from a position of a finished game. */
export function PlayOn({ table, step, onClose }: Props) {
  const { t, info } = table;
  const attempt = useAttempt();
  const bots = useMode(info.mode)?.bots ?? [];
  const [seats, setSeats] = useState<NewSeat[]>(() =>
    info.seats.map(({ name, colour, bot, figure }) => ({ name, colour, bot, figure })),
  );

  function begin(event: Event) {
    event.preventDefault();
    attempt.run(async () => go(`/table/${(await playOn(info.id, step, named(seats, t))).table}`));
  }

  return (
    <Dialog title={t("play-on")} onClose={onClose}>
      <form class="new-game" onSubmit={begin}>
        <p>{t("play-on-about")}</p>
        <SeatFields seats={seats} bots={bots} onChange={setSeats} />
        <Problem reason={attempt.problem} />
        <button type="submit" class="primary" disabled={attempt.isBusy}>
          {t("begin")}
        </button>
      </form>
    </Dialog>
  );
}
