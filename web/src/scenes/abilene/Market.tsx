import { Icon } from "../../art/Icon";
import { Bank } from "../../art/Money";
import { Picture } from "../../ui/Picture";
import { Herd } from "./art/Herd";
import { type AbileneTable, viewOnShow } from "./beats";

/** The bank, and a place for each herd that is to be sold before the game ends. */
export function Market({ table }: { table: AbileneTable }) {
  const { t } = table;
  const { sold, herds_to_end, stall_warning } = viewOnShow(table);
  return (
    <section class="paper market">
      <header>
        <span data-purse="bank">
          <Picture box={50} label={t("abilene-bank")}>
            <Bank />
          </Picture>
        </span>
        <h2>{t("abilene-market")}</h2>
        <strong>{t("abilene-sold-count", { sold: sold.length, total: herds_to_end })}</strong>
      </header>
      <div class="pens">
        {Array.from({ length: herds_to_end }, (_, index) => {
          const herd = sold[index];
          if (!herd) return <span key={index} />;
          const owner = table.info.seats[herd.colour]?.name ?? t("abilene-strays");
          const label = `${owner}: ${t("abilene-health", { health: herd.health })}`;
          return (
            <span key={index} class={herd.health} title={label}>
              <Picture box={70} label={label}>
                <Herd paint={table.paint(herd.colour)} health={herd.health} />
              </Picture>
            </span>
          );
        })}
      </div>
      {stall_warning !== null && (
        <p class="problem" role="status">
          <Icon name="warning" /> {t("abilene-stall-warning", { rounds: stall_warning })}
        </p>
      )}
    </section>
  );
}
