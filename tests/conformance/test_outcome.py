"""What the end of a game says about itself, in every kept game."""

import pytest

import ranchtable
from ranchtable import Record
from ranchtable.text.catalogue import LANGUAGES, Translator
from tests.conformance.reading import NAMES, flaws
from tests.support.playing import RECORDS, played

KEPT = {path.stem: path for path in sorted(RECORDS.glob("*/*.json"))}


def last_view(name):
    return Record.load(KEPT[name]).replay().view(None)


def said(message):
    return Translator("en", NAMES).say(message)


@pytest.mark.parametrize("name", KEPT)
def test_each_account_adds_up_to_its_score_in_words_of_both_languages(name):
    view = last_view(name)
    why, accounts, tie_break = view["outcome"].values()
    assert [sum(line["amount"] for line in lines) for lines in accounts] == view["scores"]
    is_broken = view["scores"].count(max(view["scores"])) > len(view["winners"])
    assert bool(tie_break) == is_broken
    texts = filter(None, [why, tie_break, *(line["text"] for lines in accounts for line in lines)])
    assert [flaw for text in texts for each in LANGUAGES for flaw in flaws(text, each)] == []


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("abilene-three-stalled", "Nobody has sold a herd"),
        ("abilene-three-eager", "21 herds are sold"),
        ("ranch-boss-defaults", "All 5 rounds have been played"),
    ],
)
def test_the_end_says_why_it_came(name, reason):
    assert reason in said(last_view(name)["outcome"]["why"])


def test_the_trail_names_the_rider_at_the_finish():
    view = last_view("trail-cowboy-defaults")
    first = max(view["riders"], key=lambda rider: rider["field"])
    assert view["outcome"]["why"]["args"] == {"seat": view["riders"].index(first)}


def test_r19_an_account_says_how_many_of_the_horses_have_a_friend():
    view, loners = played(ranchtable.load("ranch-wrangler", players=4)).replay().view(None), 0
    for rancher, lines in zip(view["ranchers"], view["outcome"]["accounts"], strict=True):
        owned = len(rancher["horses"])
        friends = sum(len(group["horses"]) for group in rancher["friends"] if group["is_set"])
        words = f"{friends} of {owned} horses have a friend" if friends else "No horse has a friend"
        assert said(lines[0]["text"]) == words
        loners += owned - friends
    assert loners


def test_a_running_game_has_no_outcome():
    assert ranchtable.load("abilene").new_state().view(None)["outcome"] is None
