import { Birds, Cloud, Mesa, Sun } from "../../../art/Country";
import { Inked, Tone } from "../../../art/Inked";
import { Fence, Haystack, RanchHouse, Windmill } from "../../../art/Ranch";
import { strew, TUFT } from "../../../art/scatter";
import { HorsePortrait } from "../../horses/art/HorsePortrait";
import { Peaks, Pine } from "../../horses/art/Plants";
import { FlowerPatch, OrchardTree, Pond } from "../../horses/art/Scenery";

/** The box cover: a ranch in the evening sun, with horses in its paddocks. */
export function Cover() {
  return (
    <svg viewBox="0 0 480 300" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <Tone d="M0 0H480V170H0Z" fill="#f6c4b4" />
      <Tone d="M0 44Q240 4 480 44V170H0Z" fill="#fad6b2" />
      <Tone d="M0 84Q240 44 480 84V170H0Z" fill="#fde9bc" />
      <Sun x={150} y={78} r={26} />
      <Cloud x={56} y={38} scale={0.7} />
      <Cloud x={400} y={34} scale={0.75} flip />
      <Birds x={220} y={28} />
      <Peaks x={52} y={126} scale={1.25} />
      <Mesa x={440} y={120} scale={0.85} />
      <Tone d="M0 118Q120 126 250 108T480 116V300H0Z" fill="#c3d680" />
      <Pine x={16} y={140} scale={0.8} />
      <Pine x={42} y={134} scale={0.6} />
      <Windmill x={358} y={124} scale={1} />
      <OrchardTree x={172} y={128} scale={0.85} />
      <RanchHouse paint="red" x={264} y={128} scale={1.2} />
      <Haystack x={386} y={132} scale={0.8} />
      <Tone d="M0 150Q200 132 480 146V300H0Z" fill="#a8cf6c" />
      <Fence posts={17} x={2} y={152} scale={0.75} />
      <Fence posts={12} x={318} y={152} scale={0.75} />
      <Inked x={82} y={152} scale={0.58}>
        <HorsePortrait
          seed={2}
          looks={{ coat: "pinto", markings: "blaze", mane: "wild", build: "stock" }}
        />
      </Inked>
      <Inked x={428} y={150} scale={0.6} flip>
        <HorsePortrait
          seed={4}
          looks={{ coat: "grey", markings: "socks", mane: "long", build: "draft" }}
        />
      </Inked>
      <Pond x={284} y={170} scale={0.62} />
      <Tone d="M0 204Q240 186 480 204V300H0Z" fill="#8bc25c" />
      <Fence posts={23} x={0} y={210} scale={1.1} />
      <Inked line={1.3}>
        <path d={strew(TUFT, 46, [0, 220, 480, 80])} stroke="#5f9a40" />
      </Inked>
      <Inked x={126} y={210} scale={1.65}>
        <HorsePortrait
          seed={1}
          pose="prance"
          looks={{ coat: "palomino", markings: "blaze-socks", mane: "long", build: "light" }}
        />
      </Inked>
      <Inked x={392} y={218} scale={1.35} flip>
        <HorsePortrait
          seed={6}
          pose="walk"
          looks={{ coat: "bay", markings: "blaze-socks", mane: "long", build: "light" }}
        />
      </Inked>
      <Inked x={274} y={238} scale={1.12} flip>
        <HorsePortrait
          foal
          seed={3}
          pose="trot"
          looks={{ coat: "appaloosa", markings: "star", mane: "short", build: "light" }}
        />
      </Inked>
      <FlowerPatch x={28} y={299} />
      <FlowerPatch x={206} y={299} scale={0.8} />
      <FlowerPatch x={456} y={302} scale={0.8} />
    </svg>
  );
}
