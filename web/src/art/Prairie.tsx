import { Birds, Cactus, Cloud, MESA, Mesa, Rocks, Sun, Tree } from "./Country";
import { Horse } from "./Horse";
import { COATS, Longhorn } from "./Longhorn";
import { byDayAndNight } from "./palette";
import { Fence, Haystack, RanchHouse, Windmill } from "./Ranch";
import { Rider } from "./Rider";
import { strew, TUFT } from "./scatter";

const sky = (day: string, night: string) => ({ stopColor: byDayAndNight(day, night) });

/** The start page's banner. Its upper middle is left calm for a title. */
export function Prairie() {
  return (
    <svg
      class="prairie"
      viewBox="0 0 1600 420"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      <linearGradient id="prairie-sky" x2="0" y2="1">
        <stop style={sky("#f7d9ae", "#12173a")} />
        <stop offset=".45" style={sky("#fdebbd", "#2b2c5c")} />
        <stop offset="1" style={sky("#f6ae68", "#7a4f6a")} />
      </linearGradient>
      <path d="M0 0H1600V330H0Z" fill="url(#prairie-sky)" />
      <g class="by-night">
        <path
          d={strew("h.1", 90, [0, 0, 1600, 250])}
          stroke="#fff3c4"
          stroke-width="2.6"
          stroke-linecap="round"
          opacity=".55"
        />
        <Sun x={800} y={300} r={40} />
      </g>
      <g class="by-day">
        <Sun x={800} y={300} r={52} />
        <Cloud x={170} y={100} scale={1.7} />
        <Cloud x={390} y={160} flip />
        <Cloud x={1420} y={85} scale={1.5} flip />
        <Cloud x={1220} y={145} />
        <Birds x={1290} y={190} scale={1.2} />
      </g>
      <g class="land">
        <g fill="#e8a274">
          <path d={MESA} transform="translate(380 312) scale(2.2 1.5)" />
          <path d={MESA} transform="translate(620 312) scale(-1.3 .8)" />
          <path d={MESA} transform="translate(1010 312) scale(1.6 .9)" />
          <path d={MESA} transform="translate(1300 312) scale(-2 1.4)" />
        </g>
        <path d="M0 300Q300 290 560 306T1100 304 1600 296V420H0Z" fill="#e9c372" />
        <Mesa x={130} y={316} scale={2.4} />
        <Mesa x={1490} y={316} scale={2.2} flip />
        <path d="M0 330Q240 308 520 334T1060 330 1600 332V420H0Z" fill="#c8be62" />
        <Tree x={1105} y={334} scale={1.4} />
        <RanchHouse paint="red" x={1200} y={340} scale={1.25} />
        <Haystack x={1305} y={344} scale={1.2} />
        <Windmill x={1010} y={346} scale={1.35} />
        <path d="M0 372Q300 346 640 372T1240 370 1600 362V420H0Z" fill="#9fb455" />
        <path
          d={strew(TUFT, 110, [0, 380, 1600, 38])}
          fill="none"
          stroke="#6f8d3a"
          stroke-width="1.6"
          stroke-linecap="round"
        />
        <Fence posts={9} x={20} y={398} scale={1.8} />
        <Fence posts={9} x={1300} y={400} scale={1.8} />
        <Cactus x={350} y={392} scale={1.9} />
        <Rocks x={392} y={400} scale={1.4} />
        <Longhorn coat={COATS.cocoa} x={490} y={346} scale={0.85} patched flip />
        <Rider paint="blue" x={640} y={360} scale={1.45} roping />
        <Longhorn coat={COATS.cream} x={835} y={342} scale={0.85} patched flip />
        <Longhorn coat={COATS.chestnut} x={765} y={375} scale={1.15} patched flip />
        <Longhorn coat={COATS.cocoa} x={915} y={374} scale={1.15} patched flip />
        <Horse coat={COATS.cream} x={1090} y={368} scale={1.2} flip />
        <Horse coat={COATS.chestnut} mane="#f1e0bd" x={1180} y={382} scale={0.8} flip />
      </g>
    </svg>
  );
}
