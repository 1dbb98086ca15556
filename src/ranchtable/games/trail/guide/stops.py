"""What each level's tour shows. A higher level shows only what it adds."""

from ranchtable.core.parts.lesson import LEARNER, RIVAL, Move, Script, chapter, say
from ranchtable.core.parts.subjects import field, player
from ranchtable.games.horses.guide.subjects import (
    CONTEST,
    DISPLAY,
    OWN_FRIENDS,
    OWN_GOODS,
    OWN_HORSES,
    owned,
)
from ranchtable.games.horses.rules.cards import Horse
from ranchtable.games.trail.guide.subjects import HORSES_TO_GIVE, OWN_RIDER
from ranchtable.games.trail.guide.tour import Ride, Topic, TrailLesson, onto
from ranchtable.games.trail.rules.obstacles import horse_for


class JuniorLesson(TrailLesson):
    chapters = 5
    is_spoken = True

    def script(self) -> Script:
        game = self.state.game
        yield chapter("guide-chapter-welcome")
        yield from self.draws()
        yield say("trail-guide-junior-welcome", OWN_RIDER)
        yield say("trail-guide-junior-goal", DISPLAY)
        yield from self.tour(
            Topic("trail-guide-chapter-gift", onto("gift"), self._gift),
            Topic("trail-guide-chapter-show", onto("dice-show"), self._show),
            Topic("trail-guide-chapter-swap", self._can_swap, self._swap),
        )
        yield chapter("trail-guide-chapter-finish")
        yield say("trail-guide-junior-rest", field(self.ahead("nothing")))
        yield say("trail-guide-junior-finish", field(game.finish), horses=game.finish_prize)
        yield say("trail-guide-junior-farewell")

    def roll_text(self) -> str:
        return "trail-guide-junior-roll" if self.state.turn == 1 else "trail-guide-junior-again"

    def _take(self, key: str) -> Script:
        moves = self.moves("take")
        yield self.ask(key, next(m for m in moves if "slot" in m.details), DISPLAY, moves)
        yield from self.draws()

    def _gift(self, ride: Ride) -> Script:
        yield from self._take("trail-guide-junior-gift")
        yield say("trail-guide-junior-yours", OWN_HORSES)

    def _show(self, ride: Ride) -> Script:
        yield from self.contest(LEARNER, rolling="trail-guide-junior-show")
        yield from self._take("trail-guide-junior-won")

    def _can_swap(self, ride: Ride) -> bool:
        return ride.effect == "swap" and bool(self.state.owned[LEARNER])

    def _swap(self, ride: Ride) -> Script:
        yield self.ask("trail-guide-junior-give", self.move("give"), HORSES_TO_GIVE, self.moves())
        yield from self._take("trail-guide-junior-swap")


class BeginnerLesson(TrailLesson):
    chapters = 8
    builds_on = "trail-junior"

    def script(self) -> Script:
        game = self.state.game
        yield chapter("guide-chapter-welcome")
        yield from self.draws()
        yield say("trail-guide-beginner-welcome")
        yield say("trail-guide-purse", OWN_GOODS, carrots=self.state.carrots[LEARNER])
        yield from self.tour(
            Topic("trail-guide-chapter-carrots", onto("carrots"), self._carrots),
            Topic("trail-guide-chapter-buy", self._can_buy, self._buy),
            Topic("trail-guide-chapter-raffle", onto("raffle"), self._raffle),
            Topic("trail-guide-chapter-show", self._can_enter, self._show),
            Topic("trail-guide-chapter-market", self._can_shop, self._market),
            Topic("trail-guide-chapter-back", self._pays_to_go_back, self._back),
        )
        yield chapter("guide-chapter-end")
        points = {"horse": game.points["horses"], "trophy": game.points["trophies"]}
        yield say("trail-guide-beginner-score", player(LEARNER), **points)
        yield say("guide-farewell")

    def is_useful(self, horse: Horse) -> bool:
        return horse.dice[self.state.game.trail[self.ahead("show")].discipline] > 0

    def _carrots(self, ride: Ride) -> Script:
        carrots = self.state.game.trail[ride.to].carrots
        yield say("trail-guide-carrots", field(ride.to), carrots=carrots)
        yield say("trail-guide-foal", field(self.ahead("foal")))

    def _can_buy(self, ride: Ride) -> bool:
        state = self.state
        prices = [state.game.horses[each].price for each in state.display.cards()]
        return onto("buy")(ride) and min(prices) <= state.carrots[LEARNER]

    def _buy(self, ride: Ride) -> Script:
        buy = max(self.moves("buy"), key=lambda move: self.is_useful(self.horse(move)))
        horse = self.horse(buy)
        yield self.ask("trail-guide-buy", buy, price=horse.price)
        yield from self.draws()
        yield say("trail-guide-talents", owned(horse.id))

    def _raffle(self, ride: Ride) -> Script:
        yield from self.contest(LEARNER, rolling="trail-guide-raffle")
        yield self.ask("trail-guide-prize", self._finest("take"), DISPLAY, self.moves())

    def _can_enter(self, ride: Ride) -> bool:
        discipline = self.state.game.trail[ride.to].discipline
        return onto("show")(ride) and any(horse.dice[discipline] for horse in self.own_horses())

    def _show(self, ride: Ride) -> Script:
        yield from self.contest(LEARNER, "horses-guide-enter", "horses-guide-roll")
        carrots = self.state.game.numbers["show_carrots"]
        yield say("trail-guide-show-won", OWN_GOODS, carrots=carrots)

    def _can_shop(self, ride: Ride) -> bool:
        foal_price = self.state.game.numbers["foal_price"]
        return onto("market")(ride) and foal_price <= self.state.carrots[LEARNER]

    def _market(self, ride: Ride) -> Script:
        numbers = self.state.game.numbers
        yield say("trail-guide-market", DISPLAY, price=numbers["foal_price"])
        yield say("trail-guide-surcharge", player(RIVAL), carrots=numbers["surcharge"])
        buy = self._finest("buy") if self.moves("buy") else self.move("buy-foal")
        yield self.ask("trail-guide-shop", buy, (), self.moves())

    def _pays_to_go_back(self, ride: Ride) -> bool:
        return ride.back and ride.effect in ("carrots", "foal")

    def _back(self, ride: Ride) -> Script:
        yield from self.draws()
        yield say("trail-guide-went-back", field(ride.to))

    def _finest(self, verb: str) -> Move:
        return max(self.moves(verb), key=lambda move: self.horse(move).trophies)


