"""Prints the JSON schema of the server's messages and the games' views, for the client's types."""

import json
from typing import Any

from pydantic import create_model
from pydantic.json_schema import GenerateJsonSchema

from ranchtable.core.registry import FAMILIES
from ranchtable.wire import http, socket
from ranchtable.wire.position import Frame


class WithoutFieldTitles(GenerateJsonSchema):
    """Each title would become a type of its own."""

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def main() -> None:
    types: dict[str, Any] = {
        "client_message": socket.ClientMessage,
        "server_message": socket.ServerMessage,
        "mode": http.ModeInfo,
        "new_table": http.NewTable,
        "table_list": http.TableList,
        "pack_check": http.PackCheck,
        "server_info": http.ServerInfo,
        "replay_info": http.ReplayInfo,
        "frame": Frame,
        "review": http.Review,
        "personal_link": http.PersonalLink,
        "new_link": http.NewLink,
        "play_on": http.PlayOn,
    }
    for name, family in FAMILIES.items():
        types[f"{name}_view"] = family.view
        if family.content is not None:
            types[f"{name}_content"] = family.content
    wire = create_model("Wire", **types)
    print(json.dumps(wire.model_json_schema(schema_generator=WithoutFieldTitles)))


if __name__ == "__main__":
    main()
