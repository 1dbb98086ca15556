/** Rides on short trails. */

import { Die } from "../../../art/Die";
import { INK } from "../../../art/Inked";
import { PAINTS } from "../../../art/palette";
import type { Point } from "../../../board/geometry";
import type { TrailField } from "../../../generated/wire";
import { type FieldKind, FieldPicture } from "../../../scenes/trail/art/FieldPicture";
import { TrailRider } from "../../../scenes/trail/art/TrailRider";
import { Countryside } from "../../../scenes/trail/Countryside";
import { layOut } from "../../../scenes/trail/course";
import { Arrow, Diagram, Numbered, Placed } from "../layout";

const CHARACTERS = { red: "cowgirl", blue: "cowboy", yellow: "vaquera" } as const;
export type Player = keyof typeof CHARACTERS;

export function Rider({ paint }: { paint: Player }) {
  return <TrailRider figure={CHARACTERS[paint]} paint={paint} />;
}

function Standing({ at, paint }: { at: Point; paint: Player }) {
  return (
    <Placed at={at}>
      <circle r="41" fill={PAINTS[paint].main} stroke={INK} stroke-width="3" />
      <circle r="35" fill={PAINTS[paint].light} />
      <Rider paint={paint} />
    </Placed>
  );
}

const SHORT_TRAIL = "start foal carrot buy place raffle show market swap carrot show place finish"
  .split(" ")
  .map(
    (kind) =>
      ({ kind, effect: "gift", discipline: "jumping", terrain: "red", carrots: 2 }) as TrailField,
  );

export function Trail() {
  const course = layOut(SHORT_TRAIL.length, 4);
  const { x, y, width, height } = course.box;
  return (
    <Diagram box={[x, y, width, height].join(" ")}>
      <Countryside course={course} fields={SHORT_TRAIL} />
      <Standing at={course.stones[2] as Point} paint="red" />
      <Standing at={course.stones[4] as Point} paint="blue" />
    </Diagram>
  );
}

const stone = (number: number) => ({ x: 50 + number * 84, y: 122 });
const above = (number: number) => ({ ...stone(number), y: 88 });

interface StretchProps {
  kinds: FieldKind[];
  die: number;
  riders: Partial<Record<Player, number>>;
  /** Each way lists the fields that Red is on, from the first to the last. */
  ways: number[][];
}

function Stretch({ kinds, die, riders, ways }: StretchProps) {
  return (
    <Diagram box="0 0 436 186">
      <rect width="436" height="186" fill="#9ccd68" />
      <path d="M0 122H436" stroke="#b98f52" stroke-width="56" />
      <path d="M0 122H436" stroke="#f0d9a2" stroke-width="50" />
      {kinds.map((kind, number) => (
        <Placed key={number} at={stone(number)}>
          <FieldPicture kind={kind} carrots={2} />
        </Placed>
      ))}
      {Object.entries(riders).map(([paint, number]) => (
        <Standing key={paint} at={stone(number)} paint={paint as Player} />
      ))}
      <Placed at={{ ...stone(riders.red ?? 0), y: 32 }} scale={0.9}>
        <Die value={die} paint="red" />
      </Placed>
      {ways.map(([first = 0, ...stops]) =>
        stops.map((stop, step) => {
          const from = stops[step - 1] ?? first;
          return (
            <g key={stop}>
              <Arrow from={above(from)} to={above(stop)} bow={(stop - from) * 36} gaps={[16, 4]} />
              <Numbered at={{ ...stone(stop), y: 164 }} number={step + 1} />
            </g>
          );
        }),
      )}
    </Diagram>
  );
}

export function Ride() {
  const kinds: FieldKind[] = ["start", "swap", "carrot", "show", "foal"];
  return <Stretch kinds={kinds} die={3} riders={{ red: 0, blue: 2 }} ways={[[0, 1, 3, 4]]} />;
}

export function Back() {
  const kinds: FieldKind[] = ["foal", "market", "show", "raffle", "carrot"];
  const [forward, back] = [
    [2, 3, 4],
    [2, 1, 0],
  ];
  return <Stretch kinds={kinds} die={2} riders={{ red: 2 }} ways={[forward, back]} />;
}
