import type { ComponentChildren } from "preact";
import { useText } from "../../text";
import { Dialog } from "../../ui/Dialog";
import { Picture } from "../../ui/Picture";
import { DisciplineBadge, SymbolBadge, TerrainBadge } from "./art/Badges";
import { Card, disciplinesOf, type Face, nameOf } from "./Card";

interface Props extends Face {
  onClose(): void;
  children?: ComponentChildren;
}

/** A card held up close, with its signs spelled out. */
export function CardDialog({ onClose, children, ...face }: Props) {
  const t = useText();
  const { horse, plain } = face;
  const fact = (sign: ComponentChildren, text: string) => (
    <li key={text}>
      <Picture box={25}>{sign}</Picture> {text}
    </li>
  );
  return (
    <Dialog title={nameOf(horse, t)} onClose={onClose}>
      <div class="close-up">
        <Card {...face} />
        {!plain && (
          <ul>
            {fact(
              <TerrainBadge terrain={horse.terrain} />,
              `${t("horses-terrain")}: ${t(`horses-terrain-${horse.terrain}`)}`,
            )}
            {fact(
              <SymbolBadge symbol={horse.symbol} />,
              `${t("horses-symbol")}: ${t(`horses-symbol-${horse.symbol}`)}`,
            )}
            {disciplinesOf(horse).map(({ discipline, dice }) =>
              fact(
                <DisciplineBadge discipline={discipline} />,
                `${t(`horses-discipline-${discipline}`)}: ${t("horses-dice", { dice })}`,
              ),
            )}
            <li>
              {t(`horses-kind-${horse.kind}`)} ·{" "}
              {t("horses-trophies", { trophies: horse.trophies })}
            </li>
          </ul>
        )}
      </div>
      {children}
    </Dialog>
  );
}
