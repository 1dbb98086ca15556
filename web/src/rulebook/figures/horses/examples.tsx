/** Horses for the examples. They are in no pack, so no pack can make an example wrong. */

import type { HorseCard } from "../../../generated/wire";
import { Card } from "../../../scenes/horses/Card";

const LARK: HorseCard = {
  id: "lark",
  name: { en: "Lark", de: "Lerche" },
  breed: { en: "Hanoverian", de: "Hannoveraner" },
  kind: "horse",
  price: 5,
  sale_value: 2,
  terrain: "green",
  dice: { jumping: 2, dressage: 1 },
  trophies: 1,
  symbol: "heart",
  coat: "bay",
  markings: "blaze-socks",
  mane: "braided",
  build: "light",
};

const PLAIN = { ...LARK, price: 3, trophies: 0, markings: "star", mane: "wild" } as const;

const EXAMPLES = {
  lark: LARK,
  domino: {
    ...PLAIN,
    name: { en: "Domino", de: "Domino" },
    breed: { en: "Paint Horse", de: "Paint Horse" },
    terrain: "red",
    dice: { jumping: 1, western: 2 },
    coat: "pinto",
    build: "stock",
  },
  waffle: {
    ...PLAIN,
    name: { en: "Waffle", de: "Waffel" },
    breed: { en: "Welsh Pony", de: "Welsh-Pony" },
    terrain: "beige",
    dice: { driving: 2 },
    symbol: "sun",
    coat: "palomino",
    build: "pony",
  },
  sleet: {
    ...PLAIN,
    name: { en: "Sleet", de: "Graupel" },
    breed: { en: "Arabian", de: "Araber" },
    price: 6,
    terrain: "silver",
    dice: { racing: 3 },
    trophies: 1,
    symbol: "sun",
    coat: "grey",
  },
} satisfies Record<string, HorseCard>;

export type Name = keyof typeof EXAMPLES;
export const NAMES = Object.keys(EXAMPLES) as Name[];

interface Props {
  name: Name;
  mini?: boolean;
  plain?: boolean;
  /** Makes it another horse, where no name is shown. */
  coat?: HorseCard["coat"];
}

export function Horse({ name, coat = EXAMPLES[name].coat, ...face }: Props) {
  return <Card horse={{ ...EXAMPLES[name], coat }} seed={NAMES.indexOf(name) + 1} {...face} />;
}