class CowboyLesson(TrailLesson):
    chapters = 6
    builds_on = "trail-beginner"

    def script(self) -> Script:
        points = self.state.game.points
        yield chapter("guide-chapter-welcome")
        yield from self.draws()
        yield say("trail-guide-cowboy-welcome")
        yield say("trail-guide-obstacles", field(self.ahead("obstacle")))
        yield from self.tour(
            Topic("trail-guide-chapter-blocked", self._is_blocked, self._blocked),
            Topic("trail-guide-chapter-raffle", onto("paid-raffle"), self._raffle),
            Topic("trail-guide-chapter-cleared", self._is_cleared, self._cleared),
            Topic("horses-guide-chapter-friends", self._finds_a_friend, self._friends),
        )
        yield chapter("guide-chapter-end")
        worth = {"horse": points["horses"], "trophy": points["trophies"]}
        yield say("trail-guide-cowboy-score", player(LEARNER), **worth)
        yield say("guide-farewell")

    def is_useful(self, horse: Horse) -> bool:
        """A foal is to be a friend of the learner's, and a grown horse to clear an obstacle."""
        if horse.kind == "foal":
            is_friend = any(horse.symbol == own.symbol for own in self.own_horses())
            return is_friend and self.state.active == LEARNER
        # The first obstacle is there to block the way.
        game = self.state.game
        later = self.ahead("obstacle", beyond=game.effects.index("obstacle"))
        return horse.terrain == game.trail[later].terrain

    def _jumper(self, ride: Ride) -> int | None:
        return horse_for(self.state, LEARNER, self.state.game.trail[ride.to].terrain)

    def _is_blocked(self, ride: Ride) -> bool:
        can_pay = self.state.carrots[LEARNER] >= self.state.game.numbers["obstacle_toll"]
        return onto("obstacle")(ride) and self._jumper(ride) is None and can_pay

    def _blocked(self, ride: Ride) -> Script:
        pay = self.move("pay")
        yield self.ask("trail-guide-blocked", pay, price=pay.details["price"])

    def _raffle(self, ride: Ride) -> Script:
        stake = self.state.game.numbers["raffle_stake"]
        yield say("trail-guide-stake", CONTEST, price=stake)
        yield from self.contest(LEARNER)
        take = max(self.moves("take"), key=lambda move: self.is_useful(self.horse(move)))
        yield self.ask("trail-guide-stakes-won", take)

    def _is_cleared(self, ride: Ride) -> bool:
        return onto("obstacle")(ride) and self._jumper(ride) is not None

    def _cleared(self, ride: Ride) -> Script:
        reward = self.state.game.numbers["obstacle_reward"]
        yield say("trail-guide-cleared", field(ride.to), carrots=reward)

    def _finds_a_friend(self, ride: Ride) -> bool:
        foals = [self.state.game.horses[foal] for foal in self.state.foals.drawable()]
        return onto("foal")(ride) and any(map(self.is_useful, foals))

    def _friends(self, ride: Ride) -> Script:
        yield from self.draws()
        points = self.state.game.points["friends"]
        yield say("trail-guide-friends", OWN_FRIENDS, points=points)
