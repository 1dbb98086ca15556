import { CREAM, Inked, Tone } from "./Inked";
import { COATS, LonghornHead } from "./Longhorn";

/** A longhorn in front of the setting sun, on a hexagonal field. */
export function Logo() {
  return (
    <Inked line={2}>
      <path d="M0-30.5 27-15V15L0 30.5-27 15V-15Z" fill="#b5482c" />
      <path
        d="M0-25.5 22.6-12.5V12.5L0 25.5-22.6 12.5V-12.5Z"
        fill="#f7c95c"
        stroke={CREAM}
        stroke-width="1.2"
      />
      <Tone d="M-22 7Q0 1 22 7V12.2L0 24.8-22 12.2Z" fill="#7fa64c" />
      <LonghornHead coat={COATS.chestnut} y={4} scale={1.36} />
    </Inked>
  );
}
