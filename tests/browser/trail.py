"""How each of the Trail Ride's actions is made on the page."""


def enter_show(visitor, card):
    visitor.tap(f".contest [data-card='{card}']")
    visitor.tap("[data-do=enter]")


def click_action(visitor, action):
    match action.split():
        case ["forward" | "back"]:
            move = next(move for move in visitor.decision()["moves"] if move["action"] == action)
            visitor.tap(f"[data-field='{move['details']['field']}']")
        case ["enter", card]:
            enter_show(visitor, card)
        case ["give", card]:
            visitor.tap(f".giving [data-card='{card}']")
        case ["take" | "buy", card]:
            visitor.tap(f"[data-card='{card}']")
        case ["buy-foal"]:
            visitor.tap("[data-pile=foals]")
        case _:
            visitor.tap(f"[data-action='{action}']")
