import { Die } from "../../../art/Die";
import { Icon } from "../../../art/Icon";
import { Inked } from "../../../art/Inked";
import { CardBack } from "../../../scenes/horses/art/CardBack";
import { FIELD_KINDS, FieldPicture } from "../../../scenes/trail/art/FieldPicture";
import { useText } from "../../../text";
import type { Pictures } from "../../Parts";
import { Horse, NAMES, type Name } from "../horses/examples";
import { Scored, SHARED_FIGURES, Winner } from "../horses/shared";
import { Art, Group, Rolled, Row, Then } from "../layout";
import { Back, type Player, Ride, Rider, Trail } from "./diagrams";

const rider = (paint: Player) => (
  <Art box={74} size={4.2}>
    <Rider paint={paint} />
  </Art>
);

function DiceShow() {
  const roll = (paint: Player, value: number) => (
    <Group label={<Rolled value={value} paint={paint} />}>{rider(paint)}</Group>
  );
  return (
    <Row>
      {roll("red", 2)}
      {roll("blue", 5)}
      {roll("yellow", 3)}
      <Group>
        <Then /> {rider("blue")} <Winner /> <Horse name="waffle" plain />
      </Group>
    </Row>
  );
}

function Swap() {
  return (
    <Group>
      <Group label={rider("red")}>
        <Horse name="domino" plain />
      </Group>
      <span class="amount">
        <Icon name="swap" />
      </span>
      <Group label={rider("blue")}>
        {" "}
        <Horse name="sleet" plain />
      </Group>
    </Group>
  );
}

function MostHorses() {
  const coats = ["black", "chestnut", "appaloosa"] as const;
  return (
    <div class="tally">
      <Group>
        {rider("red")}
        {NAMES.map((name) => (
          <Horse key={name} name={name} mini plain />
        ))}
        <Winner />
      </Group>
      <Group>
        {rider("blue")}
        {coats.map((coat, place) => (
          <Horse key={coat} name={NAMES[place + 1] as Name} coat={coat} mini plain />
        ))}
      </Group>
    </div>
  );
}

function Display() {
  return (
    <Row>
      {NAMES.map((name) => (
        <Horse key={name} name={name} plain />
      ))}
    </Row>
  );
}

function Market() {
  const t = useText();
  return (
    <Row>
      <Group label={t("horses-display")}>
        <Horse name="waffle" />
      </Group>
      <Group label={t("trail-foal-pile")}>
        <svg
          viewBox="-70 -98 140 196"
          style={{ width: "calc(10 * var(--card))" }}
          aria-hidden="true"
        >
          <CardBack foal />
        </svg>
      </Group>
      <Group label={t("rulebook-of-blue")}>
        <Horse name="sleet" />
      </Group>
    </Row>
  );
}

function Obstacle() {
  const attempt = (name: Name, clears: boolean) => (
    <Group>
      <Horse name={name} mini />
      <Then />
      <Art box={70} size={4.5}>
        <FieldPicture kind="place" terrain="green" />
      </Art>
      <span class="amount" style={{ color: clears ? "var(--green-ink)" : "var(--red-ink)" }}>
        <Icon name={clears ? "check" : "close"} />
      </span>
    </Group>
  );
  return (
    <Row spaced>
      {attempt("lark", true)}
      {attempt("domino", false)}
    </Row>
  );
}

export const pictures: Pictures = {
  figures: {
    ...SHARED_FIGURES,
    trail: Trail,
    display: Display,
    ride: Ride,
    back: Back,
    "dice-show": DiceShow,
    swap: Swap,
    "most-horses": MostHorses,
    market: Market,
    obstacle: Obstacle,
    "beginner-score": () => (
      <Scored
        points={{
          lark: "horse_points + beginner_trophy_points",
          domino: "horse_points",
          waffle: "horse_points",
        }}
      />
    ),
    "cowboy-score": () => (
      <Scored
        points={{
          lark: "horse_points + cowboy_trophy_points + friend_points",
          domino: "horse_points + friend_points",
          waffle: "horse_points",
        }}
      />
    ),
  },
  signs: {
    ...Object.fromEntries(
      FIELD_KINDS.map((kind) => [
        kind,
        <Inked key={kind} scale={1.15}>
          <FieldPicture kind={kind} carrots={2} />
        </Inked>,
      ]),
    ),
    die: (
      <Inked scale={1.3}>
        <Die value={5} paint="red" />
      </Inked>
    ),
    rider: <Rider paint="red" />,
  },
};
