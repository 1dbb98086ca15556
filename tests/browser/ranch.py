"""How each of Fantasy Ranch's actions is made on the page."""

from tests.browser.trail import enter_show


def field(name):
    return f"[data-field='{name}']"


def click_action(visitor, action):
    view = visitor.position["view"]
    listed = [move["action"].split() for move in visitor.decision()["moves"]]

    def pick_from_the_menu():
        """A menu opens only where several moves begin alike."""
        if sum(words[:2] == action.split()[:2] for words in listed) > 1:
            visitor.tap(f".menu [data-action='{action}']")

    match action.split():
        case ["keep" | "discard", card]:
            visitor.tap(f".draft [data-card='{card}']")
        case ["buy" | "take", card]:
            visitor.tap(f":is(.display, .turned-up) [data-card='{card}']")
        case ["open", card]:
            visitor.tap(f".players [data-card='{card}']")
        case ["enter", card]:
            enter_show(visitor, card)
        case ["place", x, y, rotation]:
            if view["placing"]["places"][0] != {"x": int(x), "y": int(y)}:
                visitor.tap(field(f"{x} {y}"))
            for _ in range(int(rotation)):
                visitor.tap("[data-do=rotate]")
            visitor.tap("[data-do=place]")
        case ["claim" | "house" | "unlock", name, *_]:
            visitor.tap(field(name))
            pick_from_the_menu()
        case ["move" | "board", card, name]:
            # On a small board the figure may be out of sight, or too small to be tapped.
            is_plain = visitor.page.locator(".zoomed, .far").count() == 0
            visitor.tap(field(f"horse {card}") if is_plain else f".players [data-card='{card}']")
            visitor.tap(field(name))
        case ["sell", card]:
            visitor.tap(f".players [data-card='{card}']")
            visitor.tap("[data-do=sell]")
        case ["work" | "exchange" as verb, *_]:
            visitor.tap(f"[data-do={verb}]")
            visitor.tap(f".menu [data-action='{action}']")
        case ["use", employee, *_]:
            visitor.tap(f"[data-action='use {employee}']")
            pick_from_the_menu()
        case ["end"]:
            visitor.tap("[data-action=end]")
            if view["current_turn"]["main_actions"]:
                visitor.tap("[data-do=skip]")
        case _:
            visitor.tap(f"[data-action='{action}']")
