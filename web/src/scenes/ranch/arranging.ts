/** What a small screen keeps in view, and which of the other parts it opens to follow the action. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { movesOf } from "../../table/moves";
import { type Opening, useOpening } from "../../table/Tabs";
import { useMedia } from "../../ui/media";
import type { Parts } from "./picking";
import { isInTurn, type RanchEvent, type RanchTable } from "./table";

/** The height of an upright window in which the display and the land both fit, by level. */
const LEAST_HEIGHT = { plain: 520, withCards: 590, withStaff: 690 };
const GUIDES_HEIGHT = 110;

/** What is in view beside the open pane. Drafting, hiring and joining tiles get all the room. */
function useDocked({ table, picking }: Parts) {
  const { view, content, position } = table;
  const hasCards = content.bonus_cards.length > 0;
  const level = content.employees.length ? "withStaff" : hasCards ? "withCards" : "plain";
  const height = LEAST_HEIGHT[level] + (position.guide ? GUIDES_HEIGHT : 0);
  const isHighEnough = useMedia(`(min-height: ${height}px)`);
  const isOnItsSide = useMedia("(orientation: landscape) and (min-width: 600px)");
  const isHiring = movesOf(table, "hire").length > 0 && !picking.isAnswered;
  const isPlaying = view.phase !== "set_up" && !isHiring;
  const isLaidOut = isPlaying || (level !== "withStaff" && !view.draft);
  return {
    display: isLaidOut && (isOnItsSide ? level !== "withStaff" : isHighEnough),
    helpers: isPlaying && hasCards && !view.revealed.length,
    yard: !isHiring && view.ranchers.some(({ horses }) => horses.length),
  };
}

type Part = "draft" | "display" | "land" | "helpers";

const PLACES: Partial<Record<RanchEvent["key"], Part>> = {
  "horses-bought": "display",
  "horses-took": "display",
  "ranch-turned-up": "display",
  "ranch-hired": "helpers",
  "ranch-placed": "land",
  "ranch-claimed": "land",
  "ranch-unlocked": "land",
  "ranch-moved": "land",
  "ranch-boarded": "land",
  "ranch-sold": "land",
};

/** The part that the present decision, or the event on show, cannot do without. */
function needed({ table, picking }: Parts): Part | undefined {
  const { view, beat } = table;
  if (view.draft) return view.revealed.length ? "helpers" : "draft";
  if (beat) return PLACES[beat.event.key];
  if (picking.horse || movesOf(table, "house").length) return "land";
  if (view.turned_up || view.gift) return "display";
  if (movesOf(table, "hire").length || view.prompt?.key === "ranch-prompt-hire") return "helpers";
  return view.phase === "set_up" ? "land" : undefined;
}

/** Where a main action is likeliest to be made: a discount tells, and else what is affordable. */
function likeliest(table: RanchTable): Part | undefined {
  const turn = table.view.current_turn;
  if (!turn?.main_actions) return undefined;
  if (turn.unlock_discount > turn.buy_discount) return "land";
  return turn.buy_discount || movesOf(table, "buy").length ? "display" : "land";
}

/**
 * Between the display and the land, the view stays where the player or the last event has left it,
 * until a turn begins or gets a discount.
 */
function useFollowedOpening(parts: Parts, docked: Record<string, boolean>): Opening {
  const { table } = parts;
  const { current: kept } = useRef({ part: "land", occasion: "" });
  const keep = (part?: string) => {
    if (part === "land" || part === "display") kept.part = part;
  };

  const wanted = needed(parts);
  if (table.beat) keep(wanted);
  if (isInTurn(table)) {
    const { turn, current_turn } = table.view;
    const occasion = [turn, current_turn?.buy_discount, current_turn?.unlock_discount].join();
    if (occasion !== kept.occasion) keep(likeliest(table));
    kept.occasion = occasion;
  }

  const followed = [wanted, kept.part].find((part) => part && !docked[part]) ?? "land";
  const opening = useOpening(table, followed);
  // A look may begin on a mat, which lies on the hand that it is to show.
  useLayoutEffect(opening.goBack, [table.looker]);
  return {
    ...opening,
    show(name) {
      keep(name);
      if (name) opening.show(name);
      else opening.goBack();
    },
  };
}

export function useArrangement(parts: Parts) {
  const docked = useDocked(parts);
  return { docked, opening: useFollowedOpening(parts, docked) };
}

export type Arrangement = ReturnType<typeof useArrangement>;
