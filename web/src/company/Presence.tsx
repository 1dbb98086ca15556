import { Icon, type IconName } from "../art/Icon";
import type { Table } from "../table/table";

type Presence = "bot" | "stand-in" | "open" | "here" | "online" | "away";

const ICONS: Record<Presence, IconName> = {
  bot: "robot",
  "stand-in": "robot",
  open: "chair",
  here: "device",
  online: "online",
  away: "away",
};

export function presenceOf({ info, mine, present }: Table, number: number): Presence {
  const seat = info.seats[number];
  if (seat?.bot) return "bot";
  if (seat?.stand_in) return "stand-in";
  if (seat?.open) return "open";
  if (mine.includes(number)) return "here";
  return present?.includes(number) ? "online" : "away";
}

/** A small sign for a seat that is not played on this device. */
export function PresenceMark({ table, seat }: { table: Table; seat: number }) {
  const presence = presenceOf(table, seat);
  const bot = table.info.seats[seat]?.bot;
  if (presence === "here" || !(bot || table.present)) return null;
  const label = table.t(bot ? `bot-${bot}` : `presence-${presence}`);
  return (
    <span class="presence" data-presence={presence} role="img" aria-label={label} title={label}>
      <Icon name={ICONS[presence]} />
    </span>
  );
}

export function PresenceLine({ table, seat }: { table: Table; seat: number }) {
  const presence = presenceOf(table, seat);
  return (
    <span class="small" data-presence={presence}>
      <Icon name={ICONS[presence]} /> {table.t(`presence-${presence}`)}
    </span>
  );
}
