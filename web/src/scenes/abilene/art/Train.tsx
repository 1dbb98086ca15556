import { CREAM, dot, Inked, type Place, Tone } from "../../../art/Inked";

const WHEELS = [-88, -62, -38, -20, 2, 26, 38];

/** A cattle train heading right, 160 long, with its wheels on the given place. */
export function Train(place: Place) {
  return (
    <Inked line={1.3} {...place}>
      <Tone
        d={
          dot(29, -52, 5) + dot(19, -57, 7) + dot(7, -59, 8) + dot(-4, -57, 5) + dot(-17, -59, 3.5)
        }
        fill={CREAM}
        opacity={0.9}
      />
      <path d="M-60-9H0" stroke-width="2.5" />
      <path d="M-98-31H-52V-8H-98Z" fill="#b9783f" />
      <path d="M-94-25H-56M-94-19H-56M-94-13H-56" stroke="#5c351b" stroke-width="2" />
      <path d="M-82-31H-68V-8H-82ZL-68-8M-68-31-82-8" fill="#d6a868" stroke-width="1" />
      <path d="M-101-31Q-75-38-49-31Z" fill="#7a4522" />
      <path d="M-43-22q3-7 8-4 5-5 9 0 6-2 8 4Z" fill="#3d3733" />
      <path d="M-46-22H-14V-8H-46Z" fill="#3f6b55" />
      <path d="M29-27V-33L24-42 26-46H38L40-42 35-33V-27Z" fill="#4a4440" />
      <path d="M14-27v-3a4 4 0 0 1 8 0v3ZM40-30h7v7h-7Z" fill="#f2c84b" />
      <path d="M8-27H39Q45-19 39-10H8Z" fill="#3f6b55" />
      <path d="M18-26V-11M30-26V-11" stroke="#f2c84b" />
      <path d="M-9-35H10V-10H-9ZM40-12 53-1H42Z" fill="#b5482c" />
      <path d="M-4-31H5V-23H-4Z" fill="#ffeeae" />
      <path d="M-12-35V-39H13V-35Z" fill="#4a4440" />
      {WHEELS.map((x) => {
        const r = x === 2 ? 9 : 5;
        return <path key={x} d={`${dot(x, -r, r)}h${2 * r}M${x} 0v${-2 * r}`} fill="#d9793c" />;
      })}
      <path d="M2-8 26-5" stroke="#e6dccb" stroke-width="2" />
    </Inked>
  );
}
