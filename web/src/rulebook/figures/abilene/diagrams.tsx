/** Moves on cuttings of the real board. */

import type { ComponentChildren } from "preact";
import { Die } from "../../../art/Die";
import { CREAM } from "../../../art/Inked";
import type { Paint } from "../../../art/palette";
import { Cowboy } from "../../../scenes/abilene/art/Cowboy";
import { Herd } from "../../../scenes/abilene/art/Herd";
import { Landscape } from "../../../scenes/abilene/art/Landscape";
import { Lasso, Revolvers } from "../../../scenes/abilene/art/Props";
import { BOARD, centre, HATS, HERD_STARTS, PASTURES } from "../../../scenes/abilene/geometry";
import { useText } from "../../../text";
import { Arrow, Diagram, Legend, Numbered, Placed, Row } from "../layout";

const OWNERS = ["red", "blue", "yellow"] as const;

function Cutting({ box, children }: { box: string; children: ComponentChildren }) {
  return (
    <Diagram box={box}>
      <Landscape owners={OWNERS} />
      {children}
    </Diagram>
  );
}

const herd = (field: string, paint: Paint) => (
  <Placed key={field} at={centre(field)}>
    <Herd paint={paint} health="unknown" />
  </Placed>
);

const cowboy = (field: string, paint: Paint) => (
  <Placed key={field} at={centre(field)}>
    <Cowboy paint={paint} />
  </Placed>
);

const die = (x: number, y: number, value: number, paint: Paint) => (
  <Placed at={{ x, y }}>
    <rect x="-26" y="-26" width="52" height="52" rx="13" fill={CREAM} />
    <Die value={value} paint={paint} />
  </Placed>
);

function beside(field: string, right: number, down: number) {
  const { x, y } = centre(field);
  return { x: x + right, y: y + down };
}

/** Counted steps along the fields of a `way`. The last number makes room for what stands there. */
function Steps({ way, meets, from = 1 }: { way: string; meets?: boolean; from?: number }) {
  const fields = way.split(" ");
  return (
    <>
      {fields.slice(1).map((field, step) => {
        const isAside = meets && field === fields.at(-1);
        return (
          <g key={field}>
            <Arrow
              from={centre(fields[step] as string)}
              to={centre(field)}
              gaps={[step ? 20 : 28, isAside ? 22 : 16]}
            />
            <Numbered at={isAside ? beside(field, 28, -22) : centre(field)} number={from + step} />
          </g>
        );
      })}
    </>
  );
}

export function Board() {
  const t = useText();
  const marks = [
    beside("town", 58, -38),
    centre("A32"),
    { x: -170, y: 104 },
    beside("A46", 36, -42),
    beside("A42", 44, -32),
  ];
  const words = ["pasture", "river", "corral", "hat"].map((word) => t(`rulebook-${word}`));
  return (
    <Row>
      <Cutting box={[BOARD.x, BOARD.y, BOARD.width, BOARD.height].join(" ")}>
        {OWNERS.map((paint, seat) => [
          HERD_STARTS.map((start) => herd(PASTURES[seat] + start, paint)),
          HATS.map((hat) => cowboy(PASTURES[seat] + hat, paint)),
        ])}
        {marks.map((at, place) => (
          <Numbered key={place} at={at} number={place + 1} scale={1.9} />
        ))}
      </Cutting>
      <Legend labels={[t("abilene-field-town"), ...words]} />
    </Row>
  );
}

export function Drive() {
  return (
    <Cutting box="-220 -55 400 305">
      {herd("A21", "red")}
      {herd("A24", "red")}
      <Steps way="A21 A11 town" />
      <Steps way="A24 A13" from={3} />
    </Cutting>
  );
}

export function Ride() {
  return (
    <Cutting box="-210 -110 420 362">
      {cowboy("A22", "red")}
      {cowboy("A24", "red")}
      <Steps way="A22 A11 town C11 C22" />
      <Steps way="A24 A13 B20" />
      {die(62, 170, 4, "red")}
      {die(-178, 186, 2, "red")}
    </Cutting>
  );
}

export function Rustle() {
  return (
    <Cutting box="-350 -25 420 345">
      {cowboy("A24", "red")}
      {herd("B31", "blue")}
      <Placed at={beside("B31", -32, -22)} scale={0.7}>
        <Lasso />
      </Placed>
      <Steps way="A24 A13 B20 B31" meets />
      <Arrow from={centre("B31")} to={centre("A26")} bow={-95} gaps={[38, 32]} dotted />
      <g opacity="0.6">{herd("A26", "blue")}</g>
      {die(-56, 230, 3, "red")}
    </Cutting>
  );
}

export function Duel() {
  return (
    <Cutting box="-345 -115 400 295">
      {cowboy("A13", "red")}
      {cowboy("B21", "blue")}
      <Steps way="A13 B20 B21" meets />
      <Arrow from={centre("B21")} to={centre("B42")} bow={22} gaps={[38, 20]} dotted />
      {die(-188, -72, 4, "red")}
      <Placed at={{ x: -120, y: -70 }} scale={0.9}>
        <Revolvers />
      </Placed>
      {die(-52, -72, 2, "blue")}
    </Cutting>
  );
}
