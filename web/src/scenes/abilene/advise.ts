import type { Showing } from "../../advice/advice";
import { button, control, field, once } from "../../advice/selectors";
import { spelt } from "../../table/moves";
import type { AbileneMove, AbileneTable } from "./table";

export function advise({ t, decision }: AbileneTable, move: AbileneMove): Showing {
  const { action, verb, words: rest, details } = spelt(move);
  const say = (args = {}) => t(`abilene-move-${verb}`, args);
  const picked = (name: string) => `${field(name)}[aria-pressed=true]`;

  switch (verb) {
    case "sick": {
      const unpicked = rest.map((herd) => `${field(herd)}:not([aria-pressed=true])`);
      const taps = [once(rest.map(picked), control("sick")), ...unpicked];
      return { words: say({ fields: rest }), marks: rest.map(field), taps };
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
      const effect = end === "town" ? "town" : (details.effect ?? "drive");
      return {
        words: say({ start, end, steps: Number(steps), effect }),
        marks: [field(start), field(end)],
        taps: [...taps, field(start)],
      };
    }
    case "pen":
    case "flee":
    case "hire":
      return { words: say({ field: rest[0] }), marks: rest.map(field), taps: rest.map(field) };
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
