"""The bots that a table offers. A level is the search with slips, unless a playbook has its own."""

from random import Random
from typing import Final

from ranchtable.bots.search.advice import suggest
from ranchtable.bots.search.budget import Budget
from ranchtable.bots.search.deciding import Search
from ranchtable.bots.search.playbook import playbook_for
from ranchtable.core.perspective import Perspective

# From the weakest to the strongest.
LEVELS: Final = {
    "easy": Budget(iterations=1),
    "medium": Budget(iterations=100),
    "hard": Budget(milliseconds=700),
}
# How often a level takes a tempting action unthinking, and how much of its chance that may cost.
SLIPS: Final = {"easy": (0.85, 0.4), "medium": (0.3, 0.1), "hard": (0.0, 0.0)}
TEMPTATIONS: Final = 3
# The share that a level keeps in mind of what it has seen and the table no longer shows.
RECALL: Final = {"easy": 0.15, "medium": 0.5, "hard": 0.85}


def choose_at(level: str, perspective: Perspective, seed: int, budget: Budget) -> int:
    rng = Random(seed)
    perspective = perspective.recalling(RECALL[level], rng)
    how_often, dearest = SLIPS[level]
    if own_way := playbook_for(perspective.game).levels.get(level):
        return own_way(perspective.sample_world(rng), perspective.seat, rng)
    if rng.random() < how_often:
        search = Search(perspective, budget, rng)
        if search.habit() is None:
            tempting, least = search.tempting(), search.glance(search.usual()) - dearest
            for action in rng.sample(tempting, min(TEMPTATIONS, len(tempting))):
                if search.glance(action) >= least:
                    return action
    return suggest(perspective, budget, rng)
