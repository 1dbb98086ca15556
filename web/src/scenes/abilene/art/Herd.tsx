import { Brand } from "../../../art/Brand";
import { CREAM, dot, INK, Inked, Tone } from "../../../art/Inked";
import { Longhorn, LonghornRim } from "../../../art/Longhorn";
import { PAINTS, type Paint } from "../../../art/palette";

type Health = "sick" | "healthy" | "unknown";

/** A white heart with a tick for a healthy herd, a frowning germ on a dark disc for a sick one. */
function HealthBadge({ health }: { health: Health }) {
  if (health === "unknown") return <g />;
  if (health === "healthy") {
    return (
      <Inked>
        <path
          d="M0 10.5C-15 1-12-10-5-10Q-1.5-10 0-6.5 1.5-10 5-10C12-10 15 1 0 10.5Z"
          fill="#fff"
        />
        <path d="M-4.8-1.5-1 2.8 5.2-4" stroke="#1c8a3c" stroke-width="3.2" />
      </Inked>
    );
  }
  return (
    <Inked>
      <circle r="11.3" fill="#2b1d2e" stroke={CREAM} stroke-width="1.4" />
      <path d="M2-8 0 0 8-3M7 5 0 0-1 8.3M-7.5 3.5 0 0-6-6" stroke="#b5e04a" />
      <path
        d="M2-8h.1M8-3h.1M7 5h.1M-1 8.3h.1M-7.5 3.5h.1M-6-6h.1"
        stroke="#b5e04a"
        stroke-width="3"
      />
      <Tone d={dot(0, 0, 6.3)} fill="#b5e04a" />
      <Tone d={dot(-2.3, -1.6, 1.2) + dot(2.3, -1.6, 1.2)} fill="#2b1d2e" />
      <path d="M-2.5 3.2Q0 .8 2.5 3.2" stroke="#2b1d2e" stroke-width="1.2" />
    </Inked>
  );
}

/** A herd as a playing piece: a longhorn in its owner's colour, branded on the flank. */
export function Herd({ paint, health }: { paint: Paint; health: Health }) {
  return (
    <g>
      <ellipse cx="3" cy="24" rx="27" ry="6" fill={INK} opacity=".35" />
      <g transform="scale(.95)">
        <LonghornRim />
        <Longhorn coat={PAINTS[paint]} queasy={health === "sick"} />
        <g transform="translate(14.5 3.5) scale(.8)">
          <Brand paint={paint} />
        </g>
      </g>
      {health !== "unknown" && (
        <g transform="translate(22 -18) scale(.92)">
          <HealthBadge health={health} />
        </g>
      )}
    </g>
  );
}
