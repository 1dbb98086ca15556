from functools import cache

import pytest

from ranchtable import modes
from ranchtable.core.parts.lesson import (
    LEARNER,
    PLAYERS,
    RIVAL,
    Ask,
    Lesson,
    Move,
    Play,
    chapter,
    say,
)
from ranchtable.core.registry import MODES
from ranchtable.games.horses.guide.subjects import OWN_GOODS
from ranchtable.games.ranch.rules.land import TILE_SIZE
from ranchtable.tables.errors import Refused
from ranchtable.tables.match.guided import GuidedMatch, lesson_for
from ranchtable.tables.match.journal import Entry
from ranchtable.tables.match.screen import Screen
from ranchtable.text.catalogue import LANGUAGES, Translator
from tests.support.guiding import Learner, guided_game

# What must have happened to the learner by the end of each lesson.
TAUGHT = {
    "abilene": "abilene-drove abilene-rustled abilene-sold abilene-duel abilene-guessed",
    "trail-junior": "horses-took horses-won trail-swapped",
    "trail-beginner": "horses-got-carrots horses-bought horses-entered horses-rolled horses-took",
    "trail-cowboy": "trail-paid horses-won trail-cleared trail-got-foal",
    "ranch-greenhorn": "horses-bought horses-won ranch-moved ranch-worked ranch-exchanged",
    "ranch-wrangler": "ranch-picked ranch-played horses-bought",
    "ranch-boss": "ranch-used ranch-borrowed ranch-boarded ranch-swapped ranch-got-markers",
}


@cache
def graduate(mode):
    return Learner(mode).finish_the_lesson()


def replayed(mode, journal, lesson=None):
    game = guided_game(mode)
    return GuidedMatch(game, frozenset({LEARNER}), lesson or lesson_for(game)).after(journal)


def check_the_cards(learner):
    last = learner.cards[-1]
    assert last["chapter"] == last["chapters"]
    assert last["text"]["key"].endswith("farewell")
    assert len(learner.cards) <= 36
    for say_in in (Translator(language, ["Anna", "Denim"]).say for language in LANGUAGES):
        for card in learner.cards:
            assert say_in(card["title"])
            assert len(say_in(card["text"])) <= 180


@pytest.mark.parametrize("mode", modes())
def test_each_lesson_shows_what_it_teaches_and_goes_on_as_a_normal_game(mode):
    learner = Learner(mode).finish_the_lesson()
    check_the_cards(learner)
    match = learner.match
    own = {e.message.key for e in match.log if e.message.args.get("seat") == LEARNER}
    assert set(TAUGHT[mode].split()) - own == set()
    assert not match.state.is_over()

    assert match.guidance(LEARNER) is None
    while not learner.match.state.is_over():
        learner.step()
    assert learner.match.record().replay().scores() == learner.match.state.scores()


@pytest.mark.slow
@pytest.mark.parametrize("mode", modes())
def test_a_lesson_reaches_its_end_whichever_of_the_allowed_moves_are_made(mode):
    for seed in range(20):
        check_the_cards(Learner(mode, seed).finish_the_lesson())


@pytest.mark.parametrize("mode", modes())
def test_a_lesson_still_fits_the_first_rules_pack_and_defaults(mode):
    game = MODES[mode](PLAYERS, {}, MODES[mode].first_pack, rules=1)
    check_the_cards(Learner(mode, game=game).finish_the_lesson())


