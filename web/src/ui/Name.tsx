/** Upper bounds for the widths of bold letters, in em. Other scripts count as the widest. */
const WIDTHS: [RegExp, number][] = [
  [/\p{M}/u, 0],
  [/[ijlI .,'!]/, 0.34],
  [/[frt-]/, 0.46],
  [/[mwM]/, 0.92],
  [/[a-zß\d]/, 0.63],
  [/[A-VX-Z]/, 0.8],
];
const WIDEST = 1.16;

export const emsOf = (text: string) =>
  [...text.normalize("NFD")].reduce(
    (sum, letter) => sum + (WIDTHS.find(([letters]) => letters.test(letter))?.[1] ?? WIDEST),
    0,
  );

/**
 * A player's name, set smaller where it must be, and never cut or broken within a word. It fills
 * the width that its parent gives it, and asks for none.
 */
export function Name({ children: name = "" }: { children?: string }) {
  const word = Math.max(...name.replaceAll("-", "- ").split(" ").map(emsOf), 1);
  return (
    <span class="fitted-name" style={{ "--whole": Math.max(emsOf(name), 1), "--word": word }}>
      <bdi>{name}</bdi>
    </span>
  );
}
