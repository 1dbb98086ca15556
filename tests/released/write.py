"""Has the server of this checkout write a database to freeze. README.md says how to run it."""

import json
import lzma
import shutil
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import ranchtable
from tests.games.horses.sheets import SHEET
from tests.released.company import seated, shown_in_replay, shown_to, views_while_undoing
from tests.support.playing import played
from tests.support.serving import GUEST, NO_PACE_LIMIT, seats_for, serving_by_command

SHORT = {"abilene": {"herds_to_end": 2, "stall_rounds": 5}}


class Evening:
    """Each table is kept by a name, with the tokens that work and those that have been ended."""

    def __init__(self):
        self.tables = {}
        self.site = None

    def keep(self, name, access):
        self.tables[name] = {**access, "link_tokens": {}, "ended_tokens": []}
        return self.tables[name]

    def new(self, name, mode, players, **options):
        return self.keep(name, self.site.new_table(mode, players, **options))

    def at(self, table):
        return seated(self.site, table["table"], table["seat_tokens"])

    def seat(self, table, seat, verb, token, method="POST", **request):
        reply = self.site.seat(table, seat, verb, token, method, **request).raise_for_status()
        return reply.content and reply.json()

    def join(self, table, seat, name):
        guest = self.seat(table, seat, "take", table["invite_token"], json={"name": name})
        table["seat_tokens"] |= guest["seat_tokens"]

    def link(self, table, seat):
        link = self.seat(table, seat, "link", table["seat_tokens"][str(seat)])
        table["link_tokens"][str(seat)] = link["link_token"]

    def play(self, table, moves=10**6, until=lambda company: False):
        """Now and then somebody takes back all that they can, and moves again."""
        with self.at(table) as company:
            for _ in range(moves):
                if company.is_over or until(company):
                    return
                seat = company.move()
                if company.rng.random() < 0.25:
                    while seat in company.may_undo():
                        company.answer(seat, "undo")

    def finish(self, table, moves=120):
        """People who move at random may never get there, so after a while bots stand in."""
        self.play(table, moves)
        with self.at(table) as company:
            if not company.is_over:
                for seat in table["seat_tokens"]:
                    self.seat(table, seat, "stand-in", table["host_token"], "PUT")
            while not company.is_over:
                next(iter(company.clients.values())).until("position")

    def rematch(self, name, table):
        def ask(token):
            reply = self.site.call("POST", f"/tables/{table['table']}/rematch", token)
            return reply.raise_for_status().json()

        seats = [ask(token)["seat_tokens"] for token in table["seat_tokens"].values()]
        again = self.keep(name, ask(table["host_token"]))
        again["seat_tokens"] = dict(sorted(pair for each in seats for pair in each.items()))
        return again

    def every_mode(self):
        for number, mode in enumerate(ranchtable.modes()):
            players = [[None, None], [None, "heuristic", None]]
            running = self.new(f"{mode} running", mode, players[number % 2])
            self.play(running, 200, until=lambda company: company.position["view"]["turn"] > 5)
            options = SHORT.get(mode, {})
            self.finish(self.new(f"{mode} finished", mode, players[1 - number % 2], **options))

    def undos(self):
        with self.at(self.new("undo in a secret choice", "abilene", [None] * 3)) as company:
            for seat, choice, is_kept in [(0, 0, False), (1, 0, False), (0, 5, True), (1, 9, True)]:
                moves = company.clients[seat].decision(seat)["moves"]
                assert company.answer(seat, moves[choice]["action"])
                assert is_kept or company.answer(seat, "undo")

        table = self.new("undo before the turn ends", "abilene", [None, None])
        for _ in range(2):
            self.play(table, until=lambda company: company.position["ending_turn"])
            with self.at(table) as company:
                assert company.answer(company.due()[0], "undo")
        self.play(table, until=lambda company: company.position["ending_turn"])

        with self.at(self.new("undos in a row", "ranch-boss", [None, None])) as company:
            for is_last in (False, False, True):
                movers = []
                while movers[-3:] != movers[-1:] * 3 or not movers:
                    seat = company.move()
                    movers = [*movers, seat] if seat in company.may_undo() else []
                for _ in range(0 if is_last else 3):
                    assert company.answer(seat, "undo")

    def guides(self):
        for mode in ("abilene", "trail-beginner", "ranch-greenhorn"):
            self.play(self.keep(f"guide to {mode}", self.site.new_guide(mode)), 9)
        left = self.keep("guide that was left", self.site.new_guide("ranch-wrangler"))
        self.play(left, 6)
        with self.at(left) as company:
            assert company.answer(0, "end_guide")
        self.play(left, 10)
        learnt = self.keep("guide that was completed", self.site.new_guide("trail-junior"))
        self.play(learnt, until=lambda company: not company.position["guide"])

    def guests(self):
        table = self.new("guests who chat", "ranch-wrangler", [None, GUEST, GUEST])
        self.join(table, 1, "Jürgen")
        self.join(table, 2, "Zoë")
        for seat in range(3):
            self.link(table, seat)
        self.play(table, 25)
        self.play(table, until=lambda c: c.clients[c.due()[0]].decision(c.due()[0])["hint"])
        with self.at(table) as company, self.site.sit(table) as spectator:
            seat = company.due()[0]
            assert company.clients[seat].hint(seat)["type"] == "hint"
            for client, speaker, text in [
                (company.clients[0], 0, "Howdy!"),
                (company.clients[1], 1, "Grüß euch 🐎"),
                (spectator, "Emil", "<b>Who is winning?</b>"),
            ]:
                client.send(type="say", speaker=speaker, text=text)
                while client.until("note")["note"]["text"] != text:
                    pass

        self.play(self.new("open seat", "abilene", [None, GUEST, "heuristic"]), 1)

        table = self.new("moved seat", "trail-cowboy", [None, GUEST], back_moves=1, swaps=True)
        self.join(table, 1, "Ben")
        self.play(table, 8)
        self.link(table, 1)
        table["ended_tokens"].append(table["seat_tokens"]["1"])
        table["seat_tokens"] |= self.seat(table, 1, "move", table["link_tokens"]["1"])[
            "seat_tokens"
        ]
        self.play(table, 4)

        table = self.new("reissued seat", "abilene", [None, GUEST], memory=True)
        self.join(table, 1, "Ben")
        self.link(table, 1)
        self.play(table, 15)
        table["ended_tokens"] += [table["seat_tokens"].pop("1"), table["link_tokens"]["1"]]
        table["link_tokens"]["1"] = self.seat(table, 1, "reissue", table["host_token"])[
            "link_token"
        ]

        table = self.new("stand-in", "ranch-greenhorn", [None, GUEST, None], show_dice="sum")
        self.join(table, 1, "Ben")
        for seat, method in [(2, "PUT"), (2, "DELETE"), (1, "PUT")]:
            self.play(table, 10)
            self.seat(table, seat, "stand-in", table["host_token"], method)
        self.play(table, 10)

    def rematches(self):
        body = {"mode": "trail-junior", "seats": seats_for([None] * 4), "shuffle": True}
        first = self.keep("first of three", self.site.call("POST", "/tables", json=body).json())
        self.finish(first)
        self.finish(second := self.rematch("rematch", first))
        self.play(self.rematch("rematch of the rematch", second), 6)

    def own_pack(self):
        check = self.site.call("POST", "/packs/check?name=horses.csv", content=SHEET.encode())
        pack = check.json()["pack"]
        self.finish(table := self.new("own pack", "trail-cowboy", [None, "random"], pack=pack))
        self.play(self.rematch("rematch with an own pack", table), 4)

    def records(self):
        record = played(ranchtable.load("ranch-greenhorn", players=2))
        self.play(self.keep("uploaded record", self.site.upload(record, [None, "easy"], 60)), 5)
        path = f"/tables/{self.tables['abilene finished']['table']}/play-on"
        body = {"step": 20, "seats": seats_for([None, None, "heuristic"])}
        self.keep("played on", self.site.call("POST", path, json=body).raise_for_status().json())

    def bots_alone(self):
        with self.site.sit(
            self.new("bots alone", "trail-beginner", ["random", "heuristic"])
        ) as one:
            while not one.position["view"]["over"]:
                one.until("position")

    def note_what_is_shown(self):
        for table in self.tables.values():
            if tokens := table["seat_tokens"]:
                table["shown"] = shown_to(self.site, table["table"], tokens)
                table["undone"] = views_while_undoing(self.site, table["table"], tokens)
            else:
                table["shown"] = shown_in_replay(self.site, table["table"], table["host_token"])

    @contextmanager
    def serving(self, db):
        flags = [f"--limit={name}={most}" for name, most in NO_PACE_LIMIT.items()]
        with serving_by_command(db, flags=flags) as self.site:
            yield self.site.owner_token
            self.site.process.terminate()
            self.site.process.wait()


def write(stem, folder):
    evening, db = Evening(), folder / "games.db"
    with evening.serving(db) as first_owner:
        evening.undos()
        evening.guides()
        evening.guests()
    with evening.serving(db) as second_owner:
        evening.every_mode()
        evening.rematches()
        evening.own_pack()
        evening.records()
        evening.bots_alone()
    with evening.serving(shutil.copy(db, folder / "copy.db")):
        evening.note_what_is_shown()
    Path(f"{stem}.db.xz").write_bytes(lzma.compress(db.read_bytes(), preset=9))
    rows = ",\n".join(f"{json.dumps(n)}: {json.dumps(t)}" for n, t in evening.tables.items())
    owners = json.dumps([first_owner, second_owner])
    Path(f"{stem}.json").write_text(f'{{"owner_tokens": {owners}, "tables": {{\n{rows}\n}}}}\n')


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        write(sys.argv[1], Path(scratch))
