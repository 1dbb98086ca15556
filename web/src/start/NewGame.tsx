import { useEffect, useState } from "preact/hooks";
import { createTable, reasonOf } from "../api/http";
import { COLOURS } from "../art/palette";
import type { MessageData, ModeInfo, PackCheck, Seat } from "../generated/wire";
import { go } from "../navigation";
import { type Extras, loadExtras } from "../scenes/scene";
import { useText } from "../text";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { OptionField, type OptionValue } from "./OptionField";
import { PackField } from "./PackField";
import { SeatField } from "./SeatField";

export function NewGame({ levels, onClose }: { levels: ModeInfo[]; onClose(): void }) {
  const t = useText();
  const [mode, setMode] = useState(levels[0] as ModeInfo);
  const [players, setPlayers] = useState(mode.default_players);
  // One for each colour, so that a colour can always be swapped with whoever has it.
  const [seats, setSeats] = useState<Seat[]>(() =>
    COLOURS.map((colour, number) => ({ name: "", colour, bot: number ? mode.bots[0] : null })),
  );
  const [options, setOptions] = useState<Record<string, OptionValue>>({});
  const [shuffle, setShuffle] = useState(true);
  const [problem, setProblem] = useState<MessageData>();
  const [sending, setSending] = useState(false);
  const [extras, setExtras] = useState<Extras>({});
  const [upload, setUpload] = useState<PackCheck>();

  useEffect(() => {
    loadExtras(mode.family).then(setExtras, (error) => setProblem(reasonOf(error)));
  }, [mode.family]);

  // A seat keeps what was chosen for it as far as this level offers it.
  const seated = seats.slice(0, players).map((seat, number) => ({
    ...seat,
    bot: seat.bot && !mode.bots.includes(seat.bot) ? mode.bots[0] : seat.bot,
    figure: seat.figure ?? extras.figures?.names[number],
  }));
  const defaultName = (seat: Seat) => t(`${seat.bot ? "bot-name" : "colour"}-${seat.colour}`);

  function changeSeat(changing: number, changed: Seat) {
    const freed = seats[changing]?.colour ?? changed.colour;
    const swapped = (seat: Seat) =>
      seat.colour === changed.colour ? { ...seat, colour: freed } : seat;
    setSeats(seats.map((seat, number) => (number === changing ? changed : swapped(seat))));
  }

  async function begin(event: Event) {
    event.preventDefault();
    setSending(true);
    try {
      const access = await createTable({
        mode: mode.id,
        options: Object.fromEntries(
          mode.options.map((o) => [o.name, options[o.name] ?? o.default]),
        ),
        pack: upload?.pack,
        seats: seated.map((seat) => ({ ...seat, name: seat.name.trim() || defaultName(seat) })),
        shuffle,
      });
      go(`/table/${access.table}`);
    } catch (error) {
      setProblem(reasonOf(error));
      setSending(false);
    }
  }

  return (
    <Dialog title={t(`game-${mode.family}`)} onClose={onClose}>
      <form class="new-game" onSubmit={begin}>
        {levels.length > 1 && (
          <div>
            <Choice
              legend={t("level")}
              values={levels.map((level) => level.id)}
              value={mode.id}
              show={(id) => t(`level-${id}`)}
              onChange={(id) => setMode(levels.find((level) => level.id === id) ?? mode)}
            />
            <p class="small">{t(`mode-${mode.id}-about`)}</p>
          </div>
        )}
        <Choice
          legend={t("players")}
          values={mode.player_counts}
          value={players}
          show={(count) => count}
          onChange={setPlayers}
        />
        {seated.map((seat, number) => (
          <SeatField
            key={number}
            number={number + 1}
            seat={seat}
            bots={mode.bots}
            figures={extras.figures}
            defaultName={defaultName(seat)}
            onChange={(changed) => changeSeat(number, changed)}
          />
        ))}
        <details>
          <summary>{t("options")}</summary>
          {mode.options.map((option) => (
            <OptionField
              key={option.name}
              option={option}
              value={options[option.name] ?? option.default}
              onChange={(value) => setOptions({ ...options, [option.name]: value })}
            />
          ))}
          <label class="option">
            {t("shuffle-seats")}
            <input
              type="checkbox"
              name="shuffle"
              checked={shuffle}
              onChange={() => setShuffle(!shuffle)}
            />
          </label>
        </details>
        {extras.PackPreview && (
          <PackField Preview={extras.PackPreview} upload={upload} onChange={setUpload} />
        )}
        {problem && (
          <p class="problem" role="alert">
            {t.say(problem)}
          </p>
        )}
        <button type="submit" class="primary" disabled={sending || upload?.pack === null}>
          {t("begin")}
        </button>
      </form>
    </Dialog>
  );
}
