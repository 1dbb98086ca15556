import { Horse } from "./Horse";
import { CREAM, dot, INK, Inked, type Place, Tone } from "./Inked";
import { COATS, type Coat } from "./Longhorn";
import { PAINTS, type Paint } from "./palette";

const SKIN = "#f4c79a";
const CROWN = "M-10.5 4Q-11-7-7-11-4-13 0-10 4-13 7-11 11-7 10.5 4Z";
const BRIM = "M-19-2Q-17-4-14 0-11 4 0 4T14 0Q17-4 19-2C20 7 10 11.5 0 11.5S-20 7-19-2Z";

/** The outline of a cowboy hat, for marks printed on a board. */
export const HAT_SHAPE = CROWN + BRIM;

/** A cowboy hat, 40 by 28. */
export function Stetson({ paint, line, ...place }: Place & { paint: Paint; line?: number }) {
  const { main, dark, light } = PAINTS[paint];
  return (
    <Inked line={line} {...place}>
      <path d={CROWN} fill={main} />
      <path d="M-10.4-1Q0 2 10.4-1V5H-10.4Z" fill={CREAM} stroke-width="1" />
      <path d={BRIM} fill={main} />
      <path d="M0-9.5V-5" stroke={dark} stroke-width="1.3" />
      <path d="M-7.5-4Q-7.5-8-5.5-9M-15.5 3.5Q-13 7-8 8" stroke={light} stroke-width="1.2" />
    </Inked>
  );
}

const LARIAT = "M-20-30Q-29-40-24-52C-42-55-32-65-6-64S14-51-24-52";

interface RiderProps extends Place {
  paint: Paint;
  coat?: Coat;
  mane?: string;
  hat?: Paint;
  /** Raises his far arm to swing a lasso above his hat. */
  roping?: boolean;
}

/** A cowboy on horseback, riding to the right, 76 by 78. */
export function Rider({
  paint,
  coat = COATS.chestnut,
  mane,
  hat = paint,
  roping,
  ...place
}: RiderProps) {
  const { main } = PAINTS[paint];
  return (
    <Inked {...place}>
      <Horse coat={coat} mane={mane} />
      {roping && (
        <>
          <path d={LARIAT} stroke-width="2.8" />
          <path d={LARIAT} stroke="#e8c27c" stroke-width="1.2" />
          <path d="M-9-14Q-21-15-22.5-27H-17.5Q-16-20-8-20Z" fill={main} />
          <path d={dot(-20, -28.5, 2.6)} fill={SKIN} stroke-width="1.1" />
        </>
      )}
      <path d="M-16-6.5 5-6.5 6 8Q-5 11-16 8Z" fill={main} />
      <path d="M-14 6Q-5 8.5 4 6" stroke={CREAM} stroke-width="1.2" />
      <path d="M-13-10Q-5-4 4-10L4-2Q-5 2-12-2Z" fill="#5c351b" stroke-width="1.2" />
      <path d="M-10-7H-2Q5-4 5 0L3 9H-2.5L-2 2Q-10 0-10-7Z" fill="#e3c48e" stroke-width="1.3" />
      <path d="M-2.5 7H3.5L3 11Q8 12 7.5 15H-2.5Z" fill="#4a2a16" stroke-width="1.2" />
      <path d="M-10.5-7Q-13-20-6-22H0Q4-17 1-7Z" fill={main} />
      <path d="M29.5-5.5 32.5-14M30-7Q18-2 8-11" stroke-width="1.1" />
      <path d="M-7-17Q-4-8 6-9L6.5-13.5Q0-13-2-18" fill={main} stroke-width="1.3" />
      <path d={dot(7.5, -11.5, 2.4)} fill={SKIN} stroke-width="1.1" />
      <path d="M-9-22H3L-1-15.5ZM-9-22l-5-1 1.5 4Z" fill={CREAM} stroke-width="1.1" />
      <path d={dot(-3, -27, 7)} fill={SKIN} stroke-width="1.3" />
      <Tone
        d={`${dot(-3, -27, 1.1)}${dot(1.4, -27, 1.1)}M-10-30H-6.5L-7.5-24.5-9.5-24Z`}
        fill={INK}
      />
      <path d="M-3.5-23.8Q-1-22 1-24" stroke-width="1" />
      <g transform="rotate(-7 -4 -37)">
        <Stetson paint={hat} x={-4} y={-38.5} scale={0.82} line={1.9} />
      </g>
    </Inked>
  );
}
