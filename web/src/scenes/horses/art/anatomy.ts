/** Builds and poses, and the outlines that follow from them. The horse faces right. */

import { add, between, bezier, heading, nth, type Point, pairs, through, turn, xy } from "./curves";
import type { Build } from "./vocabulary";

/** Proportions, as multiples of an average horse's. */
interface Frame {
  length: number;
  depth: number;
  leg: number;
  bone: number;
  neck: number;
  crest: number;
  head: Point;
}

const FRAMES: Record<Build, Frame> = {
  pony: {
    length: 0.88,
    depth: 1.04,
    leg: 0.67,
    bone: 1.16,
    neck: 0.82,
    crest: 1,
    head: [0.97, 1.16],
  },
  light: { length: 0.97, depth: 0.9, leg: 1.02, bone: 0.92, neck: 1, crest: 0.95, head: [1, 1] },
  stock: {
    length: 1.04,
    depth: 1.06,
    leg: 0.92,
    bone: 1.14,
    neck: 0.95,
    crest: 1,
    head: [1.03, 1.11],
  },
  draft: {
    length: 1.1,
    depth: 1.27,
    leg: 0.85,
    bone: 1.55,
    neck: 0.98,
    crest: 1.3,
    head: [1.13, 1.22],
  },
};

function foalOf({ leg, bone }: Frame): Frame {
  return {
    length: 0.64,
    depth: 0.7,
    leg: 0.35 + leg * 0.57,
    bone: 0.4 + bone * 0.42,
    neck: 0.76,
    crest: 0.5,
    head: [0.86, 1.05],
  };
}

interface Stance {
  /** Each leg's bones from the top down, as angles forward from hanging straight. Near leg first. */
  fore: [number[], number[]];
  hind: [number[], number[]];
  /** From the withers to the poll. */
  neck: Point;
  nod: number;
  tilt: number;
  /** How high the tail is carried. */
  tail: number;
}

const STANCES = {
  stand: {
    fore: [
      [4, 3, 22],
      [-15, -14, 10],
    ],
    hind: [
      [-2, -34, -7, 20],
      [20, -12, 7, 26],
    ],
    neck: [30, -23],
    nod: 42,
    tilt: 0,
    tail: 0,
  },
  trot: {
    fore: [
      [66, -8, -35],
      [-17, -16, 5],
    ],
    hind: [
      [-14, -52, -26, -24],
      [34, -2, 22, 32],
    ],
    neck: [31, -22],
    nod: 50,
    tilt: 0,
    tail: 32,
  },
  gallop: {
    fore: [
      [62, 48, 50],
      [52, -42, -75],
    ],
    hind: [
      [-18, -60, -38, -40],
      [24, -24, 2, 22],
    ],
    neck: [35, -16],
    nod: 42,
    tilt: -5,
    tail: 55,
  },
  prance: {
    fore: [
      [-2, -2, 20],
      [78, -22, -60],
    ],
    hind: [
      [14, -24, 5, 26],
      [-8, -40, -12, 15],
    ],
    neck: [30, -24],
    nod: 63,
    tilt: -1,
    tail: 18,
  },
  walk: {
    fore: [
      [17, 15, 28],
      [-6, -42, -60],
    ],
    hind: [
      [-6, -40, -14, 8],
      [27, -7, 13, 28],
    ],
    neck: [35, -13],
    nod: 46,
    tilt: 0,
    tail: 8,
  },
  rear: {
    fore: [
      [58, -42, -75],
      [82, 8, -25],
    ],
    hind: [
      [6, -62, -18, 0],
      [36, -34, 8, 8],
    ],
    neck: [33, -15],
    nod: 70,
    tilt: -25,
    tail: 48,
  },
} satisfies Record<string, Stance>;

export type Pose = keyof typeof STANCES;
export const POSES = Object.keys(STANCES) as Pose[];

/** Bézier curves from the withers over the croup and under the belly to the chest. */
const TORSO = pairs(
  "2 -16 -3 -13 -8 -11 -14 -12 -19 -13 -23 -15.5 -29 -14 -36 -12.5 -40 -7 -39.5 0 -39 6 -35 11 -28 11 " +
    "-24 11 -21 9 -18 9 -10 13.5 0 15 9 13.5 16 14 21 11 23 6 25 2 24.8 -2 24 -5",
);

/** A leg's bones, and for each place along them how far it reaches to the front and the back. */
const FORELEG = {
  top: [14, 3] as Point,
  bones: [24, 12, 4],
  places: [0, 0.4, 0.8, 1, 1.27, 1.72, 2, 2.55, 3],
  widths: pairs("5.5 5.5 4.7 4.5 2.5 2.4 3 2.3 1.8 1.8 1.7 1.8 2.2 2.7 2.1 2 2.6 2.5"),
};
const HINDLEG = {
  top: [-28.5, -2] as Point,
  bones: [12.5, 16.5, 13.7, 4],
  places: [0, 0.9, 1.4, 1.76, 2, 2.28, 2.74, 3, 3.55, 4],
  widths: pairs("9 10 8.6 7.6 4.8 4.2 2.9 2.9 2.7 3.9 2 2.2 1.8 1.9 2.2 2.7 2.1 2 2.6 2.5"),
};

