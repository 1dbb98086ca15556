/** The part of the board where something is happening. */

import type { Box } from "../../board/geometry";
import { around } from "./geometry";
import type { Picking } from "./picking";
import type { AbileneTable } from "./table";

/** The fields between which the tag of a sale lies. */
const ABOUT_TOWN = ["A33", "B44", "C44"];
/** What the buttons for zooming take up at the top of a close view. */
const HEADROOM = 100;

/** The piece that is moving, or else the one that is picked or first to be picked. */
export function spotOf({ beat }: AbileneTable, { picked, ready }: Picking): Box | undefined {
  const { path, field = picked.at(-1) ?? ready[0] } = beat?.event.args ?? {};
  return around(path ?? (field ? [field] : []));
}

/** All that the next tap may be aimed at. */
export function choicesOf({ picked, ready, ways }: Picking): Box | undefined {
  const tagged = ways.has("town") ? ABOUT_TOWN : [];
  const box = around(ways.size ? [...picked, ...ways.keys(), ...tagged] : ready);
  return box && { ...box, y: box.y - HEADROOM, height: box.height + HEADROOM };
}
