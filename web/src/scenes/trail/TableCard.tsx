import { Icon } from "../../art/Icon";
import { isOnItsWay } from "../horses/beats";
import { Card } from "../horses/Card";
import { Carrots } from "../horses/Counts";
import { cardOf } from "../horses/cards";
import { cardNote } from "./notes";
import type { TrailTable } from "./table";

interface Props {
  table: TrailTable;
  id: string;
  mini?: boolean;
}

/** A card on the table. A tap plays it, or holds it up close and says why not. */
export function TableCard({ table, id, mini }: Props) {
  const { decision, view } = table;
  const face = { ...cardOf(table, id), plain: table.content.for_small_children };
  const move = decision?.moves.find((each) => each.details.card === id);
  const reason = decision?.unavailable[id];
  const isAway = isOnItsWay(table, id);
  const isLeaving = view.giving === id;
  const look = isAway ? "away" : move ? "ready" : reason || isLeaving ? "barred" : undefined;

  function tap() {
    if (move) table.act(move.action);
    else if (reason) table.tell(reason);
  }

  const price = mini ? move?.details.price : undefined;
  // A small child's tap may be slow, and must still take the horse.
  const note = face.plain && move ? undefined : () => cardNote(table, face);
  return (
    <Card
      {...face}
      mini={mini}
      look={look}
      tag={
        isLeaving ? (
          <span class="leaving">
            <Icon name="swap" />
          </span>
        ) : (
          price !== undefined && <Carrots count={price} />
        )
      }
      note={note}
      onTap={tap}
    />
  );
}
