"""The best use of a gift or of main actions, with the sale or exchanges that it takes.

Plans are worked out on a `Ranch` and a `Purse`, and not by playing on copies of the state.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import inf
from random import Random
from typing import Final

from ranchtable.bots.ranch.policy.prices import Appraiser
from ranchtable.bots.ranch.policy.worth import Ranch
from ranchtable.games.horses.rules.cards import Card
from ranchtable.games.horses.rules.piles import EMPTY
from ranchtable.games.ranch.rules.land import NOWHERE, Hex
from ranchtable.games.ranch.rules.unlocking import within_reach

AT_ONCE: Final = -1  # In place of an action that would have to come first.
SALES_TRIED: Final = 2


class Purse:
    """All that a seat can pay with. It never changes."""

    def __init__(
        self, carrots: int, boots: int, markers: int, buy_discount: int, unlock_discount: int
    ) -> None:
        self.carrots = carrots
        self.boots = boots
        self.markers = markers
        self.buy_discount = buy_discount
        self.unlock_discount = unlock_discount

    def plus(self, carrots: int, boots: int, buying: int = 0, unlocking: int = 0) -> Purse:
        return Purse(
            self.carrots + carrots,
            self.boots + boots,
            self.markers,
            self.buy_discount + buying,
            self.unlock_discount + unlocking,
        )


class Way:
    """A sale or a boarding that makes room, with the ranch after it and the carrots it brings."""

    def __init__(self, action: int, ranch: Ranch, carrots: int) -> None:
        self.action = action
        self.ranch = ranch
        self.carrots = carrots


class Plan:
    """What all is worth in the end, the action to begin with, and what is left then."""

    def __init__(self, worth: float, action: int, ranch: Ranch, purse: Purse) -> None:
        self.worth = worth
        self.action = action
        self.purse = purse
        self._ranch = ranch
        self.new_horse: Card = EMPTY
        self.new_area: Hex = NOWHERE

    def ranch(self) -> Ranch:
        if self.new_horse != EMPTY:
            return self._ranch.with_horse(self.new_horse)
        return self._ranch if self.new_area == NOWHERE else self._ranch.with_area(self.new_area)


class Planner:
    def __init__(self, appraiser: Appraiser, legal: list[int], rng: Random) -> None:
        world = appraiser.world
        self.appraiser = appraiser
        self.world = world
        self.notation = notation = world.game.notation
        self.numbers = numbers = world.game.numbers
        self._rate: int = numbers["exchange_rate"]
        self._marker: int = numbers["marker_discount"]
        self._rng = rng
        boarding = notation.board.actions
        self._boardings = [action for action in legal if action in boarding]
        self._ways: dict[Ranch, list[Way]] = {}
        self._for_sale: dict[Ranch, list[Card]] = {}
        self._openings: dict[Ranch, list[tuple[float, Hex]]] = {}

    def goods(self, purse: Purse) -> float:
        return self.appraiser.goods(purse.carrots, purse.boots + purse.markers * self._marker)

    def idle(self, ranch: Ranch, purse: Purse, action: int) -> Plan:
        return Plan(ranch.worth + self.goods(purse), action, ranch, purse)

    def main(self, ranch: Ranch, purse: Purse, actions: int) -> Plan:
        """It looks two main actions ahead at most."""
        if actions == 1:
            best = self._unlock(ranch, purse, self._work(ranch, purse))
            return self._purchase(ranch, purse, best)
        best = self.idle(ranch, purse, self.notation.end)
        if actions > 1:
            unmade = Plan(-inf, self.notation.end, ranch, purse)
            for plan in (
                self._work(ranch, purse),
                self._working(ranch, purse, self.numbers["work_goods"]),
                self._unlock(ranch, purse, unmade),
                self._purchase(ranch, purse, unmade),
            ):
                if plan is not unmade:
                    plan.worth = self.main(plan.ranch(), plan.purse, 1).worth + self._liking(plan)
                    best = plan if plan.worth > best.worth else best
        return best

    def gift(self, ranch: Ranch, purse: Purse, cards: Sequence[Card]) -> Plan:
        best = self.idle(ranch, purse, self.notation.decline)
        for card in cards:
            for way in [Way(AT_ONCE, ranch, 0)] if ranch.has_room(card) else self.ways(ranch):
                if way.ranch.has_room(card) and purse.carrots + way.carrots >= 0:
                    left = purse.plus(way.carrots, 0)
                    worth = way.ranch.worth_with_horse(card) + self.goods(left)
                    if worth > best.worth:
                        action = (
                            self.notation.take.of(card) if way.action == AT_ONCE else way.action
                        )
                        best = Plan(worth, action, way.ranch, left)
                        best.new_horse = card
        return best

    def bought(self, ranch: Ranch, purse: Purse, card: Card) -> float:
        """The worth after buying a horse with the room and the carrots at hand, if they do."""
        carrots = purse.carrots - max(0, self.appraiser.horses[card].price - purse.buy_discount)
        if carrots < 0 or not ranch.has_room(card):
            return -inf
        goods = self.appraiser.goods(carrots, purse.boots + purse.markers * self._marker)
        return ranch.worth_with_horse(card) + goods + self.appraiser.weights.buying

    def ways(self, ranch: Ranch) -> list[Way]:
        """The sales that cost least, among them one that frees the stable, and a boarding."""
        if ranch not in self._ways:
            horses, carrot = self.appraiser.horses, self.appraiser.weights.carrot
            losses = sorted(
                [(ranch.loss(c) - carrot * horses[c].sale_value, c) for c in ranch.cards]
            )
            stabled = [
                card
                for _, card in losses
                if ranch.free[horses[card].terrain] < 0 and card not in ranch.settled
            ]
            sold = [card for _, card in losses[:SALES_TRIED]]
            if stabled and stabled[0] not in sold:
                sold.append(stabled[0])
            ways = [
                Way(self.notation.sell.of(card), ranch.without_horse(card), horses[card].sale_value)
                for card in sold
            ]
            boardings = [a for a in self._boardings if self.notation.board[a][0] in stabled]
            if boardings:
                action = self._rng.choice(boardings)
                roomier = ranch.with_boarded(self.notation.board[action][0])
                ways.append(Way(action, roomier, -self.numbers["boarding_fee"]))
            self._ways[ranch] = ways
        return self._ways[ranch]

    def _liking(self, plan: Plan) -> float:
        if plan.new_horse != EMPTY:
            return self.appraiser.weights.buying
        return 0.0 if plan.new_area == NOWHERE else self.appraiser.weights.unlocking

    def _work(self, ranch: Ranch, purse: Purse) -> Plan:
        """Each further good is worth less, so the best mix is where one more carrot loses."""
        goods: int = self.numbers["work_goods"]
        boots = purse.boots + purse.markers * self._marker + goods
        carrots, worth = 0, self.appraiser.goods(purse.carrots, boots)
        while carrots < goods:
            more = self.appraiser.goods(purse.carrots + carrots + 1, boots - carrots - 1)
            if more < worth:
                break
            carrots, worth = carrots + 1, more
        return self._working(ranch, purse, carrots)

    def _working(self, ranch: Ranch, purse: Purse, carrots: int) -> Plan:
        boots = self.numbers["work_goods"] - carrots
        return self.idle(ranch, purse.plus(carrots, boots), self.notation.work.of((carrots, boots)))

    def _purchase(self, ranch: Ranch, purse: Purse, best: Plan) -> Plan:
        """The best one, or else `best`."""
        if ranch not in self._for_sale:
            cards = [card for card in self.world.display.cards() if card not in ranch.cards]
            self._for_sale[ranch] = sorted(cards, key=ranch.gain, reverse=True)
        now = ranch.worth + self.goods(purse) + self.appraiser.weights.buying
        for card in self._for_sale[ranch]:
            if now + ranch.gain(card) <= best.worth:
                break
            price = max(0, self.appraiser.horses[card].price - purse.buy_discount)
            has_room = ranch.has_room(card)
            if has_room:
                best = self._buying(Way(AT_ONCE, ranch, 0), purse, card, price, best)
            if price > purse.carrots or not has_room:
                for way in self.ways(ranch):
                    if way.ranch.has_room(card) and purse.carrots + way.carrots >= 0:
                        best = self._buying(way, purse, card, price, best)
        return best

    def _buying(self, way: Way, purse: Purse, card: Card, price: int, best: Plan) -> Plan:
        carrots, boots = purse.carrots + way.carrots - price, purse.boots
        is_short = carrots < 0
        if is_short:
            carrots, boots = 0, boots + self._rate * carrots
            if boots < 0:
                return best
        goods = self.appraiser.goods(carrots, boots + purse.markers * self._marker)
        worth = way.ranch.worth_with_horse(card) + goods + self.appraiser.weights.buying
        if worth <= best.worth:
            return best
        action = way.action
        if action == AT_ONCE:
            action = self.notation.exchange.of("boots") if is_short else self.notation.buy.of(card)
        left = Purse(carrots, boots, purse.markers, 0, purse.unlock_discount)
        plan = Plan(worth, action, way.ranch, left)
        plan.new_horse = card
        return plan

    def _unlock(self, ranch: Ranch, purse: Purse, best: Plan) -> Plan:
        """The best one, or else `best`."""
        for with_area, area in self._areas(ranch):
            cost = max(0, self.world.land.cost[area] - purse.unlock_discount)
            spent = min(purse.markers, -(-cost // self._marker))
            carrots, boots = purse.carrots, purse.boots - max(0, cost - spent * self._marker)
            is_short, markers = boots < 0, purse.markers - spent
            if is_short:
                carrots, boots = carrots + self._rate * boots, 0
                if carrots < 0:
                    continue
            worth = with_area + self.appraiser.goods(carrots, boots + markers * self._marker)
            if worth > best.worth:
                exchange, unlock = self.notation.exchange, self.notation.unlock
                action = exchange.of("carrots") if is_short else unlock.of((area, spent))
                left = Purse(carrots, boots, markers, purse.buy_discount, 0)
                best = Plan(worth, action, ranch, left)
                best.new_area = area
        return best

    def _areas(self, ranch: Ranch) -> list[tuple[float, Hex]]:
        """Those within reach, each with what the ranch would be worth."""
        if ranch not in self._openings:
            liking, areas = self.appraiser.weights.unlocking, []
            if len(ranch.areas) < self.world.game.most_areas:
                reach = within_reach(self.world, self.appraiser.seat)
                areas = [area for area in reach if area not in ranch.areas]
            self._openings[ranch] = [(ranch.worth_with_area(a) + liking, a) for a in areas]
        return self._openings[ranch]
