import type { ComponentType } from "preact";
import type { Place } from "./Inked";
import { seeded } from "./scatter";

/** A piece of scenery, its scale, and the radius of the ground that it then needs. */
export type Prop = [ComponentType<Place>, number, number];

interface Props {
  /** Largest first, since they are the hardest to fit. */
  props: Prop[];
  box: { x: number; y: number; width: number; height: number };
  clearOf: { x: number; y: number; radius: number }[];
}

const RIM = 14;

/** Stands each prop where it is clear of the board's play and of the others, if there is room. */
export function Strewn({ props, box, clearOf }: Props) {
  const next = seeded(11);
  const taken = [...clearOf];
  const placed = props.flatMap(([Art, scale, radius]) => {
    const inset = RIM + radius;
    for (let attempt = 0; attempt < 250; attempt++) {
      const x = box.x + inset + next() * (box.width - 2 * inset);
      const y = box.y + inset + next() * (box.height - 2 * inset);
      if (taken.every((other) => Math.hypot(other.x - x, other.y - y) > other.radius + radius)) {
        taken.push({ x, y, radius: radius + 4 });
        return { Art, x, y: y + radius * 0.8, scale };
      }
    }
    return [];
  });
  return (
    <g>
      {placed
        .sort((a, b) => a.y - b.y)
        .map(({ Art, ...place }) => (
          <Art key={place.x} {...place} />
        ))}
    </g>
  );
}
