/** Things in the country. Each stands with its foot on the given place, unless it lies flat. */

import { Shadow, Tree } from "../../../art/Country";
import { CREAM, dot, INK, Inked, type Place, Tone } from "../../../art/Inked";
import { Horseshoe } from "./CardBack";
import { Flowers } from "./Plants";

/** A swimming duck, 22 by 16. */
function Duck({ fill = "#fffaf0", ...place }: Place & { fill?: string }) {
  return (
    <Inked line={1} {...place}>
      <path d="M-11 1.5Q0 4 10 1.5" stroke="#dff3f8" />
      <path d="M7-12.5 12-10.5 7-9Z" fill="#f08a2b" />
      <path d="M-10-8Q-5-5 1-7C-2-16 10-17 7.5-9L6-7Q10 1 0 1-9 1-10-8Z" fill={fill} />
      <path d="M-5-4Q-1 0 2-4M5-12v.1" />
    </Inked>
  );
}

/** A pond with ducks and reeds, centred on its place, 108 by 64. */
export function Pond(place: Place) {
  return (
    <Inked {...place}>
      <Tone d="M-53 2C-56-22-22-30 0-26S56-24 54 2 20 31-4 29-50 24-53 2Z" fill="#e6d29c" />
      <path
        d="M-47 2C-49-17-21-24 0-20S50-19 48 2 19 25-4 23-45 19-47 2Z"
        fill="#62b4dc"
        stroke="#35708f"
      />
      <Tone d="M-39 4C-38-10-18-15 0-12S42-11 40 3 16 19-4 17-38 15-39 4Z" fill="#8bcde8" />
      <path d="M-30-5h9M14-9h12M4 15h10" stroke="#dff3f8" />
      <path d="M30 10 36 6C26 2 20 12 30 14Q38 14 38 9Z" fill="#58a843" stroke-width=".9" />
      <path d={dot(27, 8, 2.3)} fill="#f9b8cf" stroke-width=".8" />
      <path d="M-42 0-46-22M-39 0V-28M-36 0Q-35-12-30-17M-44 1-51-10" stroke="#41803a" />
      <path d="M-45-17-46-23M-39-22V-29" stroke="#6b3d1e" stroke-width="3.6" />
      <Duck x={10} y={2} />
      <Duck x={-9} y={7} scale={0.55} fill="#ffe36e" />
      <Duck x={-23} y={9} scale={0.55} fill="#ffe36e" />
    </Inked>
  );
}

/** A red barn, 80 by 72. */
export function Barn(place: Place) {
  return (
    <Inked {...place}>
      <Shadow rx={42} />
      <path d="M-33 0V-36L-22-56 0-67 22-56 33-36V0Z" fill="#c2452f" />
      <path d="M-24-50V0M-12-60V-30M12-60V-30M24-50V0" stroke="#93301f" stroke-width="1" />
      <path d="M-39-33-25-59 0-72 25-59 39-33 33-31 20-54 0-64-20-54-33-31Z" fill={CREAM} />
      <path d="M-19 0V-29H19V0Z" fill="#93301f" />
      <path
        d="M-17-2V-27H17V-2ZL0-27 17-2M-17-27 0-2 17-27M0-2V-27"
        stroke={CREAM}
        stroke-width="1.8"
      />
      <path d="M-8-36V-47Q0-56 8-47V-36Z" fill="#4a2a16" stroke={CREAM} />
      <path
        d="M-8-36Q-5-44 0-42 6-44 8-36L5-33 3-35 0-32-3-35-6-33Z"
        fill="#f0cb5e"
        stroke-width=".9"
      />
    </Inked>
  );
}

/** An apple tree, 46 by 48. */
export function OrchardTree(place: Place) {
  return (
    <Inked line={0.8} {...place}>
      <Tree />
      <path
        d={
          dot(-12, -23, 2.6) +
          dot(-6, -38, 2.6) +
          dot(1, -27, 2.6) +
          dot(9, -36, 2.6) +
          dot(13, -22, 2.6) +
          dot(11, -1, 2.4)
        }
        fill="#e2432f"
      />
    </Inked>
  );
}

