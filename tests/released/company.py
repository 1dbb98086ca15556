"""The people at one table, each on a device of their own, and what the table shows them."""

import hashlib
import json
from contextlib import ExitStack, contextmanager
from random import Random

from tests.support.serving import Client

# What has been added since the release to each item of a list, which has only one digest.
ADDED_TO_ITEMS = {"ranchers": {"bank_interest"}, "trail": {"price", "reward"}}


class Company:
    def __init__(self, clients):
        self.clients = clients
        self.rng = Random(1)
        self.settle()

    @property
    def position(self):
        return next(iter(self.clients.values())).position

    @property
    def is_over(self):
        return self.position["view"]["over"]

    def due(self):
        return [seat for seat, client in self.clients.items() if self._task(client, seat)]

    def may_undo(self):
        return [seat for seat, client in self.clients.items() if client.decision(seat)["can_undo"]]

    def settle(self):
        """Waits until all devices are level, and the table waits for nothing but people."""
        first = next(iter(self.clients.values()))
        seats = enumerate(first.welcome["table"]["seats"])
        people = {number for number, seat in seats if not (seat["bot"] or seat["stand_in"])}
        absent = people - self.clients.keys()
        while True:
            newest = max(client.position["version"] for client in self.clients.values())
            for client in self.clients.values():
                client.catch_up(newest)
            waited_for = set(self.position["waiting_for"])
            is_at_rest = waited_for and waited_for <= {*self.due(), *absent}
            if self.is_over or is_at_rest or (self.position["guide"] and self.due()):
                return
            first.until("position")

    def answer(self, seat, what):
        """Returns whether the table has taken it."""
        client = self.clients[seat]
        version = client.position["version"]
        if client.answer(seat, what)["type"] != "stored":
            return False
        client.catch_up(version + 1)
        self.settle()
        return True

    def move(self):
        """One who is due does anything that is allowed. A guide allows only some of the moves."""
        seat = self.due()[0]
        client = self.clients[seat]
        answers = [self._task(client, seat)]
        if answers == ["act"]:
            answers = [move["action"] for move in client.decision(seat)["moves"]]
            self.rng.shuffle(answers)
        assert any(self.answer(seat, each) for each in answers), client.received[-1]
        return seat

    @staticmethod
    def _task(client, seat):
        card = client.position["guide"]
        is_to_be_read = card and card["text"] and not card["taps"]
        return "read_on" if is_to_be_read else client.decision(seat)["task"]


@contextmanager
def seated(site, table, seat_tokens):
    with ExitStack() as stack:
        yield Company(
            {
                int(seat): Client(stack.enter_context(site.socket(table)), [token])
                for seat, token in seat_tokens.items()
            }
        )


def digest(data):
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:12]


def digests(fields):
    """One for each field, since a later release may add fields."""
    return {name: digest(_as_released(name, value)) for name, value in fields.items()}


def _as_released(name, value):
    if name not in ADDED_TO_ITEMS:
        return value
    return [{key: item[key] for key in item.keys() - ADDED_TO_ITEMS[name]} for item in value]


def shown_to(site, table, seat_tokens):
    with seated(site, table, seat_tokens) as company:
        welcome, position = next(iter(company.clients.values())).welcome, company.position
        shown = shown_in_replay(site, table, next(iter(seat_tokens.values())))
        return shown | {
            "version": position["version"],
            "waiting_for": position["waiting_for"],
            "course": digest(position["course"]),
            "notes": welcome["notes"],
            "screens": {
                str(seat): _screen(client, seat) for seat, client in company.clients.items()
            },
        }


def shown_in_replay(site, table, token):
    def get(route, **query):
        reply = site.call("GET", f"/tables/{table}/{route}", token, params=query)
        return reply.raise_for_status().json()

    replay = get("replay")
    steps = replay["story"]["steps"]
    (frame,) = get("replay/frames", start=steps)
    view, info = frame["view"], replay["table"]
    record = get("record") if view["over"] else None
    if record:  # It also names the options that have been added since the table was stored.
        record["options"] = {name: record["options"][name] for name in info["options"]}
    return {
        **{name: info[name] for name in ("mode", "options", "seats", "rematch", "damaged")},
        **{name: view[name] for name in ("over", "turn", "scores", "winners")},
        "steps": steps,
        "content": digests(replay["content"]),
        "public_log": digest(replay["story"]["log"]),
        "record": record and digests(record),
    }


def views_while_undoing(site, table, seat_tokens):
    """Takes back all that can be. Returns who has done so, and their view, after each step."""
    views = []
    with seated(site, table, seat_tokens) as company:
        while seats := company.may_undo():
            seat = seats[0]
            assert company.answer(seat, "undo")
            views.append({"seat": seat, "view": digests(company.clients[seat].position["view"])})
    return views


def _screen(client, seat):
    position, decision = client.position, client.decision(seat)
    card = position["guide"]
    return {
        "view": digests(position["view"]),
        "log": digest(position["log"]),
        "task": decision["task"],
        "moves": digest([move["action"] for move in decision["moves"]]),
        "can_undo": decision["can_undo"],
        "guide": card and {name: card[name] for name in ("chapter", "text")},
    }
