import { CREAM, dot, Inked, Tone } from "./Inked";

function Dollar({ y, size, fill }: { y: number; size: number; fill: string }) {
  return (
    <text y={y} font-family="Rye" font-size={size} text-anchor="middle" fill={fill} stroke="none">
      $
    </text>
  );
}

export function Banknote() {
  return (
    <Inked line={1.8}>
      <path d="M-22-8 20-13 23 11-19 16Z" fill="#6f9c5c" />
      <g transform="rotate(-12)">
        <rect x="-21" y="-13" width="42" height="25" rx="2" fill="#b9d79b" />
        <path
          d="M-14-9.5H14Q14-6 17.5-6V5Q14 5 14 8.5H-14Q-14 5-17.5 5V-6Q-14-6-14-9.5Z"
          stroke="#4b7a42"
          stroke-width="1"
        />
        <ellipse cy="-.5" rx="8" ry="9.5" fill="#eef4d6" stroke="#4b7a42" stroke-width="1" />
        <Tone d={dot(-13, -0.5, 2) + dot(13, -0.5, 2)} fill="#4b7a42" />
        <Dollar y={5} size={15} fill="#28502a" />
      </g>
    </Inked>
  );
}

export function MoneyBag() {
  return (
    <Inked line={2}>
      <path d="M-6-11-12-20Q-8-24-4-20 0-25 4-20 9-24 12-20L6-11Z" fill="#d3a968" />
      <path d="M-6-11C-15-5-21 5-20 13S-11 22 0 22 19 21 20 13 15-5 6-11Z" fill="#e8c88c" />
      <Tone d="M7-9C15-3 20 6 19 13S10 21-4 21C14 19 16 8 7-9Z" fill="#c99d5c" />
      <path d="M5-11Q13-13 17-7M5-11Q10-8 10-3" stroke="#8f3a22" />
      <rect x="-8" y="-13" width="16" height="4.5" rx="2" fill="#b5482c" stroke-width="1.5" />
      <Dollar y={15} size={22} fill="#5a3414" />
    </Inked>
  );
}

export function Bank() {
  return (
    <Inked line={1.8}>
      <path d="M-19-5H19V18H-19Z" fill="#b5623c" />
      <path d="M-4.5 18V5a4.5 4.5 0 0 1 9 0V18Z" fill="#5a3414" />
      <path
        d="M-19-3h4.5V17H-19ZM-11.5-3H-7V17h-4.5ZM7-3h4.5V17H7ZM14.5-3H19V17H14.5Z"
        fill={CREAM}
        stroke-width="1.2"
      />
      <path d="M-22-7 0-21 22-7V-3H-22Z" fill="#ecd3a0" />
      <path d="M-22 17H22V22H-22Z" fill="#c9ab7a" />
      <circle cy="-12" r="8" fill="#f7c943" stroke-width="1.4" />
      <Dollar y={-7.5} size={12.5} fill="#5a3414" />
    </Inked>
  );
}

export function Handshake() {
  return (
    <Inked line={1.6}>
      <path
        d="M-15-9Q-8-7-3-10L14 3Q16 7 12 8 12 12 7.5 11.5 7 15 2.5 14 0 17-4 14L-18 3Z"
        fill="#f4c79a"
      />
      <path d="M12 8 6 3M7.5 11.5 2 7M2.5 14-1 11" stroke-width="1.2" />
      <path d="M14-9Q9-8 4-11-1-13-4-9L-9-3Q-8 1-3-1L1-4 13 5 18 2Z" fill="#c98c58" />
      <path
        d="M-13 4q3-3 5 0 4-1 4 3 4 0 3 4 3 2 0 5-3 1-4-1-4 1-4-3-4 0-3-3-3-2-1-5Z"
        fill="#c98c58"
        stroke-width="1.3"
      />
      <path d="M-23-14-13-10-18 6-23 4Z" fill="#b5482c" />
      <path d="M23-14 13-10 18 6 23 4Z" fill="#41709c" />
      <path d="M0-17V-22M-7-16-9-20M7-16 9-20" stroke="#d99a1e" stroke-width="2" />
    </Inked>
  );
}
