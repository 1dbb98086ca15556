"""Prints the JSON schema of the server's messages and the games' views, for the client's types."""

import json
from importlib import import_module
from typing import Any

from pydantic import create_model
from pydantic.json_schema import GenerateJsonSchema

from ranchtable.core.registry import MODES
from ranchtable.server import models
from ranchtable.tables.lobby import TableList
from ranchtable.tables.replay import Frame
from ranchtable.tables.review import Review


class WithoutFieldTitles(GenerateJsonSchema):
    """Each title would become a type of its own."""

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def main() -> None:
    types: dict[str, Any] = {
        "client_message": models.ClientMessage,
        "server_message": models.ServerMessage,
        "mode": models.ModeInfo,
        "new_table": models.NewTable,
        "table_list": TableList,
        "pack_check": models.PackCheck,
        "server_info": models.ServerInfo,
        "replay_info": models.ReplayInfo,
        "frame": Frame,
        "review": Review,
        "personal_link": models.PersonalLink,
        "new_link": models.NewLink,
        "play_on": models.PlayOn,
    }
    for family in sorted({mode.family for mode in MODES.values()}):
        views = import_module(f"ranchtable.games.{family}.view.shapes")
        for kind in ("View", "Content"):
            if found := getattr(views, f"{family.title()}{kind}", None):
                types[f"{family}_{kind.lower()}"] = found
    wire = create_model("Wire", **types)
    print(json.dumps(wire.model_json_schema(schema_generator=WithoutFieldTitles)))


if __name__ == "__main__":
    main()
