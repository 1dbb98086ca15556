import { Cactus, Mesa, Rocks, Tree } from "../../../art/Country";
import { CREAM, Inked, type Place } from "../../../art/Inked";
import type { Paint } from "../../../art/palette";
import { Fence, Haystack, RanchHouse, Windmill } from "../../../art/Ranch";
import { Train } from "./Train";

function CompassRose(place: Place) {
  return (
    <Inked line={1} {...place}>
      <circle r="24" fill={CREAM} fill-opacity=".6" />
      <circle r="20" stroke-dasharray="1 3" />
      {[45, 135, 225, 315, 90, 180, 270, 0].map((turn) => (
        <g key={turn} transform={`rotate(${turn}) scale(${turn % 90 ? 0.65 : 1})`}>
          <path d="M0 0-6-6 0-33Z" fill={CREAM} />
          <path d="M0 0 6-6 0-33Z" fill={turn ? "#83522c" : "#b5482c"} />
        </g>
      ))}
      <circle r="3" fill="#f2c84b" />
    </Inked>
  );
}

/** The scenery in the board's four corners, with each ranch beside its own pasture. */
export function Outskirts({ owners }: { owners: readonly Paint[] }) {
  const [a = "neutral", b = "neutral", c = "neutral"] = owners;
  return (
    <g>
      <Tree x={-375} y={-400} />
      <Tree x={-340} y={-412} scale={0.8} flip />
      <Windmill x={-218} y={-368} scale={0.95} />
      <RanchHouse paint={b} x={-318} y={-332} scale={1.1} />
      <Haystack x={-165} y={-408} />
      <Haystack x={-141} y={-402} scale={0.7} />
      <Fence posts={4} x={-392} y={-296} />
      <Rocks x={-380} y={-268} scale={0.8} />

      <Mesa x={222} y={-390} scale={0.98} />
      <Mesa x={342} y={-408} scale={0.72} flip />
      <RanchHouse paint={c} x={322} y={-322} scale={1.05} />
      <Cactus x={124} y={-404} scale={0.9} />
      <Cactus x={378} y={-262} scale={0.95} />
      <Rocks x={226} y={-362} scale={0.9} />
      <Rocks x={340} y={-292} scale={0.7} flip />

      <Tree x={378} y={312} scale={1.1} />
      <Tree x={338} y={332} scale={0.85} flip />
      <RanchHouse paint={a} x={290} y={420} scale={1.1} />
      <Tree x={382} y={400} scale={0.9} />
      <Haystack x={378} y={438} scale={0.9} />
      <Fence posts={5} x={118} y={446} />
      <Tree x={198} y={414} scale={0.7} />

      <CompassRose x={-292} y={352} scale={0.95} />
      <Inked>
        <path
          d="M-409 446H-96"
          stroke="#83522c"
          stroke-width="12"
          stroke-dasharray="4 6"
          stroke-linecap="butt"
        />
        <path
          d="M-409 443H-96M-409 449H-96"
          stroke="#4a4440"
          stroke-width="1.8"
          stroke-linecap="butt"
        />
        <path d="M-99 451V432h7v19Z" fill="#b5482c" />
      </Inked>
      <Train x={-212} y={444} scale={0.95} />
      <Tree x={-338} y={426} scale={0.8} />
    </g>
  );
}
