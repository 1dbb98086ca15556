/** Asks the scene where the subjects and the moves are that a guide's card names. */

import { control, field, panel, type Subjects } from "../advice/selectors";
import type { CommonSubject, Guidance } from "../generated/wire";
import type { Scene } from "../scenes/scene";
import { spelt } from "../table/moves";
import type { Table } from "../table/table";
import type { Sought } from "./aiming";

const COMMON_SUBJECTS: Subjects<CommonSubject> = { field, player: panel };

export function soughtFor(card: Guidance, table: Table, scene: Scene): Sought {
  const subjects: Subjects<string> = { ...COMMON_SUBJECTS, ...scene.subjects };
  const look = card.look.flatMap(({ kind, name }) => subjects[kind]?.(name) ?? []);
  return { look: look.join(), taps: tapsFor(card, table, scene) };
}

/** The way to the first move. A learner who has set up another of its kind may finish that one. */
function tapsFor({ taps }: Guidance, table: Table, scene: Scene): string[] {
  const { decision } = table;
  if (!taps.length || !decision) return [];
  if (decision.task === "roll") return [control("roll")];
  const moves = taps.flatMap((action) => decision.moves.find((m) => m.action === action) ?? []);
  const verbs = moves.map((move) => spelt(move).verb);
  const ways = moves
    .filter((_, index) => verbs[index] === verbs[0])
    .map((move) => scene.advise(table, move).taps);
  return [...new Set([...ways.flatMap((way) => way.slice(0, 1)), ...(ways[0] ?? [])])];
}
