import { Brand, STAR } from "../../../art/Brand";
import { Shadow } from "../../../art/Country";
import { CREAM, dot, Inked } from "../../../art/Inked";
import { PAINTS, type Paint } from "../../../art/palette";
import { anatomy, type Pose } from "../../horses/art/anatomy";
import { add, turn, xy } from "../../horses/art/curves";
import { Face, type Person } from "../../horses/art/Face";
import { HorseBody } from "../../horses/art/HorseBody";
import { GOLD, type Looks } from "../../horses/art/vocabulary";

export const FIGURES = ["cowgirl", "cowboy", "ranger", "jockey", "sheriff", "vaquera"] as const;
export type Figure = (typeof FIGURES)[number];

interface Character extends Person {
  trousers: string;
  pony: Omit<Looks, "build">;
  pose: Pose;
}

const CHARACTERS: Record<Figure, Character> = {
  cowgirl: {
    skin: "#f8d0aa",
    hair: "#d9692a",
    cut: "plaits",
    hat: "stetson",
    trousers: "#5b86b8",
    pony: { coat: "palomino", markings: "blaze", mane: "long" },
    pose: "trot",
  },
  cowboy: {
    skin: "#9a6240",
    hair: "#261c1c",
    cut: "short",
    hat: "stetson",
    trousers: "#e3c48e",
    pony: { coat: "pinto", markings: "blaze", mane: "short" },
    pose: "walk",
  },
  ranger: {
    skin: "#b97c50",
    hair: "#33211c",
    cut: "curls",
    hat: "campaign",
    trousers: "#8d9460",
    pony: { coat: "buckskin", markings: "star", mane: "wild" },
    pose: "prance",
  },
  jockey: {
    skin: "#f2cfa0",
    hair: "#24212b",
    cut: "ponytail",
    hat: "cap",
    trousers: "#fffaf0",
    pony: { coat: "bay", markings: "socks", mane: "braided" },
    pose: "trot",
  },
  sheriff: {
    skin: "#f4bf9a",
    hair: "#e8c466",
    cut: "short",
    hat: "sheriff",
    whiskers: "moustache",
    trousers: "#6b5a52",
    pony: { coat: "black", markings: "blaze-socks", mane: "short" },
    pose: "walk",
  },
  vaquera: {
    skin: "#d9a070",
    hair: "#3b2219",
    cut: "long",
    hat: "cordobes",
    trousers: "#423d49",
    pony: { coat: "white", markings: "none", mane: "long" },
    pose: "prance",
  },
};

/** A player's character on a pony, facing right, fitting 64 by 72, with the hooves at y = 34. */
export function TrailRider({ figure, paint }: { figure: Figure; paint: Paint }) {
  const character = CHARACTERS[figure];
  const { skin, trousers, pony, pose } = character;
  const { main } = PAINTS[paint];
  const shape = anatomy("pony", false, pose);
  const onHead = (x: number, y: number) => xy(add(shape.poll, turn([x, y], shape.stance.nod)));
  return (
    <g>
      <Shadow rx={24} y={32} />
      <Inked x={2} y={10} scale={0.6} line={1.6}>
        <HorseBody
          looks={{ ...pony, build: "pony" }}
          shape={{ ...shape, stance: { ...shape.stance, tail: 0 } }}
          seed={3}
          outline={1.5}
        />
        <path d="M-29-15.5Q-14-11 2-16L4 8Q-14 14-32 10-35-4-29-15.5Z" fill={main} />
        <path d="M-18-19Q-9-11 2-20L2-8Q-8-3-17-8Z" fill="#6b3d1e" />
        <path d="M-15-17H-4Q6-12 6-6L4 5H-3.5L-3-4Q-15-6-15-17Z" fill={trousers} />
        <path d="M-4 2H5L4 8Q11 9 10 13H-4Z" fill="#5c351b" />
        <path d="M-17-15Q-21-35-10-38H-4Q3-30 1-16-8-13-17-15Z" fill={main} />
        <path
          d={`M${onHead(19, 0)} ${onHead(19, 8)}Q22-12 8-22M${onHead(19, 6)} ${onHead(3, 8)}`}
          stroke="#8a3a22"
          stroke-width="1.4"
        />
        <path d="M-14-29Q-9-17 6-19.5L6-26Q-4-25-6-31" fill={main} />
        <path d={dot(8, -23, 3.5)} fill={skin} />
        {figure === "sheriff" ? (
          <path d={STAR} transform="translate(-2 -29) scale(.6)" fill={GOLD.main} />
        ) : (
          <path d="M-15-37H1L-4-27ZM-15-36l-8-1 3 6Z" fill={CREAM} />
        )}
        <Face person={character} paint={paint} x={-7} y={-46} scale={1.2} line={1.25} />
        <Inked x={-19.5} y={0} scale={1}>
          <Brand paint={paint} />
        </Inked>
      </Inked>
    </g>
  );
}
