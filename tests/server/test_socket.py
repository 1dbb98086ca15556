import json
import sqlite3
from contextlib import ExitStack, closing
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.serving import serving

SICK = ["sick A26 A36 A46", "sick B26 B36 B46", "sick C26 C36 C46"]


@pytest.fixture
def access(site):
    return site.new_table("abilene", [None] * 3)


def version(site, access):
    with site.sit(access) as watcher:
        return watcher.position["version"]


@pytest.mark.parametrize("order", list(permutations(range(3))), ids=str)
def test_simultaneous_answers_land_once_each_in_any_order(site, access, order):
    with ExitStack() as stack:
        clients = [stack.enter_context(site.sit(access, seat)) for seat in range(3)]
        for seat in order * 2:  # Everybody also sends twice.
            clients[seat].send(type="act", seat=seat, decision=0, action=SICK[seat])
        for client in clients:
            assert client.until("stored", "refused")["type"] == "stored"
            assert client.until("stored", "refused")["reason"]["key"] == "refused-stale"
    assert version(site, access) == 3


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ({"action": SICK[1]}, "must be three of the chooser’s own. (rule A4)"),
        ({"action": "gallop"}, "'gallop' is no action of this game"),
        ({"action": SICK[0], "decision": 7}, "already been made"),
        ({"action": SICK[1], "seat": 1}, "not yours"),
        ({"action": SICK[0], "seat": -1}, "not yours"),
        ({"action": 5}, "malformed (act.action: Input should be a valid string)"),
        ({"type": "roll"}, "not your roll"),
        ({"type": "undo"}, "nothing that you can take back"),
        ({"type": "dance"}, "malformed"),
    ],
)
def test_a_bad_answer_gets_its_reason_and_changes_nothing(site, access, message, cause):
    with site.sit(access, 0) as anna:
        anna.send(**{"type": "act", "seat": 0, "decision": 0, **message})
        assert cause in anna.until("refused", "stored")["text"]
        assert version(site, access) == 0
        assert anna.answer(0, SICK[0])["type"] == "stored"


def test_no_junk_ends_the_connection_or_changes_the_game(site, access):
    values = st.none() | st.booleans() | st.integers() | st.text(max_size=8) | st.floats()
    kinds = st.sampled_from(["act", "roll", "undo", "end_turn", "hello"])
    fields = dict.fromkeys(["seat", "decision", "action", "tokens"], values | st.just(0))
    objects = st.fixed_dictionaries({"type": kinds}, optional=fields).map(json.dumps)

    with site.sit(access, 0) as anna:

        @settings(max_examples=150, derandomize=True, deadline=None, database=None)
        @given(objects | st.text(max_size=20) | st.binary(max_size=20) | st.just("[" * 5000))
        def is_refused(junk):
            anna.socket.send(junk)
            assert anna.until("refused", "stored", "position")["type"] == "refused"

        is_refused()
    assert version(site, access) == 0


def test_a_socket_needs_a_hello_fitting_tokens_our_origin_and_short_messages(site, access):
    other = site.new_table("abilene", [None, None])
    with site.socket(access["table"]) as socket:
        for message, key in [
            ({"type": "look", "seat": 0}, "refused-hello"),
            ({"type": "hello", "tokens": [other["seat_tokens"]["0"]]}, "refused-bad-token"),
            ({"type": "hello", "tokens": [site.owner_token]}, "refused-bad-token"),
        ]:
            socket.send(json.dumps(message))
            assert json.loads(socket.recv(timeout=20))["reason"]["key"] == key
        socket.send("x" * 20_000)
        with pytest.raises(ConnectionClosed, match="too big"):
            socket.recv(timeout=20)
    with pytest.raises(InvalidStatus, match="403"):
        site.socket(access["table"], origin="https://example.org").__enter__()


def test_twin_games_send_the_same_messages_to_all_who_may_not_know(site, dice):
    def play(sick, guess):
        """What each socket receives, from the first message on."""
        dice.script = ["roll 0 0"] * 3
        access = site.new_table("abilene", [None] * 3)
        script = [(1, sick), (0, SICK[0]), (2, SICK[2])]
        for seat, letter in enumerate("ABC"):
            script += [(seat, f"drive {letter}63 {letter}33 3"), (seat, "roll")]
        script += [(0, "drive A33 town 3"), (1, guess)]
        with ExitStack() as stack:
            holdings = [[0], [1], [2], [], [0, 2]]
            clients = [stack.enter_context(site.sit(access, *seats)) for seats in holdings]
            for number, (seat, line) in enumerate(script, start=1):
                assert clients[seat].answer(seat, line)["type"] == "stored"
                for client in clients:
                    client.catch_up(number)
            clients.append(stack.enter_context(site.sit(access, 2)))  # One who comes late.
        for client in clients:
            client.welcome["table"] |= {"id": "", "updated_at": ""}
        return [[client.welcome, *client.received[1:]] for client in clients]

    one, other = play(SICK[1], "believe"), play("sick B62 B63 B64", "doubt")
    assert [a == b for a, b in zip(one, other, strict=True)] == [True, False, *[True] * 4]


def test_a_shared_screen_gets_a_seats_secrets_only_while_that_seat_looks(site, access):
    with site.sit(access, 0, 1) as shared:
        assert [(d["covered"], d["moves"]) for d in shared.position["decisions"]] == [
            (True, [])
        ] * 2
        shared.send(type="look", seat=2)
        assert shared.until("refused", "position")["type"] == "refused"
        shared.send(type="look", seat=1)
        assert [d["covered"] for d in shared.until("position")["decisions"]] == [True, False]
        shared.answer(1, SICK[1])
        assert (shared.position["viewer"], shared.position["view"]["own_answer"]) == (None, None)


def test_an_action_that_cannot_be_stored_is_refused_and_shown_to_nobody(site, access, db):
    with site.sit(access, 0) as anna, closing(sqlite3.connect(db)) as connection:
        connection.execute("ALTER TABLE entries RENAME TO out_of_reach")
        refusal = anna.answer(0, SICK[0])
        assert refusal["text"] == "The server cannot save right now, so nothing was changed."
        assert anna.position["version"] == 0
        connection.execute("ALTER TABLE out_of_reach RENAME TO entries")
        assert anna.answer(0, SICK[0])["type"] == "stored"


def test_a_restart_keeps_a_half_made_choice_and_its_undo(db):
    with serving(db) as site:
        access = site.new_table("abilene", [None, None, "heuristic"])
        with site.sit(access, 0) as anna:
            anna.catch_up(1)
            anna.answer(0, SICK[0])
    with serving(db) as site, site.sit(access, 0) as again:
        assert again.position["view"]["own_answer"] == SICK[0]
        assert again.position["decisions"] == anna.position["decisions"]
        assert again.answer(0, "undo")["type"] == "stored"


def test_two_servers_on_one_file_cannot_fork_a_game(site, access, db):
    with serving(db) as second, site.sit(access, 0) as anna, second.sit(access, 1) as ben:
        anna.answer(0, SICK[0])
        with pytest.raises(ConnectionClosed):
            ben.answer(1, SICK[1])
        with second.sit(access, 1) as ben_again:
            assert ben_again.position["view"]["answered"] == [0]
