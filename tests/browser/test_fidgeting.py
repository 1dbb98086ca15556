"""Whole games on a shared device, with a fidget who taps everything, and often twice."""

from collections import Counter
from random import Random

import pytest

from tests.browser import abilene, leaks, ranch
from tests.browser.line import Line
from tests.browser.pages import PHONE, TABLET, Variety

pytestmark = pytest.mark.slow

# A kind is drawn first, or the fields would get nearly all the taps. A card gets the most.
KINDS = {
    "eye": ".peek, [data-do=stop-looking], [data-do=open-hand]",
    "card": ".hand-over button",
    "hint": ".hint-buttons button",
    "undo": "[data-do=undo]",
    "control": ".controls button, .controls label, .overlay button",
    "piece": ".hotspot.live, .ready",
    "other": ".table :is(button, .hotspot)",
    "dialog": ".top-bar > button:last-of-type",
}
PRESENT = "(kinds) => Object.keys(kinds).filter((kind) => document.querySelector(kinds[kind]))"
# Scrolls to the chosen one. Whatever lies on top of it there gets the tap.
AIM = """([selector, share]) => {
  const all = [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility());
  const target = all[Math.floor(share * all.length)];
  target?.scrollIntoView({ block: "center" });
  const box = target?.getBoundingClientRect();
  const point = box && [box.x + box.width / 2, box.y + box.height / 2];
  return point && document.elementFromPoint(...point)?.closest(".table, .top-bar") ? point : null;
}"""
NOTE_TAPS = """addEventListener("click", ({ clientX, clientY, detail }) => {
  if (detail) window.tapped = [clientX, clientY];
}, true)"""
AT_REST = """() => document.querySelector(".final-score")
  || document.querySelector(".table[aria-busy=false]")
  && (document.querySelector(".hand-over") || !document.querySelector(".bulb.thinking"))"""


class Fidget:
    """A visitor whose every tap is followed by a look at the page, and by chance doubled."""

    def __init__(self, visitor, site, access, find_leaks, seed):
        self._visitor, self._find_leaks, self._rng = visitor, find_leaks, Random(seed)
        self.page, self._line = visitor.page, Line(visitor)
        self.page.add_init_script(f"{NOTE_TAPS}; {leaks.WATCH_EVERY_CHANGE}")
        visitor.open(site, access)
        self._table = site.lobby._tables[access["table"]]
        self.counts = Counter()
        self._holder = None  # Whoever last said "I am", until a card shows or an eye closes.
        self._hinted = None  # Who held the screen when the last hint was asked for.
        self._heard = 0

    @property
    def position(self):
        return self._visitor.position

    @property
    def match(self):
        return self._table.match

    @property
    def is_done(self):
        return self.match.state.is_over()

    def decision(self):
        return self._visitor.decision()

    def tap(self, selector):
        self._maybe_twice(lambda: self._visitor.tap(selector))

    def tap_anything(self):
        kinds = self.page.evaluate(PRESENT, KINDS)
        weights = [1 if each == "card" else 1 / (1 + self.counts[each]) for each in kinds]
        [kind] = self._rng.choices(kinds, weights)
        if point := self.page.evaluate(AIM, [KINDS[kind], self._rng.random()]):
            self.counts[kind] += 1
            self._maybe_twice(lambda: self._visitor.tap_at(*point))
            if kind == "dialog":
                self.page.keyboard.press("Escape")

    def peek(self):
        """Somebody holds an eye, and must see their own secrets and no others."""
        eyes = self.page.locator("[data-peek]:visible")
        if self._holder is None and not self.page.locator(".hand-over").count() and eyes.count():
            seat = int(eyes.nth(self._rng.randrange(eyes.count())).get_attribute("data-peek"))
            with self._visitor.peeking(seat):
                self._check()
                assert self._holder == seat
            self._check()
            assert self._holder is None
            self.counts["peeks"] += 1

    def play_on(self, click_action, choose):
        """Drops what the fidgeting has begun, and makes a sensible move."""
        self._back_out()
        for way_on in ("[data-do=stop-looking]", "[aria-label='Show the whole board']"):
            if self.page.locator(way_on).count():
                self.tap(way_on)
        if self.page.locator(".hand-over").count():
            self.tap("[data-do=look]")
            self._back_out()  # The seat's half-made move has come back with its secrets.
        if self._rng.random() < 0.3:
            self.peek()
        if self._rng.random() < 0.5 and self.page.locator("[data-do=open-hand]").count():
            self.tap("[data-do=open-hand]")
        if (task := self.decision()["task"]) == "act":
            click_action(self, choose([move["action"] for move in self.decision()["moves"]]))
        else:
            self.tap(f"[data-do={task.replace('_', '-')}]")

    def _back_out(self):
        for _ in range(2):
            self.page.keyboard.press("Escape")
        self._check()

    def _maybe_twice(self, tap):
        if self._rng.random() < 0.5:
            tap()
            self._check()
            return
        with self._visitor.in_haste():
            tap()
            self._check()
            self._visitor.tap_at(*self.page.evaluate("tapped"))
            assert self._check() == [], "the second tap has done something too"
        self.counts["doubled"] += 1

    def _check(self):
        """Returns what the page has sent since the last time."""
        self.page.wait_for_function(AT_REST)
        while self.match.progress().runs_by_itself or not self._is_up_to_date():
            self.page.wait_for_timeout(10)
        news = self._line.sent()[self._heard :]
        self._heard += len(news)
        for message in news:
            if message["type"] == "look":
                self._holder = message["seat"]
            elif message["type"] == "hint":
                self._hinted = self._holder
            elif message["type"] == "undo":
                assert self._holder in (None, message["seat"]), "another's move was undone"
        page = self.page.evaluate(leaks.READ_THE_PAGE)
        if page["card"] or self.position["viewer"] is None:
            self._holder = None
        if not self.is_done:
            assert "Hint:" not in page["html"] or self._hinted in (None, self._holder)
            assert self._find_leaks(page, self.match, self._holder) == []
            # So that a page which shows nothing, or a check that sees nothing, does not pass.
            self.counts["secrets seen"] += bool(self._find_leaks(page, self.match, None))
            self.counts["cards seen"] += page["card"]
        return news

    def _is_up_to_date(self):
        drawn = f".table[data-version='{self.match.version}'][aria-busy=false]"
        return self.position["version"] == self.match.version and self.page.locator(drawn).count()


def play_through(fidget, click_action, choose):
    while not fidget.is_done:
        for _ in range(2):
            if not fidget.is_done:
                fidget.tap_anything()
        if not fidget.is_done:
            fidget.play_on(click_action, choose)
    wanted = [*KINDS, "doubled", "peeks", "secrets seen", "cards seen"]
    assert [each for each in wanted if not fidget.counts[each]] == []


def test_no_tap_in_abilene_shows_a_secret_to_anybody_else(site, visit_plainly):
    access = site.new_table("abilene", [None, None], herds_to_end=2)
    fidget = Fidget(visit_plainly(TABLET), site, access, leaks.in_abilene, seed=1)
    play_through(fidget, abilene.click_action, abilene.head_for_town)


def test_no_tap_in_wrangler_shows_a_secret_to_anybody_else(site, visit_plainly):
    two_rounds = {"version": 1, "ranch_rules": {"rounds": 2}}
    access = site.new_table("ranch-wrangler", [None, None], pack=two_rounds)
    fidget = Fidget(visit_plainly(PHONE), site, access, leaks.InWrangler(), seed=1)
    play_through(fidget, ranch.click_action, Variety(sell=9, exchange=9, move=9))
