"""What a pack makes of the rulebook, at all three levels."""

from ranchtable.core.view.shapes import RulebookFacts
from ranchtable.games.horses.pack.horses import HORSES
from ranchtable.games.packs.pack import Pack
from ranchtable.games.ranch.pack.abilities import BONUS_CARDS, EMPLOYEES
from ranchtable.games.ranch.pack.house_rules import RANCH_RULES
from ranchtable.games.ranch.pack.shows import SHOWS
from ranchtable.games.ranch.pack.tiles import TILES
from ranchtable.games.ranch.rules.components import Ability, Show
from ranchtable.text.message import Message, MessageData


def rulebook_facts(pack: Pack) -> RulebookFacts:
    shows = [Show(card) for card in pack[SHOWS]["cards"]]
    amounts = {
        **pack[RANCH_RULES],
        "horse_cards": len(pack[HORSES]),
        "tiles": len(pack[TILES]["tiles"]),
        "bonus_cards": len(pack[BONUS_CARDS]["cards"]),
        "show_cards": len(shows),
        "finals": sum(show.is_final for show in shows),
    }
    passages: dict[str, list[MessageData]] = {}
    for data in pack[EMPLOYEES]["employees"]:
        employee = Ability(data)
        needs = [employee.requirement_text().data()] if employee.requirement else []
        passages[employee.id] = [Message("rulebook-name", name=employee.name).data()]
        passages[f"{employee.id}-ability"] = [employee.effect_text().data(), *needs]
    return {"amounts": amounts, "passages": passages}