/** A covered wagon, 84 by 58. */
export function Wagon(place: Place) {
  return (
    <Inked {...place}>
      <Shadow rx={38} />
      <path d="M26-15 48-4" stroke-width="2.5" />
      <path d="M-27-26Q-38-44-30-56-20-52-11-55 0-51 10-55 20-52 30-56 37-44 27-26Z" fill={CREAM} />
      <Tone d="M-27-27-31-35Q0-29 31-35L27-27Z" fill="#e6d3a8" />
      <path d="M-11-54Q-14-40-10-27M10-54Q13-40 10-27" stroke="#b89c6a" />
      <path d="M-31-27H31L27-12H-27Z" fill="#3f8a96" />
      <path d="M-28-20H28" stroke="#27606a" stroke-width="1" />
      {[-17, 17].map((x) => (
        <g key={x} transform={`translate(${x} -10)`}>
          <circle r="9.5" stroke-width="4" />
          <path
            d={`${dot(0, 0, 9.5)}M-9 0H9M0-9V9M-6-6 6 6M6-6-6 6`}
            stroke="#dca453"
            stroke-width="1.6"
          />
          <circle r="2.2" fill="#83522c" stroke-width="1" />
        </g>
      ))}
    </Inked>
  );
}

/** A tent, 72 by 46. */
export function Tent(place: Place) {
  return (
    <Inked {...place}>
      <Shadow rx={37} />
      <path d="M-10-35V-46L0-42-10-39" fill="#d63a2a" stroke-width="1.1" />
      <path d="M-10-35 18-33Q24-15 35-3L12 0Z" fill="#dcae62" />
      <path d="M-33 0Q-18-14-10-35-2-14 12 0Z" fill="#f7dfa2" />
      <path d="M-20 0Q-12-10-10-24-8-10 0 0Z" fill="#5c351b" />
      <path d="M9-20h7l2 7h-7Z" fill="#c2452f" stroke-width=".9" />
    </Inked>
  );
}

/** A campfire, 30 by 32. */
function Campfire(place: Place) {
  return (
    <Inked line={1.1} {...place}>
      <Shadow rx={16} />
      <path d="M-13-7 14-2 13 2-14-3ZM13-7-14-2-13 2 14-3Z" fill="#83522c" />
      <path
        d="M0-4C-12-4-10-14-7-19L-4-15Q-4-24 2-29 2-21 6-17L8-20C12-11 9-4 0-4Z"
        fill="#f5802a"
      />
      <Tone d="M0-5C-7-6-3-13 0-17 1-12 8-7 0-5Z" fill="#ffe36e" />
    </Inked>
  );
}

/** A tent with a campfire before it, 104 by 54. */
export function Camp(place: Place) {
  return (
    <Inked {...place}>
      <Tent x={16} y={-6} />
      <Campfire x={-35} />
    </Inked>
  );
}

/** A patch of wild flowers, 60 by 28. */
export function FlowerPatch(place: Place) {
  return (
    <Inked {...place}>
      <Flowers y={-7} fill="#b98ae6" />
      <Flowers x={-17} />
      <Flowers x={17} fill="#ffe36e" flip />
    </Inked>
  );
}

/** A sitting rabbit, 26 by 30. */
export function Rabbit(place: Place) {
  return (
    <Inked line={1.1} {...place}>
      <Shadow rx={12} />
      <path d={dot(-10, -4, 3.2)} fill="#fff" />
      <path d="M6-17C3-31 12-33 9-17Z" fill="#b89878" />
      <path
        d="M-7 0C-12-8-6-15 2-13L3-18C-5-28 3-32 6-19Q12-19 13-13 12-9 8-9L7-3Q10-2 9 0Z"
        fill="#d2b492"
      />
      <path d="M-3-8Q3-7 0-2H3" stroke-width=".9" />
      <path d="M2-25 4-20M12.5-13.5v.1" stroke="#e58a92" stroke-width="1.4" />
      <Tone d={dot(8, -15, 1)} fill={INK} />
    </Inked>
  );
}

/** A signpost that points right, 44 by 50. */
export function Signpost(place: Place) {
  return (
    <Inked line={1.3} {...place}>
      <Shadow rx={12} />
      <path d="M-2.5 0V-47L0-50 2.5-47V0Z" fill="#a8703a" />
      <path d="M-17-45H14L23-37 14-29H-17L-14-37Z" fill="#e2ba7a" />
      <path d="M13-25H-11L-17-20-11-15H13Z" fill="#c8965a" />
      <path d="M-9-20H8M8-37h7l-3-3m3 3-3 3" stroke="#7a4522" />
      <Horseshoe x={-4} y={-37} scale={0.42} />
    </Inked>
  );
}
