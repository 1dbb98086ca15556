import { Icon } from "../../art/Icon";
import { StageCard } from "../../table/StageCard";
import { pending } from "../../table/table";
import { Picture } from "../../ui/Picture";
import { painted, SeatBrand } from "../../ui/SeatBrand";
import { Herd } from "./art/Herd";
import { seenBy } from "./notes";
import type { AbileneTable } from "./table";

/** A sale, from the seller's claim through the guesses to the truth. */
export function SaleCard({ table }: { table: AbileneTable }) {
  const { t, view, beat, decision } = table;
  const key = beat?.event.key;
  const outcome = pending(table).find((event) => event.key === "abilene-revealed");
  const sale = key === "abilene-drove" ? null : outcome ? view.sold.at(-1) : view.sale;
  if (!sale || decision?.covered) return null;

  const isRevealed = key === "abilene-revealed";
  const health = outcome && !isRevealed ? (table.before.sale?.health ?? "unknown") : sale.health;
  const guessers = view.ranchers.map((_, seat) => seat).filter((seat) => seat !== sale.seller);
  const sickSold = view.sold.filter((h) => h.colour === sale.colour && h.health === "sick").length;

  const story = [...table.log, ...table.upcoming];
  const sittingOut = story
    .slice(story.findLastIndex((event) => event.key === "abilene-drove"))
    .flatMap((event) => (event.key === "abilene-sits-out" ? [event.args.seat] : []));

  function guessOf(seat: number): string {
    if (sittingOut.includes(seat)) return "sitting-out";
    const isUntold = table.upcoming.some(
      (e) => e.key === "abilene-guessed" && e.args.seat === seat,
    );
    if (outcome && !isUntold) return outcome.args.doubters.includes(seat) ? "doubts" : "believes";
    return outcome || view.answered.includes(seat) ? "answered" : "thinking";
  }

  return (
    <StageCard class="sale" style={painted(table.paint(sale.seller))}>
      <h2>{t("abilene-sale-title", { seat: sale.seller })}</h2>
      <div class="lot">
        <Picture key={isRevealed} box={74} class={isRevealed ? "popping" : ""}>
          <Herd paint={table.paint(sale.colour)} health={health} />
        </Picture>
        {isRevealed ? (
          <p class={`stamp popping ${health}`}>{t("abilene-health", { health })}</p>
        ) : (
          <p class="speech">{t("abilene-sale-claim")}</p>
        )}
      </div>
      <p>
        <strong>{t("abilene-sale-terms", { price: sale.price, stake: sale.stake })}</strong>
      </p>
      {!outcome && (
        <p class="small">
          {health === "unknown"
            ? t("abilene-sick-sold", { count: sickSold })
            : t("abilene-you-know", { health })}{" "}
          {seenBy(table, "hand")}
        </p>
      )}
      {decision?.task === "act" ? (
        <div class="buttons">
          {["believe", "doubt"].map((guess) => (
            <button
              key={guess}
              type="button"
              class={guess === "doubt" ? "primary" : "agree"}
              data-action={guess}
              onClick={() => table.act(guess)}
            >
              <Icon name={guess === "doubt" ? "close" : "check"} /> {t(`abilene-${guess}`)}
            </button>
          ))}
        </div>
      ) : (
        <ul class="guesses">
          {guessers.map((seat) => (
            <li key={seat} class={guessOf(seat)}>
              <SeatBrand paint={table.paint(seat)} /> {table.info.seats[seat]?.name}{" "}
              {t(`abilene-${guessOf(seat)}`)}
              {isRevealed && outcome && !sittingOut.includes(seat) && (
                <Icon name={outcome.args.right.includes(seat) ? "check" : "close"} />
              )}
            </li>
          ))}
        </ul>
      )}
    </StageCard>
  );
}
