import "./company.css";
import { useEffect, useState } from "preact/hooks";
import { personalLink, reissueLink, setStandIn } from "../api/seats";
import { useMode } from "../api/server";
import { hostToken, keysTo } from "../api/tokens";
import { Icon } from "../art/Icon";
import type { ModeInfo, Seat } from "../generated/wire";
import type { Session } from "../table/session";
import type { Table } from "../table/table";
import { type Attempt, Problem, useAttempt } from "../ui/attempt";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/IconButton";
import { painted, SeatBrand } from "../ui/SeatBrand";
import { TakeSeat } from "./Arrival";
import { PresenceLine, presenceOf } from "./Presence";
import { ShareLink } from "./ShareLink";

interface Props {
  session: Session;
  table: Table;
}

interface Link {
  seat: number;
  token: string;
  isReissued: boolean;
}

/** Who is at the table, the invitation, and what can be done about each seat. */
export function People({ session, table }: Props) {
  const { t, info } = table;
  const isExpecting = !table.view.over && info.seats.some((seat) => seat.open && !seat.stand_in);
  // The host's first job is to invite, and is done when the last guest has sat down.
  const [shown, setShown] = useState<"dialog" | "invitation" | undefined>(() =>
    isExpecting && keysTo(info.id).host_token ? "invitation" : undefined,
  );
  useEffect(() => {
    if (shown === "invitation" && !isExpecting) setShown(undefined);
  }, [isExpecting]);
  const isMissed = (seat: number) => ["open", "away"].includes(presenceOf(table, seat));
  const isHeldUp = !!table.present && table.position.waiting_for.some(isMissed);

  return (
    <>
      <span class="badged">
        <IconButton icon="people" label={t("people")} onClick={() => setShown("dialog")} />
        {isHeldUp && <b aria-hidden="true">!</b>}
      </span>
      {shown && <PeopleDialog {...{ session, table }} onClose={() => setShown(undefined)} />}
    </>
  );
}

function PeopleDialog({ session, table, onClose }: Props & { onClose(): void }) {
  const { t, info, mine } = table;
  const attempt = useAttempt();
  const [link, setLink] = useState<Link>();
  const [taking, setTaking] = useState<number>();
  const mode = useMode(info.mode);
  const keys = keysTo(info.id);
  const invite = info.seats.some((seat) => seat.open) ? keys.invite_token : null;

  if (taking !== undefined) {
    return <TakeSeat {...{ session, table }} wish={taking} onClose={() => setTaking(undefined)} />;
  }
  if (link) {
    const { seat, token, isReissued } = link;
    // Whoever plays alone on this device takes along what else it may do.
    const isAlone = !isReissued && mine.length === 1;
    const rights = isAlone && { host: keys.host_token, invite: keys.invite_token };
    return (
      <Dialog key="link" title={t("personal-link", { seat })} onClose={() => setLink(undefined)}>
        <ShareLink
          table={info.id}
          tokens={{ seat: String(seat), key: token, ...rights }}
          about={t(isReissued ? "reissued-about" : "personal-link-about", { seat })}
        />
      </Dialog>
    );
  }
  const about = t(invite ? "invite-about" : "let-watch-about");
  const share = <ShareLink table={info.id} tokens={{ invite }} about={about} />;
  const isInviting = invite && hostToken(info.id);
  const watching = session.company?.spectators ?? 0;
  return (
    <Dialog key="people" title={t(isInviting ? "invite" : "people")} onClose={onClose}>
      {isInviting && share}
      <ul class="seat-list">
        {info.seats.map((seat, number) => (
          <SeatRow
            key={seat.colour}
            {...{ table, seat, number, attempt, mode }}
            onLink={setLink}
            onTake={() => setTaking(number)}
          />
        ))}
      </ul>
      <Problem reason={attempt.problem} />
      {watching > 0 && (
        <p>
          <Icon name="eye" /> {t("spectators", { count: watching })}
        </p>
      )}
      {!isInviting && (
        <details class="fold">
          <summary>{t(invite ? "pass-invite-on" : "let-watch")}</summary>
          {share}
        </details>
      )}
    </Dialog>
  );
}

interface RowProps {
  table: Table;
  seat: Seat;
  number: number;
  attempt: Attempt;
  mode?: ModeInfo;
  onLink(link: Link): void;
  onTake(): void;
}

function SeatRow({ table, seat, number, attempt, mode, onLink, onTake }: RowProps) {
  const { t, info } = table;
  const isMine = table.mine.includes(number);
  const isHost = !!hostToken(info.id);
  const [chosen, choose] = useState<string>();
  const bot = chosen ?? mode?.default_bot;
  const showLink = (isReissued: boolean) => async () => {
    const token = await (isReissued ? reissueLink : personalLink)(info.id, number);
    onLink({ seat: number, token, isReissued });
  };
  const offer = (name: string, work: () => Promise<unknown>) => (
    <button type="button" data-do={name} onClick={() => attempt.run(work)}>
      {t(`seat-${name}`)}
    </button>
  );
  return (
    <li style={painted(seat.colour)} data-row={number}>
      <SeatBrand paint={seat.colour} />
      <div>
        <strong>{seat.name}</strong>
        <PresenceLine table={table} seat={number} />
      </div>
      {!seat.bot && (
        <div class="buttons">
          {seat.open && keysTo(info.id).invite_token && offer("take", async () => onTake())}
          {isMine && offer("move", showLink(false))}
          {isHost && !isMine && !seat.open && offer("reissue", showLink(true))}
          {(isHost || isMine) && !table.view.over && mode && (
            <span class="stand-in-choice">
              {offer(seat.stand_in ? "no-bot" : "to-bot", () =>
                setStandIn(info.id, number, seat.stand_in ? undefined : bot),
              )}
              {!seat.stand_in && mode.bots.length > 1 && (
                <select
                  aria-label={t("stand-in-strength", { seat: number })}
                  value={bot}
                  onChange={(event) => choose(event.currentTarget.value)}
                >
                  {mode.bots.map((each) => (
                    <option key={each} value={each}>
                      {t(`strength-${each}`)}
                    </option>
                  ))}
                </select>
              )}
            </span>
          )}
        </div>
      )}
    </li>
  );
}
