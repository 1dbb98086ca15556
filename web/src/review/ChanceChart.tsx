import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Brand } from "../art/Brand";
import { within } from "../board/geometry";
import type { Mistake, Point } from "../generated/wire";
import { lineOf } from "../score/CourseChart";
import type { Table } from "../table/table";
import { SeatBrand } from "../ui/SeatBrand";
import { percent } from "./reviewing";

const HEIGHT = { least: 196, most: 260 };
const EDGE = { left: 46, right: 16, top: 14, bottom: 26 };
const MARKS = [0, 0.25, 0.5, 0.75, 1];
const PIN = 11;

interface Props {
  table: Table;
  points: Point[];
  /** They are pinned to the line, with their numbers in the list. */
  mistakes: Mistake[];
}

/** Each player's chance of winning, turn by turn. A finger, the mouse or the keys read it off. */
export function ChanceChart({ table, points, mistakes }: Props) {
  const { t, info } = table;
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(320);
  const [chosen, choose] = useState<number>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry?.contentRect.width || 320));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  const last = points.length - 1;
  const height = within(width * 0.4, HEIGHT.least, HEIGHT.most);
  const [right, bottom] = [width - EDGE.right, height - EDGE.bottom];
  const x = (index: number) => EDGE.left + (index / Math.max(last, 1)) * (right - EDGE.left);
  const y = (chance = 0) => bottom - chance * (bottom - EDGE.top);
  const index = chosen ?? last;
  const { turn, chances } = points[index] as Point;
  const when = index === last ? t("review-end") : t("saved-turn", { turn });
  const reading = chances.map((chance, seat) =>
    t("review-chance-of", { seat, chance: percent(chance, t.language) }),
  );

  function pinOf({ step, seat }: Mistake) {
    const before = Math.min(
      points.findLastIndex((point) => point.step <= step),
      last - 1,
    );
    const [from, to] = points.slice(before, before + 2) as [Point, Point];
    const share = (step - from.step) / (to.step - from.step);
    const between = (1 - share) * y(from.chances[seat]) + share * y(to.chances[seat]);
    return { x: x(before + share), y: between };
  }
  // A pin stands off its line, and farther if another is in its way.
  const pins = mistakes.map(pinOf).map((at, number, all) => {
    const near = all.slice(0, number).filter((other) => Math.abs(other.x - at.x) < 2 * PIN);
    const side = (near[0] ?? at).y < height / 2 ? 1 : -1;
    return { ...at, head: at.y + side * 2.2 * PIN * (1 + near.length) };
  });

  function point({ clientX }: PointerEvent) {
    const left = (frame.current?.getBoundingClientRect().left ?? 0) + EDGE.left;
    choose(within(Math.round(((clientX - left) / (right - EDGE.left)) * last), 0, last));
  }

  return (
    <figure class="chances">
      <figcaption>{t("review-chart")}</figcaption>
      <div ref={frame} class="plot" onPointerMove={point} onPointerDown={point}>
        <svg class="course" width={width} height={height} aria-hidden="true">
          {MARKS.map((mark) => (
            <g key={mark}>
              <line x1={EDGE.left} x2={right} y1={y(mark)} y2={y(mark)} />
              <text x={EDGE.left - 6} y={y(mark) + 4} text-anchor="end">
                {percent(mark, t.language)}
              </text>
            </g>
          ))}
          <text x={EDGE.left} y={height - 4}>
            {t("review-start")}
          </text>
          <text x={right} y={height - 4} text-anchor="end">
            {t("course-turns", { turns: points[last]?.turn ?? 0 })}
          </text>
          <line class="cursor" x1={x(index)} x2={x(index)} y1={EDGE.top} y2={bottom} />
          {chances.map((_, seat) => (
            <polyline
              key={seat}
              points={points.map((each, at) => `${x(at)},${y(each.chances[seat])}`).join(" ")}
              {...lineOf(table, seat)}
            />
          ))}
          {pins.map((pin, number) => (
            <g key={number} class="pin">
              <path d={`M${pin.x} ${pin.y}V${pin.head}`} />
              <circle cx={pin.x} cy={pin.y} r="3" />
              <circle cx={pin.x} cy={pin.head} r={PIN} />
              <text x={pin.x} y={pin.head + 5}>
                {number + 1}
              </text>
            </g>
          ))}
          {chances.map((chance, seat) => {
            const level = chances.slice(0, seat).filter((each) => Math.abs(each - chance) < 0.04);
            const at = `${x(index) - 14 * level.length} ${y(chance)}`;
            return (
              <g key={seat} transform={`translate(${at}) scale(0.8)`}>
                <Brand paint={table.paint(seat)} />
              </g>
            );
          })}
        </svg>
        <input
          type="range"
          min={0}
          max={last}
          value={index}
          aria-label={t("review-chart")}
          aria-valuetext={`${when}: ${reading.join(", ")}`}
          onInput={(event) => choose(event.currentTarget.valueAsNumber)}
        />
      </div>
      <ul class="legend">
        <li class="when">{when}</li>
        {chances.map((chance, seat) => (
          <li key={seat}>
            <SeatBrand paint={table.paint(seat)} />
            <svg class="course" width="26" height="6" aria-hidden="true">
              <polyline points="2,3 26,3" {...lineOf(table, seat)} />
            </svg>
            {info.seats[seat]?.name} <b>{percent(chance, t.language)}</b>
          </li>
        ))}
      </ul>
    </figure>
  );
}
