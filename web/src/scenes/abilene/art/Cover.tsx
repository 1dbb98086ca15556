import { Birds, Cactus, Cloud, MESA, Mesa, Rocks, Sun } from "../../../art/Country";
import { dot, Inked, Tone } from "../../../art/Inked";
import { COATS, Longhorn } from "../../../art/Longhorn";
import { Fence, Windmill } from "../../../art/Ranch";
import { Rider } from "../../../art/Rider";
import { strew, TUFT } from "../../../art/scatter";
import { Town } from "./Props";

const DUST = dot(20, 262, 20) + dot(46, 270, 16) + dot(0, 246, 16) + dot(72, 276, 11);

/** The box cover: a cattle drive into town. */
export function Cover() {
  return (
    <svg viewBox="0 0 480 300" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <linearGradient id="abilene-cover-sky" x2="0" y2="1">
        <stop stop-color="#7dbccb" />
        <stop offset=".55" stop-color="#fbe7b4" />
        <stop offset="1" stop-color="#f6ae68" />
      </linearGradient>
      <path d="M0 0H480V170H0Z" fill="url(#abilene-cover-sky)" />
      <Sun x={226} y={128} r={30} />
      <Cloud x={70} y={48} scale={0.85} />
      <Cloud x={400} y={36} scale={0.7} flip />
      <Birds x={215} y={48} />
      <path d={MESA} transform="translate(185 156) scale(-1 .7)" fill="#e39d72" />
      <path d="M0 150Q240 142 480 150V300H0Z" fill="#e0c270" />
      <Mesa x={45} y={156} scale={1.2} />
      <path d="M0 176Q140 156 280 170T480 164V300H0Z" fill="#a9b95c" />
      <path
        d={strew(TUFT, 70, [0, 182, 480, 118])}
        fill="none"
        stroke="#75903c"
        stroke-width="1.3"
        stroke-linecap="round"
      />
      <path d="M310 156C270 184 130 186 0 226V300H340C410 260 440 200 446 156Z" fill="#efd097" />
      <path
        d={strew("h7m5 3h3", 26, [40, 225, 290, 70])}
        stroke="#cfa668"
        stroke-width="1.6"
        stroke-linecap="round"
      />
      <Windmill x={282} y={160} scale={0.95} />
      <Inked x={388} y={116} scale={2.15}>
        <Town />
      </Inked>
      <Tone d={DUST} fill="#fbebc6" opacity={0.8} />
      <Longhorn coat={COATS.cocoa} x={275} y={180} scale={0.7} flip />
      <Longhorn coat={COATS.chestnut} x={212} y={192} scale={0.85} patched flip />
      <Longhorn coat={COATS.cream} x={330} y={216} scale={1.1} patched flip />
      <Rider paint="red" x={100} y={220} scale={2.05} roping />
      <Longhorn coat={COATS.cocoa} x={245} y={250} scale={1.55} patched flip />
      <Fence posts={4} x={410} y={246} scale={1.2} />
      <Cactus x={440} y={292} scale={1.7} />
      <Rocks x={402} y={294} scale={1.3} />
    </svg>
  );
}
