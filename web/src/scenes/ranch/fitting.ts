/** How large a number of cards can be in the room that they have. */

import type { Size } from "./measuring";

/** A way to print a card, with its size in em, and the range of an em in pixels that suits it. */
export interface Form extends Size {
  name: string;
  least: number;
  most: number;
}

export const GAP = 4;

/** A whole card, or one that lies on its side and has no breed. */
export const ON_OFFER: Form[] = [
  { name: "tall", width: 10, height: 14, least: 7.4, most: 18 },
  { name: "low", width: 14, height: 10, least: 3.6, most: 10 },
];
/** A small card, or one with only what it scores by. */
export const OWNED: Form[] = [
  { name: "small", width: 10, height: 10.8, least: 4.2, most: 10 },
  { name: "token", width: 10, height: 11, least: 2.5, most: 5 },
];

/** The first form that is large enough. The last one is taken even if the cards then overflow. */
export function fitted(count: number, forms: Form[], room: Size) {
  const fits = forms.map((form) => {
    const ways = Array.from({ length: Math.max(count, 1) }, (_, index) => {
      const rows = index + 1;
      const columns = Math.ceil(Math.max(count, 1) / rows);
      const across = (room.width - GAP * (columns - 1)) / columns / form.width;
      const down = (room.height - GAP * (rows - 1)) / rows / form.height;
      return { form, columns, em: Math.min(across, down, form.most) };
    });
    return ways.reduce((best, way) => (way.em > best.em ? way : best));
  });
  const fit = fits.find(({ form, em }) => em >= form.least);
  if (fit) return fit;
  const form = forms.at(-1) as Form;
  const columns = Math.floor((room.width + GAP) / (form.least * form.width + GAP));
  return { form, columns: Math.max(columns, 1), em: form.least };
}