def test_what_the_texts_promise_about_the_cards_is_true():
    assert graduate("trail-cowboy").match.state.score_parts()[LEARNER]["friends"] > 0
    gain = next(c for c in graduate("ranch-wrangler").cards if "befriended" in c["text"]["key"])
    assert gain["text"]["args"]["points"] >= 2
    greenhorn, boss = (graduate(mode).match.state for mode in ("ranch-greenhorn", "ranch-boss"))
    assert greenhorn.show_winners[:2] == boss.show_winners[:2] == [LEARNER, RIVAL]
    tiles = {area // TILE_SIZE for area in boss.areas[LEARNER]}
    assert tiles == {LEARNER, RIVAL}


HORSE_MODES = [mode for mode in modes() if MODES[mode].first_pack]


def cues_of(mode):
    """Each card of the lesson, with the state in which it is shown."""
    match = replayed(mode, [])
    for entry in graduate(mode).journal:
        if (card := match.guidance(LEARNER)) and card["text"]:
            yield card, match.state
        match = match.after([entry])


@pytest.mark.parametrize("mode", modes())
def test_a_step_that_allows_only_some_of_the_choices_says_that_it_is_for_this_time(mode):
    for card, state in cues_of(mode):
        if card["taps"] and card["taps"][0] != "roll":
            verb = card["taps"][0].split()[0]
            legal = [state.game.format_action(each) for each in state.legal_actions(LEARNER)]
            is_whole = verb in ("end", "forward", "back", "pay", "work")
            alike = {each for each in legal if is_whole or each.split()[0] == verb}
            if alike - set(card["taps"]):
                assert "this time" in Translator("en").say(card["text"]).lower()
                assert "diesmal" in Translator("de").say(card["text"]).lower()


@pytest.mark.parametrize("mode", HORSE_MODES)
def test_no_card_calls_a_horse_by_its_name_which_a_small_card_does_not_show(mode):
    names = [horse.name for horse in graduate(mode).match.state.game.horses]
    arguments = [each for card in graduate(mode).cards for each in card["text"]["args"].values()]
    assert [each for each in arguments if each in names] == []


@pytest.mark.parametrize("mode", ["ranch-greenhorn", "trail-beginner"])
def test_trophies_are_explained_before_the_first_purchase(mode):
    cards = graduate(mode).cards
    first = next(n for n, card in enumerate(cards) if "".join(card["taps"]).startswith("buy"))
    assert any("troph" in Translator("en").say(card["text"]) for card in cards[:first])


def test_greenhorn_shows_the_prize_that_was_won_and_not_the_next_one():
    card, state = next(
        each for each in cues_of("ranch-greenhorn") if "won" in each[0]["text"]["key"]
    )
    won, running = (show["prize"] for show in state.view(LEARNER)["shows"][:2])
    named = card["text"]["args"]
    assert (named["carrots"], named["boots"]) == (won["carrots"], won["boots"])
    assert won != running
    assert card["look"] == list(OWN_GOODS)


def test_abilenes_texts_are_true_of_its_table():
    learner = Learner("abilene")

    def state_at(card):
        while learner.match.cue.text.key != f"abilene-guide-{card}":
            learner.step()
        return learner.match.state

    assert len(state_at("pen").legal_actions(LEARNER)) == 1
    state = state_at("old-owner")
    stolen = next(h for h in state.view(RIVAL)["herds"] if (h["colour"], h["field"][0]) == (1, "A"))
    assert RIVAL in state.view(None)["seen_by"][stolen["field"]]
    state_at("remember")
    assert stolen["health"] == "unknown"


def test_a_higher_level_names_the_one_to_learn_first():
    first = {mode: graduate(mode).cards[0]["builds_on"] for mode in modes()}
    assert {mode: level for mode, level in first.items() if level} == {
        "trail-beginner": "trail-junior",
        "trail-cowboy": "trail-beginner",
        "ranch-wrangler": "ranch-greenhorn",
        "ranch-boss": "ranch-wrangler",
    }


@pytest.mark.parametrize("mode", modes())
def test_the_place_in_the_lesson_follows_from_the_journal(mode):
    learner, match, cards = graduate(mode), replayed(mode, []), []
    for entry in learner.journal:
        if (card := match.guidance(LEARNER)) and card["text"]:
            cards.append(card)
        assert Screen(frozenset()).whole(match)["guide"] is None
        assert not (card and match.can_undo(LEARNER))
        match = match.after([entry])
    assert cards == learner.cards


def test_no_turn_of_a_lesson_has_to_be_ended_and_one_that_was_keeps_its_place():
    journal = graduate("abilene").journal
    assert "end_turn" not in [entry.kind for entry in journal]
    place = next(n for n in range(len(journal)) if replayed("abilene", journal[:n]).state.turn == 2)
    farewell = max(n for n, entry in enumerate(journal) if entry.kind == "read")
    stored = [*journal[:place], Entry("end_turn", LEARNER), *journal[place:farewell]]
    assert replayed("abilene", stored).guidance(LEARNER) == graduate("abilene").cards[-1]


def test_the_cards_are_the_same_whatever_the_rival_keeps_secret():
    """Up to the theft, after which the learner knows the stolen herd's health."""
    learners = [Learner("abilene") for _ in range(8)]
    for learner in learners:
        while not any(event.message.key == "abilene-rustled" for event in learner.match.log):
            learner.step()
    assert len({learner.match.state.sick for learner in learners}) > 1
    assert all(learner.cards == learners[0].cards for learner in learners)
    guess = next(card for card in graduate("abilene").cards if "doubt" in card["taps"])
    assert guess["text"]["args"] == {"seat": LEARNER, "other": RIVAL}


def test_only_what_is_asked_for_is_taken():
    def refusal(what):
        with pytest.raises(Refused) as refused:
            learner.do(LEARNER, what)
        return refused.value.reason.key

    learner = Learner("ranch-greenhorn")
    match = learner.match
    openings = [match.state.game.format_action(a) for a in match.state.legal_actions(LEARNER)]
    assert refusal(openings[0]) == "guide-read-first"
    while not isinstance(learner.match.cue, Ask):
        learner.step()
    openings.remove(learner.match.cue.moves[0].action)
    assert refusal(openings[0]) == "guide-other-move"
    assert refusal("read_on") == "guide-nothing-to-read"
    learner.step()
    assert refusal("undo") == "refused-no-undo"
    learner.do(LEARNER, "end_guide")
    assert refusal("end_guide") == "guide-not-running"


class Rewritten(Lesson):
    chapters = 1

    def script(self):
        yield chapter("guide-chapter-welcome")
        yield Play([self.moves()[-1]])
        yield say("guide-farewell")


class Unplayable(Rewritten):
    def script(self):
        yield chapter("guide-chapter-welcome")
        yield Play([Move(LEARNER, "pass", {})])


class Failing(Rewritten):
    def script(self):
        yield Play([self.move("buy")])


@pytest.mark.parametrize("lesson", [Rewritten, Unplayable, Failing])
def test_a_stored_game_whose_lesson_no_longer_fits_goes_on_as_a_normal_one(lesson, caplog):
    learner = Learner("trail-junior")
    for _ in range(4):
        learner.step()
    match = replayed("trail-junior", learner.journal, lesson)
    assert bool(caplog.records) == (lesson is not Rewritten)
    assert match.guidance(LEARNER) is None
    assert match.state.view(LEARNER) == learner.match.state.view(LEARNER)
    learner.match = match
    learner.wait()
    while not learner.match.state.is_over():
        learner.step()
