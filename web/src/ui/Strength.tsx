const LEVELS = ["easy", "medium", "hard"];

export const hasStrength = (bot = "") => LEVELS.includes(bot);

/** A bot's level as rising bars, of which so many are filled. */
export function Strength({ bot = "" }: { bot?: string }) {
  if (!hasStrength(bot)) return null;
  return (
    <svg class="icon strength" aria-hidden="true" viewBox="0 0 24 24">
      {LEVELS.map((level, rank) => (
        <rect
          key={level}
          x={2 + 7.5 * rank}
          y={14 - 5 * rank}
          width="5"
          height={7 + 5 * rank}
          rx="1"
          fill={rank <= LEVELS.indexOf(bot) ? "currentColor" : "none"}
          stroke="currentColor"
          stroke-width="1.4"
        />
      ))}
    </svg>
  );
}
