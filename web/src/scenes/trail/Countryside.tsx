import { Cloud, Rocks, Sun, Tree } from "../../art/Country";
import { Frame } from "../../art/Frame";
import { CREAM, INK } from "../../art/Inked";
import { type Prop, Strewn } from "../../art/Strewn";
import { strew, TUFT } from "../../art/scatter";
import { type Point, translated } from "../../board/geometry";
import type { TrailField } from "../../generated/wire";
import { Carrot } from "../horses/art/Goods";
import { Peaks, Pine, Toadstool, Wheat } from "../horses/art/Plants";
import * as Scenery from "../horses/art/Scenery";
import { FieldPicture } from "./art/FieldPicture";
import type { Course } from "./course";

const SKY = 78;
const CLEAR_OF_PATH = 33;

const PROPS: Prop[] = [
  [Scenery.Barn, 1, 42],
  [Scenery.Camp, 0.8, 34],
  [Scenery.Wagon, 0.8, 31],
  ...Array(2).fill([Scenery.Tent, 0.75, 27]),
  ...Array(7).fill([Scenery.OrchardTree, 1, 25]),
  ...Array(9).fill([Pine, 1, 24]),
  ...Array(4).fill([Tree, 0.7, 22]),
  ...Array(7).fill([Scenery.FlowerPatch, 0.8, 21]),
  ...Array(3).fill([Scenery.Rabbit, 1, 15]),
  ...Array(4).fill([Rocks, 0.8, 14]),
  ...Array(6).fill([Wheat, 0.9, 14]),
  ...Array(5).fill([Toadstool, 1.2, 10]),
];

/** The printed board: the country, the trail through it, and its fields. */
export function Countryside({ course, fields }: { course: Course; fields: TrailField[] }) {
  const { x, y, width, height } = course.box;
  const trail = `M${course.path.map((point) => `${point.x.toFixed()} ${point.y.toFixed()}`).join(" ")}`;
  const hills = (top: number, wave: number) =>
    `M${x} ${top}q${wave / 2} -26 ${wave} 0${` t${wave} 0`.repeat(width / wave + 1)}V${y + height}H${x}Z`;
  return (
    <g>
      <rect {...course.box} fill="#a9dcf2" />
      <Sun x={x + width * 0.86} y={y + 36} r={17} />
      <Cloud x={x + width * 0.4} y={y + 38} scale={0.6} />
      <Cloud x={x + width * 0.68} y={y + 32} scale={0.45} />
      {[0.1, 0.22, 0.55].map((part) => (
        <Peaks key={part} x={x + width * part} y={y + SKY + 2} scale={1.05 - part / 2} />
      ))}
      <path d={hills(y + SKY - 6, 170)} fill="#b9dd85" />
      <path d={hills(y + SKY + 26, 260)} fill="#9ccd68" />
      <path d={hills(y + height * 0.62, 340)} fill="#8fc45d" />
      <path
        d={strew(TUFT, 110, [x, y + SKY + 10, Math.round(width), height - SKY])}
        fill="none"
        stroke="#5f9a3c"
        stroke-width="1.5"
        stroke-linecap="round"
      />
      <g fill="none" stroke-linecap="round" stroke-linejoin="round">
        <path d={trail} stroke="#b98f52" stroke-width="56" />
        <path d={trail} stroke="#f0d9a2" stroke-width="50" />
        <path d={trail} stroke="#c9a466" stroke-width="4" stroke-dasharray="1 11" />
      </g>
      <Strewn
        props={PROPS}
        box={{ x, y: y + SKY - 40, width, height: height - SKY + 40 }}
        clearOf={course.path.map((point) => ({ ...point, radius: CLEAR_OF_PATH }))}
      />
      {fields.map((field, number) => (
        <g key={number} transform={translated(course.stones[number] as Point)}>
          <Stone field={field} />
        </g>
      ))}
      <Frame box={course.box} />
    </g>
  );
}

/** A field that does nothing at this level is small and pale. */
function Stone({ field }: { field: TrailField }) {
  const { kind, effect } = field;
  const isIdle = effect === "nothing" && kind !== "start";
  const isEnd = kind === "start" || kind === "finish";
  return (
    <g transform={`scale(${isEnd ? 1.25 : isIdle ? 0.8 : 1.05})`}>
      <FieldArt field={field} />
      {effect === "obstacle" && <Toll price={field.price ?? 0} />}
      {isIdle && <circle r="32" fill="#f3e4bd" opacity="0.6" />}
    </g>
  );
}

function Toll({ price }: { price: number }) {
  return (
    <g transform="translate(0 -34)">
      <rect
        x="-25"
        y="-12"
        width="50"
        height="24"
        rx="12"
        fill={CREAM}
        stroke={INK}
        stroke-width="1.5"
      />
      <text x="-9" y="6.5" fill={INK} font-size="19" font-weight="900" text-anchor="middle">
        −{price}
      </text>
      <g transform="translate(12) scale(.7)">
        <Carrot />
      </g>
    </g>
  );
}

export function FieldArt({
  field: { kind, discipline, terrain, carrots, reward },
}: {
  field: TrailField;
}) {
  return (
    <FieldPicture
      kind={kind}
      discipline={discipline ?? undefined}
      terrain={terrain ?? undefined}
      carrots={carrots ?? undefined}
      horses={kind === "finish" ? reward : undefined}
    />
  );
}
