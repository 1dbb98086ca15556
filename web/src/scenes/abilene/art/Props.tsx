import { CREAM, dot, INK, Inked, Tone } from "../../../art/Inked";

const ROPE =
  "M-7 3C-32 1-34-20-6-26 24-31 36-14 20-3Q8 4-7 3C-20 12-14 19 0 17S22 16 19 23 2 28-8 28";

export function Lasso() {
  return (
    <Inked>
      <path d={ROPE} stroke-width="6.5" />
      <path d={ROPE} stroke="#e8c27c" stroke-width="3.8" />
      <path
        d={ROPE}
        stroke="#a8703a"
        stroke-width="3.8"
        stroke-dasharray="1.2 3.5"
        stroke-linecap="butt"
      />
      <path d="M-13 2-6-2Q0 0-1 6L-8 10Q-14 8-13 2Z" fill="#d3a05a" />
      <path d="M-10.5.5Q-6 3-5.5 8.5M-8-1Q-3 1-3 7" stroke-width="1" />
    </Inked>
  );
}

function Revolver({ flip }: { flip?: boolean }) {
  return (
    <Inked flip={flip}>
      <g transform="translate(-6 0) rotate(-36) scale(.95)">
        <path d="M-13 4Q-12 13-5 11-1 9-2 4M-8 4-7 8" />
        <path d="M-16-5-21-10-16-10-12-6ZM29-6 32-10 34-6Z" fill="#6f7a82" />
        <path d="M0-6.5H36V0H0Z" fill="#c3ccd1" />
        <path d="M5-4.5H31" stroke="#fff" stroke-width="1.2" />
        <path d="M-19-3Q-28 2-29 16-24 19-18 17-19 8-12 4Z" fill="#b4622d" />
        <path d="M-20-3Q-16-8-10-8H3V5H-14Z" fill="#e8b73e" />
        <rect x="-11" y="-7" width="12" height="10" rx="2.5" fill="#9aa6ad" />
        <path d="M-8-3.7H-2M-8-.3H-2" stroke-width="1" />
        <Tone d={dot(-22.5, 9, 1.6)} fill={CREAM} />
        <rect x="34" y="-7.5" width="4" height="8.5" rx="1.5" fill="#e8702e" />
      </g>
    </Inked>
  );
}

export function Revolvers() {
  return (
    <g>
      <Revolver />
      <Revolver flip />
    </g>
  );
}

/** Abilene: a store, a saloon and a bank behind the town's sign. */
export function Town() {
  return (
    <Inked line={1.1}>
      <path d="M-31 14V-10H-27V-14H-15V-10H-11V14Z" fill="#6f9fa6" />
      <path d="M11 14V-11L21-18 31-11V14Z" fill="#ecc96f" />
      <Tone d="M-15-10h4V14h-4ZM11-11l4-2.5V14H11Z" fill={INK} opacity={0.2} />
      <path d="M0-26V-32l7 2-7 2" fill={CREAM} stroke-width=".9" />
      <path d="M-13 14V-20H-8Q0-31 8-20H13V14Z" fill="#bf5335" />
      <path d="M-14.5-20H-8Q0-31 8-20H14.5" stroke-width="3.2" />
      <path d="M-14.5-20H-8Q0-31 8-20H14.5" stroke={CREAM} stroke-width="1.4" />
      <path
        d={`M-9-16h6v7h-6ZM3-16h6v7H3ZM-28 3h5v6h-5ZM23 1h5v7h-5ZM-24-10h6v4h-6Z${dot(21, -9, 2.6)}`}
        fill="#ffeeae"
        stroke-width=".9"
      />
      <path d="M-4.5 14V1h9V14ZM-20 14V3h5V14ZM15 14V1h5V14Z" fill="#4a2a16" stroke-width=".9" />
      <path d="M-4.5 4Q-2 4 0 6 2 4 4.5 4V10H-4.5ZM0 6v4" fill="#e0b072" stroke-width=".7" />
      <path d="M-12-1V14M12-1V14" stroke={CREAM} stroke-width="1.4" />
      <path d="M-13-6H13L15.5-1H-15.5ZM-30-3H-15.5V1H-32Z" fill={CREAM} />
      <path
        d="M-10-3.5H12M-28-1H-16"
        stroke="#bf5335"
        stroke-width="3.4"
        stroke-dasharray="2.5 3.2"
        stroke-linecap="butt"
      />
      <path d="M-23 27v4M23 27v4" stroke-width="2.6" />
      <path
        d="M-31.5 13.5H31.5L30 20.5 31.5 27.5H-31.5L-30 20.5Z"
        fill="#fbeec6"
        stroke-width="1.3"
      />
      <text
        y="24.6"
        font-family="Rye"
        font-size="11.5"
        text-anchor="middle"
        textLength="54"
        lengthAdjust="spacingAndGlyphs"
        fill={INK}
        stroke="none"
      >
        ABILENE
      </text>
    </Inked>
  );
}
