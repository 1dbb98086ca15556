import { INK } from "./Inked";

/** The wooden rim of a board that fills `box`. */
export function Frame({ box }: { box: { x: number; y: number; width: number; height: number } }) {
  return (
    <g fill="none">
      <rect {...box} rx="22" stroke={INK} stroke-width="23" />
      <rect {...box} rx="22" stroke="#96592b" stroke-width="19" />
    </g>
  );
}
