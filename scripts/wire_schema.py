"""Prints the JSON schema of the server's messages and the games' views, for the client's types."""

import json
from typing import Any

from pydantic import create_model
from pydantic.json_schema import GenerateJsonSchema

from ranchtable.core.registry import FAMILIES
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
    for name, family in FAMILIES.items():
        types[f"{name}_view"] = family.view
        if family.content is not None:
            types[f"{name}_content"] = family.content
    wire = create_model("Wire", **types)
    print(json.dumps(wire.model_json_schema(schema_generator=WithoutFieldTitles)))


if __name__ == "__main__":
    main()
