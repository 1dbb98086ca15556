"""Prints what a real server says to a few devices, as JSON. The client's unit tests replay it.

It uses only the public routes and the socket. web/src/testing/recordings.ts reads the result.
"""

import json
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import ranchtable
from tests.support.playing import played
from tests.support.serving import GUEST, SICK, Dice, serving


class Tape:
    """One socket's exchanges by name, each with what was sent and all that came of it."""

    def __init__(self, client, tokens):
        self.client, self.exchanges, self._heard = client, {}, 0
        self.note("hello", {"type": "hello", "tokens": tokens})

    def note(self, name, sent=None):
        """Takes down what has come by the time that the table waits for somebody."""
        self.client.send(type="ping")
        self.client.until("pong")
        while not self.client.position["waiting_for"]:
            self.client.until("position")
        news = map(json.loads, self.client.received[self._heard :])
        self._heard = len(self.client.received)
        replies = [each for each in news if each["type"] != "pong"]
        self.exchanges[name] = {"sent": sent, "replies": replies}

    def send(self, name, reply, **message):
        self.client.send(**message)
        self.client.until(reply)
        self.note(name, message)

    def answer(self, name, reply="stored", **message):
        """For seat 0."""
        self.send(name, reply, seat=0, decision=self.client.decision(0)["id"], **message)


@contextmanager
def taping(site, access, *seats):
    with site.sit(access, *seats) as client:
        yield Tape(client, [access["seat_tokens"][str(seat)] for seat in seats])


def greeting(site, access, *seats):
    with taping(site, access, *seats) as tape:
        return tape.exchanges["hello"]


def turned_away(site, table, *tokens):
    with site.socket(table) as socket:
        socket.send(json.dumps(hello := {"type": "hello", "tokens": tokens}))
        return {"sent": hello, "replies": [json.loads(socket.recv(30))]}


def on_her_own_device(site, dice):
    """Anna's first turn in Abilene. Ben plays elsewhere."""
    dice.script = ["sick C26 C36 C46", "roll 4 2"]
    access = site.new_table("abilene", [None, None])
    with taping(site, access, 0) as anna, site.sit(access, 1) as ben:
        anna.note("benComes")
        anna.answer("hint", "hint", type="hint")
        anna.answer("sick", type="act", action=SICK[0])
        ben.answer(1, SICK[1])
        anna.client.catch_up(ben.position["version"])
        anna.note("benIsReady")
        anna.answer("illegal", "refused", type="act", action="drive A66 A33 3")
        anna.answer("detour", type="act", action="drive A63 A52 2")
        anna.answer("undo", type="undo")
        anna.answer("drive", type="act", action="drive A63 A33 3")
        anna.answer("roll", type="roll")
        anna.send("chat", "note", type="say", speaker=0, text="Howdy")
    tokens = access["seat_tokens"]["0"], access["host_token"]
    exchanges = {**anna.exchanges, "helloAgain": greeting(site, access, 0)}
    site.seat(access, 0, "reissue", access["host_token"]).raise_for_status()
    exchanges["ended"] = turned_away(site, access["table"], tokens[0])
    exchanges["noTable"] = turned_away(site, "gone", tokens[0])
    return {"access": access, "afterTheEnd": site.lookup(tokens[0]), **exchanges}


def on_a_shared_screen(site):
    access = site.new_table("abilene", [None, None])
    with taping(site, access, 0, 1) as both:
        both.send("look", "position", type="look", seat=0)
        both.answer("hint", "hint", type="hint")
        both.answer("illegal", "refused", type="act", action=SICK[1])
    return {"access": access, **both.exchanges}


def on_the_ranch(site):
    """Anna's first chance in a game of Boss to make each of these moves."""
    record = played(ranchtable.load("ranch-boss", players=2), "purposeful")

    def at(*verbs):
        for stop, state in enumerate(record.positions()):
            legal = [record.game.format_action(each) for each in state.legal_actions(0)]
            if {action.split()[0] for action in legal} >= set(verbs):
                return greeting(site, site.upload(record, stop=stop), 0)
        raise LookupError(f"Anna can never {verbs}")

    return {"placing": at("place"), "turn": at("work", "sell", "move", "end")}


def with_a_guest(site):
    """What the host, a guest and a spectator are given, and what becomes of it."""
    host = site.new_table("abilene", [None, GUEST])
    spectator = site.spectator(host)
    taken = site.seat(host, 1, "take", host["invite_token"], json={"name": "Ben"})
    guest = taken.raise_for_status().json()
    seat, owner = guest["seat_tokens"]["1"], site.owner_token
    lists = {"guest": site.lookup(seat), "owner": site.lookup(owner), "nobody": site.lookup("old")}
    return {"host": host, "guest": guest, "spectator": spectator, "lists": lists}


def main():
    dice = Dice()
    with TemporaryDirectory() as folder, serving(Path(folder, "games.db"), dice) as site:
        recordings = {
            "company": with_a_guest(site),
            "own": on_her_own_device(site, dice),
            "shared": on_a_shared_screen(site),
            "ranch": on_the_ranch(site),
        }
    json.dump(recordings, sys.stdout)


if __name__ == "__main__":
    main()
