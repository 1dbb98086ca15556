"""Shows, bonus cards and employees as the rules use them (R3, R4, R28)."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from ranchtable.games.horses.pack.vocabulary import DISCIPLINES
from ranchtable.games.ranch.pack.vocabulary import RanchEffect, RanchRequirement
from ranchtable.text.message import Message

if TYPE_CHECKING:
    from ranchtable.games.ranch.pack.abilities import AbilityData
    from ranchtable.games.ranch.pack.shows import ShowData


class Show:
    def __init__(self, data: ShowData) -> None:
        self.id = data["id"]
        self.name = data["name"]
        self.discipline = DISCIPLINES.index(data["discipline"])
        self.carrots = data["carrots"]
        self.boots = data["boots"]
        self.horses = data["horses"]
        self.markers = data["markers"]
        self.is_final = data.get("final", False)


class Ability:
    """A bonus card or an employee: one effect, and perhaps a requirement."""

    def __init__(self, data: AbilityData) -> None:
        self.id = data["id"]
        self.name = data["name"]
        effect, _, amount = data["effect"].partition(" ")
        self.effect = cast("RanchEffect", effect)
        self.amount = int(amount or 0)
        requirement, _, count = data["requires"].partition(" ")
        self.requirement = cast("RanchRequirement | None", requirement or None)
        self.count = int(count or 0)

    def effect_text(self) -> Message:
        return Message(f"ranch-effect-{self.effect}", amount=self.amount)

    def requirement_text(self) -> Message:
        return Message("ranch-requires", requirement=self.requirement or "", count=self.count)
