import { Birds, Cloud, Sun } from "../../../art/Country";
import { Inked, Tone } from "../../../art/Inked";
import { strew, TUFT } from "../../../art/scatter";
import { HorsePortrait } from "../../horses/art/HorsePortrait";
import { Peaks, Pine } from "../../horses/art/Plants";
import { Barn, FlowerPatch, OrchardTree, Pond, Rabbit, Signpost } from "../../horses/art/Scenery";
import { TrailRider } from "./TrailRider";

/** The box cover: children ride their ponies along a trail, and a foal follows. */
export function Cover() {
  return (
    <svg viewBox="0 0 480 300" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <Tone d="M0 0H480V170H0Z" fill="#a8dcf0" />
      <Tone d="M0 60Q240 20 480 60V170H0Z" fill="#c4e8f2" />
      <Tone d="M0 96Q240 60 480 96V170H0Z" fill="#e6f4e6" />
      <Sun x={410} y={48} r={22} />
      <Cloud x={70} y={42} scale={0.8} fill="#fff" />
      <Cloud x={320} y={50} scale={0.55} fill="#fff" flip />
      <Birds x={190} y={32} />
      <Peaks x={200} y={138} scale={1.15} flip />
      <Peaks x={85} y={140} scale={1.5} />
      <Tone d="M0 128Q110 140 240 124T480 112V300H0Z" fill="#b4d98a" />
      <Tone d="M0 170Q150 140 300 164T480 156V300H0Z" fill="#8fc660" />
      <Inked line={1.3}>
        <path d={strew(TUFT, 60, [0, 178, 480, 122])} stroke="#649e43" />
      </Inked>
      <Tone
        d="M0 226C140 214 330 222 396 182 424 160 372 146 410 124H426C404 146 470 160 452 200 426 256 300 292 200 300H0Z"
        fill="#f0d8a0"
      />
      <Inked>
        <path d={strew("h7m5 3h3", 22, [10, 236, 290, 46])} stroke="#cfa668" />
      </Inked>
      <Barn x={420} y={126} scale={0.62} />
      <OrchardTree x={462} y={138} scale={0.8} />
      <OrchardTree x={322} y={130} scale={0.65} />
      <Pond x={75} y={184} scale={0.75} />
      <Pine x={16} y={172} scale={1.3} />
      <Pine x={44} y={152} scale={0.8} />
      <Inked x={375} y={170} scale={1.6}>
        <TrailRider figure="vaquera" paint="purple" />
      </Inked>
      <Inked x={150} y={188} scale={2}>
        <TrailRider figure="cowboy" paint="blue" />
      </Inked>
      <Inked x={268} y={194} scale={2.65}>
        <TrailRider figure="cowgirl" paint="red" />
      </Inked>
      <Inked x={56} y={240} scale={1}>
        <HorsePortrait
          foal
          seed={2}
          pose="gallop"
          looks={{ coat: "bay", markings: "blaze-socks", mane: "short", build: "light" }}
        />
      </Inked>
      <Signpost x={452} y={262} scale={1.15} />
      <Rabbit x={392} y={288} scale={1.25} flip />
      <FlowerPatch x={446} y={297} scale={1.1} />
    </svg>
  );
}
