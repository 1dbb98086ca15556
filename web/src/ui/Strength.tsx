const LEVELS = ["easy", "medium", "hard"];

export const hasStrength = (bot = "") => LEVELS.includes(bot);

/** A bot's level as the stripes on a sleeve: one, two or three. */
export function Strength({ bot = "" }: { bot?: string }) {
  const count = LEVELS.indexOf(bot) + 1;
  if (!count) return null;
  const stripes = Array.from({ length: count }, (_, n) => `M5 ${18 - 3 * count + 6 * n}l7-5 7 5`);
  return (
    <svg class="icon strength" aria-hidden="true" viewBox="0 0 24 24">
      <path
        d={stripes.join("")}
        fill="none"
        stroke="currentColor"
        stroke-width="3"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
    </svg>
  );
}
