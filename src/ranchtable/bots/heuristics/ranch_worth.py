"""What a ranch is worth to its owner, in points at the end of the game."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from ranchtable.games.horses.cards import Card
from ranchtable.games.horses.friendship import with_friends
from ranchtable.games.horses.packs.ranch_shows import SHOWS_PER_ROUND
from ranchtable.games.horses.vocabulary import TERRAINS
from ranchtable.games.ranch.land import Hex
from ranchtable.games.ranch.moving import boarded
from ranchtable.games.ranch.scoring import score_parts
from ranchtable.games.ranch.state import RanchState
from ranchtable.games.ranch.unlocking import cost_of, useful_markers, within_reach

CARROT: Final = 0.22
BOOT: Final = 0.15
SPARE_GOOD: Final = 0.02  # One that cannot be spent any more still breaks a tie.
CARROTS_A_TURN: Final = 7
BOOTS_A_TURN: Final = 3
PRIZE_HORSE: Final = 2.2
STABLE_PLACE: Final = 0.6
AREA_PLACE: Final = 0.2
LONELY_SHARE: Final = 0.5  # Of its points, while a horse may still find a friend.
CARD_IN_HAND: Final = 0.25
# A gain that takes one more step counts for less, so that each step towards it is worth taking.
PATIENCE: Final = 0.97


class Holdings(NamedTuple):
    horses: tuple[Card, ...]
    areas: tuple[Hex, ...]
    carrots: int
    boots: int
    markers: int


class Appraiser:
    """Rates one seat's holdings, real or planned, in one position."""

    def __init__(self, world: RanchState, seat: int) -> None:
        self.world, self.game, self.seat = world, world.game, seat
        self.own = Holdings(
            tuple(world.owned[seat]),
            tuple(world.areas[seat]),
            world.carrots[seat],
            world.boots[seat],
            world.markers[seat],
        )
        self.turns_left = self.game.numbers["rounds"] - world.round  # After this one.
        self.boarded = boarded(world, seat)
        self.shows = list(self._coming_shows())
        has_prospects = self.turns_left or any(horses for *_, horses in self.shows)
        self.growth = min(1.0, (self.turns_left + 0.5) / 2) if has_prospects else 0.0

    def position(self) -> float:
        """The real holdings, with what no plan changes."""
        world, seat = self.world, self.seat
        hand = CARD_IN_HAND * len(world.hands[seat]) if self.turns_left else 0
        # Horses that are out already leave the stable free for whichever comes.
        stabled = world.crowd[world.stables[seat]]
        return self.worth(self.own) + hand - SPARE_GOOD * stabled

    def worth(self, holdings: Holdings) -> float:
        boots = holdings.boots + holdings.markers * self.game.numbers["marker_discount"]
        return (
            self.herd(holdings.horses, holdings.areas)
            + self._goods(holdings.carrots, CARROT, CARROTS_A_TURN)
            + self._goods(boots, BOOT, BOOTS_A_TURN)
            + self._space(holdings)
        )

    def herd(self, cards: Sequence[Card], areas: Sequence[Hex] = ()) -> float:
        """Points now, points that a friend would bring, and prizes to expect."""
        game, world, horses = self.game, self.world, self.game.horses
        terrains = [world.land.terrain[area] for area in areas]
        worth: float = sum(
            score_parts(game, cards, terrains, world.bonus_points[self.seat]).values()
        )
        if game.level.only_friends_score:
            lonely = set(cards).difference(with_friends(horses, cards))
            worth += LONELY_SHARE * self.growth * sum(1 + horses[card].trophies for card in lonely)
        for discipline, extra, rivals, prize, _ in self.shows:
            if dice := max([horses[card].dice[discipline] for card in cards], default=0):
                worth += prize * (dice + extra) / (dice + extra + rivals)
        return worth

    def _goods(self, count: int, each: float, a_turn: int) -> float:
        spendable = min(count, a_turn * self.turns_left)
        return spendable * each + (count - spendable) * SPARE_GOOD

    def places(self, holdings: Holdings) -> tuple[int, int]:
        """The free places in the stable and in areas, once every horse stands where it best can."""
        world, free = self.world, [0] * len(TERRAINS)
        for area in holdings.areas:
            guests = world.crowd[area] - sum([world.homes[c] == area for c in self.own.horses])
            free[world.land.terrain[area]] += world.land.room[area] - guests
        for card in holdings.horses:
            if card not in self.boarded:
                free[self.game.horses[card].terrain] -= 1
        stabled = sum([-places for places in free if places < 0])
        return self.game.numbers["stable_size"] - stabled, sum([n for n in free if n > 0])

    def _space(self, holdings: Holdings) -> float:
        stable, areas = self.places(holdings)
        wanted = self.turns_left + 1
        return self.growth * (
            STABLE_PLACE * min(stable, wanted, 2) + AREA_PLACE * min(areas, wanted)
        )

    def _coming_shows(self) -> Iterator[tuple[int, int, int, float, int]]:
        """Each one's discipline, our extra dice, the rivals' dice, the prize's worth and horses."""
        world, game = self.world, self.game
        first = world.shows_held + (world.contest is not None)
        for number in range(first, len(world.schedule)):
            show, round_ = game.shows[world.schedule[number]], number // SHOWS_PER_ROUND + 1
            extra = world.bonus_dice if round_ == world.round else [0] * game.players
            rivals = sum(
                dice + extra[other]
                for other, cards in enumerate(world.owned)
                if other != self.seat
                and (dice := max([game.horses[c].dice[show.discipline] for c in cards], default=0))
            )
            boots = show.boots + show.markers * game.numbers["marker_discount"]
            goods = show.carrots * CARROT + boots * BOOT if round_ < game.numbers["rounds"] else 0
            prize = goods + show.horses * PRIZE_HORSE
            yield show.discipline, extra[self.seat], rivals, prize, show.horses

    # Plans

    def main_action_gains(self, on_offer: Sequence[Card]) -> list[float]:
        """What the best purchase, unlock and work would each add, exchanges included."""
        own, world, goods = self.own, self.world, self.game.numbers["work_goods"]
        now, gains = self.worth(own), []
        work = [
            own._replace(carrots=own.carrots + carrots, boots=own.boots + goods - carrots)
            for carrots in range(goods + 1)
        ]
        purchases = [
            self._paid(own._replace(horses=(*own.horses, card)), carrots=max(0, price))
            for card in on_offer
            for price in [self.game.horses[card].price - world.buy_discount]
        ]
        unlocks = [
            self._paid(
                own._replace(areas=(*own.areas, area), markers=own.markers - markers),
                boots=cost_of(world, area, markers),
            )
            for area in within_reach(world, self.seat)
            for markers in [useful_markers(world, self.seat, area)]
        ]
        for plans in ([(plan, 0) for plan in work], purchases, unlocks):
            possible = (
                (self.worth(plan) - now) * PATIENCE**exchanges
                for plan, exchanges in plans
                if min(plan.carrots, plan.boots, self.places(plan)[0]) >= 0
            )
            gains.append(max([0, *possible]))
        return sorted(gains, reverse=True)

    def gift_gain(self, cards: Sequence[Card]) -> float:
        plans = [self.own._replace(horses=(*self.own.horses, card)) for card in cards]
        best = max((self.worth(plan) for plan in plans if self.places(plan)[0] >= 0), default=0)
        return max(0, best - self.worth(self.own))

    def _paid(self, plan: Holdings, carrots: int = 0, boots: int = 0) -> tuple[Holdings, int]:
        """The plan after paying, and how many exchanges that takes. It may end up in debt."""
        rate = self.game.numbers["exchange_rate"]
        few_carrots, few_boots = max(0, carrots - plan.carrots), max(0, boots - plan.boots)
        paid = plan._replace(
            carrots=plan.carrots - carrots + few_carrots - rate * few_boots,
            boots=plan.boots - boots + few_boots - rate * few_carrots,
        )
        return paid, few_carrots + few_boots
