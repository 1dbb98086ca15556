"""Takes the pictures for the docs: `make screenshots`."""

import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import ranchtable
from tests.browser import abilene
from tests.browser.pages import DESKTOP, PHONE, Visitor, chromium
from tests.support.playing import played
from tests.support.serving import midgame, serving


def abilene_in_midgame(site, db, visitor):
    record = played(ranchtable.load("abilene"), "purposeful", seed=4)

    def is_a_good_moment(state):
        view = state.view(0)
        return view["turn"] > 24 and view["actors"] == [0] and len(set(view["dice"]) - {1, 5}) == 2

    visitor.open(site, midgame(site, db, record, is_a_good_moment))
    moves = visitor.decision()["moves"]
    rustle = next(move for move in moves if move["details"]["effect"] == "rustle")
    _, start, end, _ = rustle["action"].split()
    visitor.tap(abilene.field(start))
    visitor.page.hover(abilene.field(end))


def four_in_midgame(mode, turn, site, db, visitor):
    record = played(ranchtable.load(mode, players=4), "purposeful", seed=2)

    def is_a_good_moment(state):
        return state.turn >= turn and state.active == 0 and len(state.legal_actions(0)) > 2

    visitor.open(site, midgame(site, db, record, is_a_good_moment))


SCENES = {
    "abilene": abilene_in_midgame,
    "trail": partial(four_in_midgame, "trail-cowboy", 21),
    "ranch": partial(four_in_midgame, "ranch-boss", 9),
    "phone": partial(four_in_midgame, "ranch-boss", 9),
}
DEVICES = {"phone": {**PHONE, "viewport": {"width": 390, "height": 720}}}


def main(folder):
    with TemporaryDirectory() as scratch, chromium() as launched:
        db = Path(scratch) / "games.db"
        with serving(db) as site:
            for name, arrange in SCENES.items():
                visitor = Visitor(launched(whole=True), DEVICES.get(name, DESKTOP))
                arrange(site, db, visitor)
                visitor.page.screenshot(path=folder / f"{name}.png", animations="disabled")
                visitor.context.close()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
