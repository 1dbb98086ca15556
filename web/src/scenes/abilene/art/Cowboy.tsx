import { Brand } from "../../../art/Brand";
import { CREAM, INK } from "../../../art/Inked";
import { COATS } from "../../../art/Longhorn";
import { PAINTS, type Paint } from "../../../art/palette";
import { Rider, Stetson } from "../../../art/Rider";

export function Hat({ paint }: { paint: Paint }) {
  return <Stetson paint={paint} />;
}

/** A cowboy as a playing piece. His round token tells him from a herd even on a small screen. */
export function Cowboy({ paint }: { paint: Paint }) {
  const { main, light } = PAINTS[paint];
  return (
    <g>
      <circle cx="1" cy="4" r="31" fill={INK} opacity=".35" />
      <circle cy="1" r="31.5" fill={CREAM} />
      <circle cy="1" r="29.3" fill={main} stroke={INK} stroke-width="1.5" />
      <circle cy="1" r="25.5" fill="none" stroke={light} opacity=".6" />
      <Rider
        paint={paint}
        coat={COATS.cream}
        mane="#a8652f"
        hat="neutral"
        x={1}
        y={2.5}
        scale={0.74}
      />
      <g transform="translate(-22.5 -12.5) scale(.78)">
        <Brand paint={paint} />
      </g>
    </g>
  );
}
