/** Price tags on the land, wherever a tap would cost something other than what is printed there. */

import { Brand } from "../../art/Brand";
import { CREAM, INK } from "../../art/Inked";
import { translated } from "../../board/geometry";
import { Boot, Carrot } from "../horses/art/Goods";
import { GOLD } from "../horses/art/vocabulary";
import { BoardingMarker } from "./art/Markers";
import type { LaidHex } from "./layout";
import { movesOnto, type Parts } from "./picking";

const OUTLINED = { stroke: INK, "stroke-width": 2.5, rx: 12 };

export function Tag({ table, picking, hex }: Parts & { hex: LaidHex }) {
  const [move] = movesOnto(table, picking, hex.id);
  const { other, price } = move?.details ?? {};
  const boots = move?.action.startsWith("open") ? 0 : table.view.current_turn?.costs[hex.id];
  if (other === undefined && (boots === undefined || boots === hex.cost)) return null;
  return (
    <g
      transform={translated(hex.at)}
      data-tag={hex.id}
      font-weight="900"
      font-size="26"
      text-anchor="middle"
      fill={INK}
    >
      {other === undefined ? (
        <>
          <rect x="-31" y="2" width="62" height="32" fill={GOLD.main} {...OUTLINED} />
          <Boot x={-13} y={18} scale={0.8} />
          <text x="13" y="27">
            {boots}
          </text>
        </>
      ) : (
        <>
          <rect x="-53" y="-12" width="106" height="62" fill={CREAM} {...OUTLINED} />
          <Carrot x={-35} y={5} scale={0.85} />
          <text x="-13" y="14">
            {price}
          </text>
          <path d="M1 5H16M10-1l6 6-6 6" fill="none" stroke={INK} stroke-width="3" />
          <g transform="translate(35 5)">
            <Brand paint={table.paint(other)} />
          </g>
          <text x="-13" y="43">
            −1
          </text>
          <g transform="translate(19 34) scale(0.85)">
            <BoardingMarker paint={table.paint(table.decision?.seat ?? -1)} />
          </g>
        </>
      )}
    </g>
  );
}
