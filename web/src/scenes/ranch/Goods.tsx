/** The ranch's own amounts, each as a picture and a number. */

import type { RanchPrize } from "../../generated/wire";
import { useText } from "../../text";
import { HorseFigure } from "../horses/art/HorseFigure";
import { Boots, Carrots, Count } from "../horses/Counts";
import { UpgradeMarker } from "./art/Markers";

export const Goods = ({ kind, count = 0 }: { kind?: string; count?: number }) =>
  kind === "carrots" ? <Carrots count={count} /> : <Boots count={count} />;

export function Upgrades({ count }: { count: number }) {
  return (
    <Count count={count} label={useText()("ranch-table-upgrades", { count })}>
      <UpgradeMarker />
    </Count>
  );
}

export function Prize({ prize: { carrots, boots, horses, markers } }: { prize: RanchPrize }) {
  const t = useText();
  return (
    <span class="prize">
      {carrots > 0 && <Carrots count={carrots} />}
      {boots > 0 && <Boots count={boots} />}
      {horses > 0 && (
        <Count count={horses} label={t("ranch-table-horses", { count: horses })}>
          <g transform="scale(0.85)">
            <HorseFigure terrain="brown" />
          </g>
        </Count>
      )}
      {markers > 0 && <Upgrades count={markers} />}
    </span>
  );
}
