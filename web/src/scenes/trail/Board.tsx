import { useMemo } from "preact/hooks";
import { Arrows } from "../../advice/Arrows";
import { INK } from "../../art/Inked";
import { PAINTS } from "../../art/palette";
import { type Box, hexagon, type Point, translated } from "../../board/geometry";
import { Hotspot } from "../../board/Hotspot";
import { Walk } from "../../board/motion";
import { Pointer } from "../../board/Pointer";
import { ZoomBoard } from "../../board/ZoomBoard";
import { pending } from "../../table/table";
import { useMedia } from "../../ui/media";
import { Countryside } from "./Countryside";
import { type Course, layOut } from "./course";
import { Figure } from "./Figure";
import { fieldName, fieldNote, ridersOn } from "./notes";
import type { TrailMove, TrailTable } from "./table";

const RADIUS = 48;
const OUTLINE = hexagon(RADIUS);
/** Below this a field is under 24 px, and the board closes in on those that can be chosen. */
const LEAST_SCALE = 0.29;

function around(stones: Point[]): Box {
  const [xs, ys] = [stones.map(({ x }) => x), stones.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - RADIUS, Math.min(...ys) - RADIUS];
  return { x, y, width: Math.max(...xs) + RADIUS - x, height: Math.max(...ys) + RADIUS - y };
}

export function Board({ table }: { table: TrailTable }) {
  const { t, content, decision } = table;
  const isTall = useMedia("(max-aspect-ratio: 4 / 7) and (min-height: 680px)");
  const isVeryTall = useMedia("(max-aspect-ratio: 1 / 2) and (min-height: 800px)");
  const rows = 4 + Number(isTall) + Number(isVeryTall);
  const course = useMemo(() => layOut(content.trail.length, rows), [rows]);
  const print = useMemo(() => <Countryside course={course} fields={content.trail} />, [course]);
  const moveTo = (number: number) => decision?.moves.find((move) => move.details.field === number);
  const start = table.view.riders[table.view.active]?.field ?? 0;
  const choices = decision?.moves.flatMap((move) => move.details.field ?? []) ?? [];
  const way = ({ details: { path } }: TrailMove) =>
    (path ? [start, ...path] : []).map((number) => course.stones[number] as Point);

  return (
    <div class="stage">
      <ZoomBoard
        key={rows}
        box={course.box}
        label={t("trail-board")}
        print={print}
        leastScale={LEAST_SCALE}
        closeUp={
          choices.length
            ? around([...choices, start].map((number) => course.stones[number] as Point))
            : undefined
        }
      >
        <Arrows advice={table.advice} way={way} />
        <Riders table={table} course={course} />
        {course.stones.map(
          (stone, number) =>
            moveTo(number) && (
              <g key={number} transform={translated(stone)}>
                <circle class="glow ring" r="40" />
                <Pointer y={-34} />
              </g>
            ),
        )}
        {content.trail.map((field, number) => {
          const move = moveTo(number);
          const name = t("trail-field", { number, kind: fieldName(table, field) });
          const riders = ridersOn(table, number).map(([, sentence]) => sentence);
          return (
            <Hotspot
              key={number}
              points={OUTLINE}
              transform={translated(course.stones[number] as Point)}
              name={String(number)}
              label={[`${name}.`, ...riders].join(" ")}
              note={() => fieldNote(table, field, number)}
              isLive={!!move}
              isStart={move?.action === "forward"}
              onTap={() => move && table.act(move.action)}
            />
          );
        })}
      </ZoomBoard>
    </div>
  );
}

function Riders({ table, course }: { table: TrailTable; course: Course }) {
  const { beat, view } = table;
  const ride = pending(table).find((event) => event.key === "trail-rode");

  /** Only the start holds several riders, so there they gather around it. */
  function standing(seat: number, field: number): Point {
    const { x, y } = course.stones[field] as Point;
    return field ? { x, y: y - 8 } : { x: x - 66 + (seat % 2) * 70, y: y - 60 + (seat >> 1) * 76 };
  }

  const riders = view.riders.map(({ field }, seat) => {
    const { start, path } = ride?.args.seat === seat ? ride.args : { start: field, path: [] };
    const isHopping = path.length > 0 && ride === beat?.event;
    const stops = [start, ...(isHopping ? path : [])].map((stop) => standing(seat, stop));
    const facesLeft = course.stones[isHopping ? field : start]?.facesLeft;
    return { seat, stops, isHopping, facesLeft };
  });
  const depth = ({ stops, isHopping }: (typeof riders)[number]) =>
    isHopping ? Infinity : (stops[0]?.y ?? 0);

  return (
    <g>
      {riders
        .sort((a, b) => depth(a) - depth(b))
        .map(({ seat, stops, isHopping, facesLeft }) => (
          <Walk
            key={`${seat} ${isHopping}`}
            path={stops}
            ms={isHopping ? (beat?.ms ?? 0) : 0}
            hop={30}
          >
            <circle r="47" fill={INK} />
            <circle
              r="42"
              fill={PAINTS[table.paint(seat)].light}
              stroke={PAINTS[table.paint(seat)].main}
              stroke-width="7"
            />
            <g transform={`scale(${facesLeft ? -1.15 : 1.15} 1.15)`} data-rider={seat}>
              <Figure table={table} seat={seat} />
            </g>
          </Walk>
        ))}
    </g>
  );
}
