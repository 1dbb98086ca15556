"""How each of Abilene's actions is made on the page."""

import ranchtable
from ranchtable.core.record import parse_line
from tests.support.serving import SICK

# A game for two, up to Anna's first move.
SET_UP = [f"0: {SICK[0]}", f"1: {SICK[1]}", f"*: {SICK[2]}"]
# From there to her second, in which she can sell the herd on A33.
NEAR_TOWN = ["0: drive A63 A33 3", "*: roll 0 0", "1: drive B63 B33 3", "*: roll 0 0"]


def table_after(site, *lines):
    """A table for two at which these lines of a record have been played since the set-up."""
    record = ranchtable.Record(ranchtable.load("abilene", players=2))
    for line in (*SET_UP, *lines):
        record.append(*parse_line(record.game, line))
    return site.upload(record)


def field(name):
    return f"[data-field={name}]"


def click_action(visitor, action):
    page = visitor.page
    match action.split():
        case ["sick", *herds]:
            for herd in herds:
                visitor.tap(field(herd))
            visitor.tap("[data-do=sick]")
        case ["drive" | "ride" as verb, start, end, steps]:
            is_offered = page.locator(f"[data-way='{action}']").count()
            if not is_offered and page.get_attribute(field(start), "aria-pressed") != "true":
                visitor.tap(field(start))
            moves = (move["action"] for move in visitor.decision()["moves"])
            if action != next(move for move in moves if move.startswith(f"{verb} {start} {end} ")):
                visitor.tap(f".lengths [value='{steps}']")
            visitor.tap(field(end))
        case ["pen" | "flee" | "hire", name]:
            visitor.tap(field(name))
        case ["ask", lender, loan, repayment]:
            visitor.tap(f"[data-action='ask {lender}']")
            visitor.tap(f".loan-size [value='{loan}']")
            visitor.tap(f".repayment [value='{repayment}']")
            visitor.tap("[data-do=ask]")
        case _:
            visitor.tap(f"[data-action='{action}']")


def head_for_town(actions):
    """Drives whichever herd gets nearest to town, and otherwise takes the first action."""

    def distance(action):
        verb, *rest = action.split()
        return 9 if verb != "drive" else 0 if rest[1] == "town" else int(max(rest[1][1:]))

    return min(actions, key=distance)
