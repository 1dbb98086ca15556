import { COLOURS } from "../art/palette";
import type { Seat } from "../generated/wire";
import type { Extras } from "../scenes/scene";
import { useText } from "../text";
import { Choice } from "../ui/Choice";
import { painted, SeatBrand } from "../ui/SeatBrand";

const MAX_NAME_LENGTH = 24;

interface Props {
  number: number;
  seat: Seat;
  bots: string[];
  figures: Extras["figures"];
  defaultName: string;
  onChange(seat: Seat): void;
}

export function SeatField({ number, seat, bots, figures, defaultName, onChange }: Props) {
  const t = useText();
  return (
    <div class="seat-field" style={painted(seat.colour)}>
      <input
        type="text"
        aria-label={t("seat-name", { number })}
        placeholder={seat.bot ? defaultName : t("your-name")}
        maxLength={MAX_NAME_LENGTH}
        value={seat.name}
        onInput={(event) => onChange({ ...seat, name: event.currentTarget.value })}
      />
      <select
        aria-label={t("seat-player", { number })}
        value={seat.bot ?? ""}
        onChange={(event) => onChange({ ...seat, bot: event.currentTarget.value || null })}
      >
        <option value="">{t("person")}</option>
        {bots.map((bot) => (
          <option key={bot} value={bot}>
            {t(`bot-${bot}`)}
          </option>
        ))}
      </select>
      <Choice
        class="swatches"
        legend={t("seat-colour", { number })}
        quiet
        values={COLOURS}
        value={seat.colour}
        show={(colour) => <SeatBrand paint={colour} label={t(`colour-${colour}`)} />}
        onChange={(colour) => onChange({ ...seat, colour })}
      />
      {figures && (
        <Choice
          class="swatches figures"
          legend={t("seat-figure", { number })}
          quiet
          values={figures.names}
          value={seat.figure ?? ""}
          show={(figure) => figures.draw(figure, seat.colour)}
          onChange={(figure) => onChange({ ...seat, figure })}
        />
      )}
    </div>
  );
}
