"""The cards and numbers of a game, for a scene. A card's text is made from its data (R4)."""

from __future__ import annotations

from copy import deepcopy
from typing import TYPE_CHECKING, cast

from ranchtable.games.horses.pack.horses import HORSES
from ranchtable.games.ranch.pack.vocabulary import RanchJob
from ranchtable.games.ranch.rules.components import Ability
from ranchtable.games.ranch.view.shapes import RanchAbility, RanchCondition, RanchContent

if TYPE_CHECKING:
    from ranchtable.games.ranch.game import RanchGame


def job_of(game: RanchGame, employee: int) -> RanchJob:
    return cast("RanchJob", game.employees[employee].id)


def build_content(game: RanchGame) -> RanchContent:
    level, staff = game.level, enumerate(game.employees)
    return {
        "horses": deepcopy(game.pack[HORSES]),
        "bonus_cards": [{"id": card.id, **_ability(card)} for card in game.bonus_cards],
        "employees": [{"id": job_of(game, n), **_ability(employee)} for n, employee in staff],
        "numbers": dict(game.numbers),
        "has_bonus_hands": level.bonus_hands,
        "has_bonus_display": level.bonus_display,
        "has_joined_map": level.joined_map,
        "only_friends_score": level.only_friends_score,
    }


def _ability(ability: Ability) -> RanchAbility:
    return {
        "name": dict(ability.name),
        "effect": ability.effect,
        "amount": ability.amount,
        "text": ability.effect_text().data(),
        "requirement": _condition(ability),
    }


def _condition(ability: Ability) -> RanchCondition | None:
    if ability.requirement is None:
        return None
    text = ability.requirement_text().data()
    return {"kind": ability.requirement, "count": ability.count, "text": text}