export interface Leg {
  /** The leg's outline from the given number of places above the hoof, or else all of it. */
  upTo: (places?: number) => string;
  /** The two edges where the leg's muscle shows against the body. */
  muscle: string;
  foot: Point;
  /** The transform of a hoof whose top lies on the origin. */
  hoof: string;
}

function leg(
  kind: typeof FORELEG,
  angles: number[],
  frame: Frame,
  tilt: number,
  shift: number,
): Leg {
  const angle = (bone: number) => -(angles[Math.max(0, Math.min(angles.length - 1, bone))] ?? 0);
  const joints: Point[] = [[(kind.top[0] + shift) * frame.length, kind.top[1] * frame.depth]];
  // The first bone starts inside the body, so a deep body makes it longer.
  const buried = (12 - kind.top[1]) * (frame.depth - frame.leg);
  kind.bones.forEach((length, bone) => {
    const reach = length * frame.leg + (bone ? 0 : buried);
    joints.push(add(nth(joints, bone), turn([0, reach], angle(bone))));
  });
  const edge = (side: 0 | 1) =>
    kind.places.map((place, index) => {
      const bone = Math.floor(place);
      const slant = place === bone ? (angle(bone - 1) + angle(bone)) / 2 : angle(bone);
      const average = nth(kind.widths, index)[side];
      const girth =
        index < 2
          ? (average * (frame.length + Math.min(frame.bone, frame.depth))) / 2
          : average + (frame.bone - 1) * 2;
      const centre = between(nth(joints, bone), nth(joints, bone + 1), place - bone);
      return add(centre, turn([side ? -girth : girth, 0], slant));
    });
  const front = edge(0);
  const back = edge(1).reverse();
  const last = front.length - 1;
  const foot = nth(joints, joints.length);
  const pastern = angle(angles.length) + tilt;
  const planted = pastern < 0 && pastern > -35;
  return {
    foot,
    hoof: `translate(${xy(foot)}) rotate(${(planted ? pastern / 5 : pastern + 15) - tilt}) scale(${frame.bone} ${(frame.bone + 2) / 3})`,
    upTo: (places = last) =>
      `M${xy(nth(front, last - places))}${through(front, last - places)}L${xy(nth(back, 0))}${through(back, 0, places)}` +
      `L${xy(add(between(nth(back, places), nth(front, last - places), 0.45), [0, -1.6]))}Z`,
    muscle: [front, [...back].reverse()]
      .slice(kind === FORELEG ? 1 : 0, kind === FORELEG ? 2 : 1)
      .map(
        (side) =>
          `M${xy(between(nth(side, 0), nth(side, 1), 0.3))}L${xy(nth(side, 1))}${through(side, 1, 2)}`,
      )
      .join(""),
  };
}

export interface Anatomy {
  frame: Frame;
  stance: Stance;
  /** The torso and the neck as one shape. */
  outline: Point[];
  /** The top line from the withers to the tail. */
  spine: Point[];
  /** The top of the neck, from the poll to the withers. */
  crest: Point[];
  /** The underside of the neck, from the chest to the throat. */
  gullet: Point[];
  poll: Point;
  muzzle: Point;
  dock: Point;
  near: Leg[];
  far: Leg[];
  /** Moves a point of the average torso to this one. */
  sized: (point: Point) => Point;
}

export function anatomy(build: Build, foal: boolean, pose: Pose): Anatomy {
  const frame = foal ? foalOf(FRAMES[build]) : FRAMES[build];
  const stance: Stance = STANCES[pose];
  const sized = ([x, y]: Point): Point => [x * frame.length, y * frame.depth];
  const at = (index: number) => sized(nth(TORSO, index));
  const torso = [0, 3, 6, 9, 12, 15, 18, 21].flatMap((index) =>
    bezier(at(index), at(index + 1), at(index + 2), at(index + 3), 10).slice(1),
  );
  const withers = at(0);
  const chest = at(24);
  const poll = add(withers, foal ? add(stance.neck, [-3, -3]) : stance.neck, frame.neck);
  const onHead = ([x, y]: Point) =>
    add(poll, turn([x * frame.head[0], y * frame.head[1]], stance.nod));
  const throat = onHead([5, 10.5]);
  const arch = turn([0, -frame.crest], heading(withers, poll));
  const crest = bezier(
    poll,
    add(between(poll, withers, 0.25), arch, 8),
    add(between(poll, withers, 0.7), arch, 2.5),
    withers,
    24,
  );
  const gullet = bezier(
    chest,
    add(chest, [-0.5, -5]),
    add(between(chest, throat, 0.7), [-2, 0]),
    throat,
    12,
  );
  const legs = (side: 0 | 1) => [
    leg(HINDLEG, stance.hind[side], frame, stance.tilt, side * 1.5),
    leg(FORELEG, stance.fore[side], frame, stance.tilt, side * 1.5),
  ];
  return {
    frame,
    stance,
    outline: [...torso, ...gullet, onHead([6, 3]), ...crest],
    spine: torso.slice(0, 24),
    crest,
    gullet,
    poll,
    muzzle: onHead([28, 4]),
    dock: sized([-35, -10.5]),
    near: legs(0),
    far: legs(1),
    sized,
  };
}
