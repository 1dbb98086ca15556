import { useMemo } from "preact/hooks";
import { Picture } from "../../ui/Picture";
import { FIGURES, TrailRider } from "./art/TrailRider";
import type { TrailTable } from "./table";

interface Props {
  table: TrailTable;
  seat: number;
}

/** The seat's character, for the board. A table made without figures deals them out by seat. */
export function Figure({ table, seat }: Props) {
  const chosen = FIGURES.find((figure) => figure === table.info.seats[seat]?.figure);
  const [figure, paint] = [chosen ?? FIGURES[seat] ?? FIGURES[0], table.paint(seat)];
  return useMemo(() => <TrailRider figure={figure} paint={paint} />, [figure, paint]);
}

export function FigurePicture(props: Props) {
  return (
    <Picture box={74} class="figure">
      <Figure {...props} />
    </Picture>
  );
}
