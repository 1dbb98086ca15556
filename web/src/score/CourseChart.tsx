import { Brand } from "../art/Brand";
import { byDayAndNight, PAINTS } from "../art/palette";
import type { Scene } from "../scenes/scene";
import type { Table } from "../table/table";

export type Amount = NonNullable<Scene["amount"]>;

const PLOT = { left: 72, right: 420, top: 14, bottom: 160 };
const PALE = ["yellow", "orange"];
const DASHES = ["none", "9 4", "2 5", "10 4 2 4"];

/** Round values that span the scores in three to six steps. */
function ticks(low: number, high: number): number[] {
  const rough = Math.max((high - low) / 5, 1);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = ([1, 2, 5].find((each) => each * power >= rough) ?? 10) * power;
  const first = Math.floor(low / step);
  const count = Math.max(Math.ceil(high / step) - first, 1) + 1;
  return Array.from({ length: count }, (_, index) => (first + index) * step);
}

/** A seat's line has its own dashes, so that colour is not the only sign. */
export function lineOf({ paint }: Table, seat: number) {
  const { main, dark, light } = PAINTS[paint(seat)];
  const stroke = PALE.includes(paint(seat))
    ? byDayAndNight(dark, main)
    : byDayAndNight(main, light);
  return { style: { stroke }, "stroke-dasharray": DASHES[seat] };
}

/** Each player's score after every turn. */
export function CourseChart({ table, amount }: { table: Table; amount: Amount }) {
  const { t } = table;
  const course = table.position.course;
  const marks = ticks(Math.min(0, ...course.flat()), Math.max(...course.flat()));
  const [low, high] = [marks[0] ?? 0, marks.at(-1) ?? 1];
  const turns = Math.max(course.length - 1, 1);
  const x = (turn: number) => PLOT.left + (turn / turns) * (PLOT.right - PLOT.left);
  const y = (score = 0) => PLOT.bottom - ((score - low) / (high - low)) * (PLOT.bottom - PLOT.top);
  // Brands with the same score stand side by side.
  const levelBefore = (seat: number) =>
    table.view.scores.slice(0, seat).filter((score) => score === table.view.scores[seat]).length;
  return (
    <svg class="course" viewBox="0 0 440 186" role="img" aria-label={t("course")}>
      {marks.map((mark) => (
        <g key={mark}>
          <line x1={PLOT.left} x2={PLOT.right} y1={y(mark)} y2={y(mark)} />
          <text x={PLOT.left - 8} y={y(mark) + 4} text-anchor="end">
            {amount(mark, t)}
          </text>
        </g>
      ))}
      <text x={PLOT.left} y={181}>
        {t("course")}
      </text>
      <text x={PLOT.right} y={181} text-anchor="end">
        {t("course-turns", { turns })}
      </text>
      {table.view.scores.map((score, seat) => (
        <g key={seat}>
          <polyline
            points={course.map((scores, turn) => `${x(turn)},${y(scores[seat])}`).join(" ")}
            {...lineOf(table, seat)}
          />
          <g
            transform={`translate(${PLOT.right + 4 - 14 * levelBefore(seat)} ${y(score)}) scale(0.8)`}
          >
            <Brand paint={table.paint(seat)} />
          </g>
        </g>
      ))}
    </svg>
  );
}
