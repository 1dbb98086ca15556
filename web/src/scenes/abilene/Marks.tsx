/** What the board shows about the moves that can be made. */

import { Lasso, Revolvers } from "./art/Props";
import { at, centre, hexagon, RADIUS } from "./geometry";
import type { Picking, Way } from "./picking";

const REACH = hexagon(RADIUS - 2);
const GLOW = hexagon(RADIUS + 2);

export function Glows({ picking }: { picking: Picking }) {
  const { ready, picked, isSuggested, ways, verb } = picking;
  // A hat or a corral is printed under its glow, where a piece stands on top of it.
  const glow = ["pen", "flee", "hire"].includes(verb) ? "glow sheer" : "glow";
  const others = picked.length && !isSuggested && verb !== "sick" ? "glow resting" : glow;
  return (
    <g>
      {[...ways].map(([field, way]) => (
        <polygon key={field} class={`reach ${way.effect}`} points={REACH} transform={at(field)} />
      ))}
      {ready.map((field) => (
        <polygon
          key={field}
          class={picked.includes(field) ? "glow picked" : others}
          points={GLOW}
          transform={at(field)}
        />
      ))}
    </g>
  );
}

const line = (way: Way) =>
  way.path.map((field) => `${centre(field).x},${centre(field).y}`).join(" ");

/** Every way is drawn faintly, since a finger cannot hover. The one pointed at stands out. */
export function Paths({ picking, pointedAt }: { picking: Picking; pointedAt?: string }) {
  const chosen = picking.ways.get(pointedAt ?? "");
  const all = [...picking.ways.values()].map((way) => `M${line(way)}`).join("");
  return (
    <g>
      <path class="trails" d={all} />
      {chosen && <polyline class="trail" points={line(chosen)} />}
    </g>
  );
}

/** Each target's cost in points or the die it takes, and what awaits a cowboy there. */
export function Targets({ picking }: { picking: Picking }) {
  return (
    <g>
      {[...picking.ways].map(([field, { action, effect, path }]) => {
        const meets = effect === "rustle" || effect === "duel";
        return (
          <g key={field} class={`target ${effect}`} transform={at(field)} data-way={action}>
            {meets && (
              <g transform="translate(-17 15)">
                <circle r="18" />
                <g transform="scale(0.46)">{effect === "duel" ? <Revolvers /> : <Lasso />}</g>
              </g>
            )}
            <g transform={meets || field === "town" ? "translate(18 16)" : undefined}>
              <rect x="-15" y="-15" width="30" height="30" rx={effect === "drive" ? 15 : 7} />
              <text y="8">{path.length - 1}</text>
            </g>
          </g>
        );
      })}
    </g>
  );
}
