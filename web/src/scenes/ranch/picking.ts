/** What a player has picked on the way to a move. It counts for one decision only. */

import { movesOf, usePicks, whyNot } from "../../table/moves";
import { promptOf } from "../../table/table";
import { useEscape } from "../../ui/listening";
import { placeOf } from "./advise";
import type { RanchMove, RanchTable } from "./table";

interface Picks {
  /** One of the player's horses, to be moved, boarded or sold. */
  horse?: string;
  /** How the notation begins of the moves among which the player is choosing, as in `work`. */
  menu?: string;
  /** Where a tile is to lie, as an index into the free places, and how it is turned. */
  place: number;
  rotation: number;
}

export interface Picking extends Picks {
  pick(picks: Partial<Picks>): void;
  /** Plays the one move that begins so, offers a menu of several, or says why there is none. */
  attempt(start: string): void;
  /** A tap on an owned horse, as a card or a figure. */
  tapHorse(id: string): void;
}

export function usePicking(table: RanchTable): Picking {
  const { advice } = table;
  // A hint begins the move afresh, with the tile as it should lie.
  const fresh =
    advice && table.view.placing ? placeOf(table, advice.move) : { place: 0, rotation: 0 };
  const [picks, keep] = usePicks<Picks>(table, fresh, advice?.move.action);

  function pick(changed: Partial<Picks>) {
    keep({ ...picks, ...changed });
    table.tell();
  }

  function attempt(start: string) {
    const [only, ...others] = movesOf(table, start);
    if (!only) table.tell(whyNot(table, start) ?? promptOf(table));
    else if (others.length) pick({ menu: start, horse: undefined });
    else table.act(only.action);
  }

  function tapHorse(id: string) {
    const [opening] = movesOf(table, `open ${id}`);
    if (opening) table.act(opening.action);
    else if (isHandled(table, id))
      pick({ horse: picks.horse === id ? undefined : id, menu: undefined });
  }

  const isHalfMade = picks.horse || picks.menu;
  useEscape(isHalfMade ? () => pick({ horse: undefined, menu: undefined }) : undefined);

  return { ...picks, pick, attempt, tapHorse };
}

/** Whether the player can do something with this horse now. */
export function isHandled(table: RanchTable, id: string): boolean {
  return movesOf(table, `sell ${id}`, `move ${id}`, `board ${id}`, `open ${id}`).length > 0;
}

/** The moves that a tap on this hex stands for. */
export function movesOnto(table: RanchTable, { horse }: Picks, hex: string): RanchMove[] {
  if (horse) return movesOf(table, `move ${horse} ${hex}`, `board ${horse} ${hex}`);
  const opening = movesOf(table, "open").filter((move) => move.details.area === hex);
  return [...movesOf(table, `unlock ${hex}`, `claim ${hex}`, `house ${hex}`), ...opening];
}

/** The `place` move that the player has set up by tapping a place and turning the tile. */
export function placing(table: RanchTable, { place, rotation }: Picking) {
  const { places = [], rotations = [] } = table.view.placing ?? {};
  const turned = rotations[rotation % rotations.length];
  return movesOf(table, `place ${places[place]?.x} ${places[place]?.y} ${turned}`)[0];
}
