import time

import pytest

import ranchtable
from ranchtable.bots.search.advice import Verdict
from ranchtable.tables.advice.thinking import Effort, WorkFailed
from tests.support.advising import Judge
from tests.support.playing import played
from tests.support.serving import serving

RECORD = played(ranchtable.load("abilene", players=2, herds_to_end=2))


def ask(site, access):
    return site.get(access, "review")


def finished(site, access):
    for _ in range(3000):
        if (reply := ask(site, access)).is_error or reply.json()["done"]:
            return reply.json()
        time.sleep(0.02)
    raise AssertionError("the review never ends")


def test_there_is_no_review_of_a_running_game_or_of_luck(slow_site):
    running = ask(slow_site, slow_site.upload(RECORD, stop=len(RECORD.actions) - 1))
    assert (running.status_code, running.json()["reason"]["key"]) == (409, "refused-still-running")
    junior = slow_site.upload(played(ranchtable.load("trail-junior", players=2)))
    assert ask(slow_site, junior).json()["reason"]["key"] == "refused-no-review"


def test_a_review_lists_what_a_second_look_confirms_worst_first_and_is_kept(db):
    game, costs = RECORD.game, [0.1, 0.5, 0.3, 0.01, 0.2, 0.4]
    planted = {}

    def verdict(perspective, action):
        """The first decisions are mistakes. The one that seems worst is none on a second look."""
        key = repr(perspective.view())
        is_again = key in planted
        cost = planted.setdefault(key, costs[len(planted)] if len(planted) < len(costs) else 0)
        if not cost or (is_again and cost == 0.5):
            return Verdict(action, 0.6, 0.6)
        return Verdict(next(a for a in perspective.legal_actions() if a != action), 0.6, 0.6 - cost)

    judge = Judge(verdict)
    with serving(db, thinking=judge) as site:
        access = site.upload(RECORD, [None, "heuristic"])
        review = finished(site, access)
        spent = judge.spent_ms
        assert finished(site, access) == review
        assert judge.spent_ms == spent <= judge.effort.review_ms
    assert (review["seats"], review["progress"]) == ([0], 1)
    assert review["judged"] == review["decisions"] == len(planted)
    assert [m["chance_after_played"] for m in review["mistakes"]] == [0.2, 0.3, 0.4]
    for mistake in review["mistakes"]:
        played_then = game.parse_action(mistake["played"]["action"])
        assert RECORD.actions[mistake["step"]] == (0, played_then)
        assert mistake["view"]["seat"] == 0
        assert mistake["better"]["action"] != mistake["played"]["action"]
        assert "because" in mistake["reason"]["key"]


def test_a_game_too_long_for_the_time_is_sampled_and_says_so(db):
    judge = Judge(lambda perspective, action: Verdict(action, 0.5, 0.5), Effort(review_ms=40))
    with serving(db, thinking=judge) as site:
        review = finished(site, site.upload(RECORD, ["heuristic"] * 2))
    assert (review["seats"], review["mistakes"]) == ([0, 1], [])
    assert 0 < review["judged"] < review["decisions"]
    assert judge.spent_ms <= 40


@pytest.mark.slow
def test_a_failed_review_says_so_and_starts_again_and_the_line_is_limited(db, monkeypatch):
    failures = [WorkFailed("It is out of order.")]

    def verdict(perspective, action):
        if failures:
            raise failures.pop()
        return Verdict(action, 0.5, 0.5)

    with serving(db, thinking=Judge(verdict)) as site:
        access = site.upload(RECORD)
        assert finished(site, access)["reason"]["key"] == "refused-cannot-think"
        assert finished(site, access)["done"]
        monkeypatch.setattr("ranchtable.tables.advice.shelf.MOST_WAITING", 0)
        assert ask(site, site.upload(RECORD)).status_code == 429
        assert ask(site, access).json()["done"]


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["abilene", "trail-cowboy", "ranch-boss"])
def test_the_workers_review_an_uploaded_record(site, mode):
    record = RECORD if mode == "abilene" else played(ranchtable.load(mode, players=2))
    review, end = finished(site, site.upload(record)), record.replay()
    points = review["points"]
    assert (points[0]["step"], points[-1]["step"]) == (0, len(record.actions))
    assert [sum(point["chances"]) for point in points] == pytest.approx([1] * len(points), abs=0.01)
    assert [seat for seat, chance in enumerate(points[-1]["chances"]) if chance] == end.winners()
    assert review["judged"] > 0
    assert all(m["chance_after_better"] > m["chance_after_played"] for m in review["mistakes"])
