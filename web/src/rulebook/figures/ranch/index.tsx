import { Inked } from "../../../art/Inked";
import { RanchHouse } from "../../../art/Ranch";
import { DisciplineBadge } from "../../../scenes/horses/art/Badges";
import { Boot, Carrot, Rosette } from "../../../scenes/horses/art/Goods";
import { HorseFigure } from "../../../scenes/horses/art/HorseFigure";
import { Boots, Points } from "../../../scenes/horses/Counts";
import { Employee, ROLES } from "../../../scenes/ranch/art/Employee";
import {
  BoardingMarker,
  BonusCardBack,
  BonusPicture,
  EFFECTS,
  OwnershipMarker,
  UpgradeMarker,
} from "../../../scenes/ranch/art/Markers";
import { useText } from "../../../text";
import { SeatBrand } from "../../../ui/SeatBrand";
import { type Pictures, useAmount } from "../../Parts";
import { Horse, NAMES } from "../horses/examples";
import { Scored, SHARED_FIGURES } from "../horses/shared";
import { Art, Group, Row, Then } from "../layout";
import { Area, Boarding, Move, SharedMap, Tile } from "./diagrams";

const GOODS = { carrot: <Carrot />, boot: <Boot />, horse: <HorseFigure terrain="brown" /> };

const goods = (kind: keyof typeof GOODS, count = 1) =>
  Array.from({ length: count }, (_, place) => (
    <Art key={place} box={kind === "horse" ? 38 : 32} size={2.4}>
      {GOODS[kind]}
    </Art>
  ));

function MainActions() {
  const t = useText();
  return (
    <Row spaced>
      <Group label={t("ranch-action-buy")}>
        {goods("carrot")} <Then /> <Horse name="lark" mini />
      </Group>
      <Group label={t("ranch-action-unlock")}>
        {goods("boot")} <Then /> <Area is="green" owner="red" size={4.6} />
      </Group>
      <Group label={t("ranch-action-work")}>
        <Art box={128} size={4.6}>
          <RanchHouse paint="red" y={32} />
        </Art>
        <Then /> {goods("carrot")} {goods("boot")}
      </Group>
    </Row>
  );
}

function Shows() {
  const t = useText();
  const prizes = [
    ["western", "carrot"],
    ["racing", "boot"],
    ["jumping", "horse"],
  ] as const;
  return (
    <Row spaced>
      {prizes.map(([discipline, prize]) => (
        <Group key={prize} label={t("horses-discipline", { discipline })}>
          <Art box={25} size={2.6}>
            <DisciplineBadge discipline={discipline} />
          </Art>
          <Then /> {goods(prize)}
        </Group>
      ))}
    </Row>
  );
}

function Unlock() {
  return (
    <Group>
      <Area is="red" />
      <span class="amount">
        <Boots count={4} />
      </span>
      <Then />
      <Area is="red" owner="red" />
    </Group>
  );
}

function Exchange() {
  const rate = useAmount()("exchange_rate");
  return (
    <Row spaced>
      <Group>
        {goods("boot", rate)} <Then /> {goods("carrot")}
      </Group>
      <Group>
        {goods("carrot", rate)} <Then /> {goods("boot")}
      </Group>
    </Row>
  );
}

const HORSE = "horse_points";
const CHAMPION = "horse_points + trophy_points";

function GreenhornScore() {
  const points = useAmount()("area_points");
  return (
    <>
      <Scored points={{ lark: CHAMPION, domino: HORSE, waffle: HORSE }} />
      <Row>
        {(["green", "red"] as const).map((terrain) => (
          <Group key={terrain} label={<Points count={points} />}>
            <Area is={terrain} owner="red" horses={[terrain]} size={6} />
          </Group>
        ))}
      </Row>
    </>
  );
}

function Draft() {
  const t = useText();
  return (
    <Row spaced>
      <Group label={t("rulebook-kept")}>
        <Horse name="lark" />
      </Group>
      <Group label={t("rulebook-passed")}>
        {NAMES.slice(1).map((name) => (
          <Horse key={name} name={name} mini />
        ))}
        <Then />
        <span class="amount">
          <SeatBrand paint="blue" />
        </span>
      </Group>
    </Row>
  );
}

function Markers() {
  const t = useText();
  const markers = {
    ownership: <OwnershipMarker paint="red" />,
    boarding: <BoardingMarker paint="red" />,
    upgrade: <UpgradeMarker />,
  };
  return (
    <Row spaced>
      {Object.entries(markers).map(([name, marker]) => (
        <Group key={name} label={t(`rulebook-${name}-marker`)}>
          <Art box={32} size={3.2}>
            {marker}
          </Art>
        </Group>
      ))}
    </Row>
  );
}

export const pictures: Pictures = {
  figures: {
    ...SHARED_FIGURES,
    "main-actions": MainActions,
    tile: Tile,
    shows: Shows,
    unlock: Unlock,
    move: Move,
    exchange: Exchange,
    "greenhorn-score": GreenhornScore,
    draft: Draft,
    friends: () => <Scored points={{ lark: CHAMPION, domino: HORSE, sleet: "0" }} />,
    map: SharedMap,
    boarding: Boarding,
    markers: Markers,
  },
  signs: {
    ...Object.fromEntries(EFFECTS.map((of) => [of, <BonusPicture key={of} effect={of} />])),
    ...Object.fromEntries(
      ROLES.map((role) => [
        role,
        <Inked key={role} scale={0.83}>
          <Employee role={role} />
        </Inked>,
      ]),
    ),
    "bonus-card": (
      <Inked scale={0.38}>
        <BonusCardBack />
      </Inked>
    ),
    horse: (
      <Inked scale={1.9}>
        <HorseFigure terrain="green" />
      </Inked>
    ),
    rosette: <Rosette scale={2.3} />,
  },
};
