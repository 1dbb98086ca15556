import type { Showing } from "../../advice/advice";
import { button, control, field, once } from "../../advice/selectors";
import { spelt } from "../../table/moves";
import { bearings, pastureOf } from "./geometry";
import { fieldLabel } from "./notes";
import type { AbileneMove, AbileneTable } from "./table";

function driving({ view }: AbileneTable, start: string, end: string) {
  const rustled = view.herds.find((herd) => herd.field === start)?.colour !== pastureOf(start);
  if (end === "town") return { rustled, effect: "town" };
  const gain = bearings(start).steps - bearings(end).steps;
  return { rustled, effect: gain > 0 ? "nearer" : gain < 0 ? "further" : "aside" };
}

function riding({ view }: AbileneTable, end: string, effect?: string) {
  const other = view.cowboys.find((cowboy) => cowboy.field === end)?.seat ?? pastureOf(end);
  const isStrays = !view.ranchers[other];
  if (effect === "duel") return { other, effect };
  if (effect === "rustle") return { other, effect: isStrays ? "catch" : effect };
  return { other, effect: isStrays ? "strays" : other === view.active ? "home" : "away" };
}

export function advise(table: AbileneTable, move: AbileneMove): Showing {
  const { t, decision } = table;
  const { action, verb, words: rest, details } = spelt(move);
  const say = (args = {}) => t(`abilene-move-${verb}`, args);
  const named = (name: string) => fieldLabel(table, name);
  const onFields = (taps: string[]) => ({
    words: say({ amount: details.wage }),
    spoken: rest.map((name) => `${named(name)}.`).join(" "),
    marks: rest.map(field),
    taps,
  });
  const picked = (name: string) => `${field(name)}[aria-pressed=true]`;

  switch (verb) {
    case "sick": {
      const unpicked = rest.map((herd) => `${field(herd)}:not([aria-pressed=true])`);
      return onFields([once(rest.map(picked), control("sick")), ...unpicked]);
    }
    case "drive":
    case "ride": {
      const [start = "", end = "", steps] = rest;
      const length = `.lengths [value="${steps}"]`;
      const usual = decision?.moves.find((m) => m.action.startsWith(`${verb} ${start} ${end} `));
      const taps =
        usual?.action === action
          ? [once([picked(start)], field(end))]
          : [once([picked(start), `${length}:checked`], field(end)), once([picked(start)], length)];
      const what =
        verb === "drive" ? driving(table, start, end) : riding(table, end, details.effect);
      return {
        words: say({ steps: Number(steps), ...what }),
        spoken: t("abilene-from-to", { origin: named(start), target: named(end) }),
        marks: [field(start), field(end)],
        taps: [...taps, field(start)],
      };
    }
    case "pen":
    case "flee":
    case "hire":
      return onFields(rest.map(field));
    case "ask": {
      const [other, amount, repayment] = rest.map(Number);
      const [size, back] = [`.loan-size [value="${amount}"]`, `.repayment [value="${repayment}"]`];
      const taps = [
        once([`${size}:checked`, `${back}:checked`], control("ask")),
        once([`${size}:checked`], back),
        size,
        button(`ask ${other}`),
      ];
      return { words: say({ other, amount, repayment }), marks: [], taps };
    }
    default:
      return {
        words: say({ amount: details.amount ?? Number(rest[0]) }),
        marks: [],
        taps: [button(action)],
      };
  }
}
