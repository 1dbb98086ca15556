import { INK } from "../../../art/Inked";
import { anatomy, POSES, type Pose } from "./anatomy";
import { add, turn } from "./curves";
import { HorseBody } from "./HorseBody";
import type { Looks } from "./vocabulary";

const GROUND = 47;

interface Props {
  looks: Looks;
  foal?: boolean;
  /** A whole number that picks the pose, the coat's shade and its pattern. */
  seed: number;
  pose?: Pose;
}

/** A whole horse facing right, fitting 120 by 100, with its hooves at y = 47. */
export function HorsePortrait({ looks, foal = false, seed, pose }: Props) {
  const shape = anatomy(looks.build, foal, pose ?? POSES[Math.abs(seed) % POSES.length] ?? "stand");
  const { tilt, tail } = shape.stance;
  const feet = [...shape.near, ...shape.far].map(({ foot }) => turn(foot, tilt));
  const tailTip = add(
    shape.dock,
    turn([-18, 38], tail * 0.8),
    foal ? 0.6 : (shape.frame.leg + 1) / 2,
  );
  const left = Math.min(turn(tailTip, tilt)[0] - 2, ...feet.map(([x]) => x - 5));
  const right = Math.max(turn(shape.muzzle, tilt)[0] + 3, ...feet.map(([x]) => x + 6));
  const top = turn(shape.poll, tilt)[1] - (looks.mane === "wild" ? 12 : 11);
  const bottom = Math.max(...feet.map(([, y]) => y)) + 3.5;
  const scale = Math.min(1.04, 118 / (right - left), (GROUND + 49) / (bottom - top));
  const middle = (left + right) / 2;
  return (
    <g>
      <ellipse
        cx={(-6 - middle) * scale}
        cy={GROUND - 0.5}
        rx={40 * shape.frame.length}
        ry="3.5"
        fill={INK}
        opacity=".2"
      />
      <g
        transform={`translate(0 ${GROUND}) scale(${scale}) translate(${-middle} ${-bottom}) rotate(${tilt})`}
      >
        <HorseBody looks={looks} shape={shape} foal={foal} seed={seed} />
      </g>
    </g>
  );
}
