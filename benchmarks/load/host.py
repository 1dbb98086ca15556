"""The server under test: `ranchtable serve`, but for its dice, which follow the scripts."""

import json
import sys
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from ranchtable.server.addresses import addresses_of
from ranchtable.server.app import create_app
from ranchtable.server.running import listen, make_server, run_until_stopped
from ranchtable.tables.access import Grant
from ranchtable.tables.advice.thinking import Thinking
from ranchtable.tables.live.table import Table
from ranchtable.tables.lobby.lobby import Lobby
from ranchtable.tables.storage.store import Store
from ranchtable.wire.http import Limits

# All tables come from one address.
PER_ADDRESS = ("messages_per_second", "tables_per_hour", "stored_mb_per_day", "work_percent")
LIMITS = Limits.model_validate(dict.fromkeys(PER_ADDRESS, 1_000_000))


class ScriptedLobby(Lobby):
    dice: dict[str, Iterator[int]]

    async def open(self, table_id: str) -> Table:
        table = await super().open(table_id)
        table.chance = lambda _: next(self.dice[table.setup.seats[0].name])
        return table


def main(folder: Path) -> None:
    with (
        closing(Thinking.on_this_machine()) as thinking,
        listen("127.0.0.1", 0) as listener,
        closing(Store(folder / "games.db")) as store,
    ):
        lobby, port = ScriptedLobby(store, thinking), listener.getsockname()[1]
        dice = json.loads((folder / "dice.json").read_text())
        lobby.dice = {name: iter(actions) for name, actions in dice.items()}
        app = create_app(lobby, addresses_of("127.0.0.1", port, None), LIMITS)
        store.add_owner(owner := Grant.new("owner"))
        print(port, owner.token, flush=True)
        run_until_stopped(make_server(app, LIMITS), listener)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
