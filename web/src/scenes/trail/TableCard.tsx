import { useState } from "preact/hooks";
import { Card } from "../horses/Card";
import { CardDialog } from "../horses/CardDialog";
import { Carrots } from "../horses/Counts";
import { cardOf, isOnItsWay } from "../horses/cards";
import type { TrailTable } from "./beats";

interface Props {
  table: TrailTable;
  id: string;
  mini?: boolean;
}

/** A card on the table. A tap plays it, or says why not, or else holds it up close. */
export function TableCard({ table, id, mini }: Props) {
  const { decision, view } = table;
  const [isHeldUp, holdUp] = useState(false);
  const face = { ...cardOf(table, id), plain: table.content.for_small_children };
  const move = decision?.moves.find((each) => each.details.card === id);
  const reason = decision?.unavailable[id];
  const isAway = isOnItsWay(table, id);
  const look = isAway
    ? "away"
    : move
      ? "ready"
      : view.giving === id
        ? "picked"
        : reason && "barred";

  function tap() {
    if (move) table.act(move.action);
    else if (reason) table.tell(reason);
    else holdUp(true);
  }

  const price = mini ? move?.details.price : undefined;
  return (
    <>
      <Card
        {...face}
        mini={mini}
        look={look}
        tag={typeof price === "number" && <Carrots count={price} />}
        onTap={tap}
      />
      {isHeldUp && <CardDialog {...face} onClose={() => holdUp(false)} />}
    </>
  );
}
