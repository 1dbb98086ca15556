"""A game's past with other secrets, for playing on with people who have not read its record."""

from random import SystemRandom

from ranchtable.core.parts.histories import Move
from ranchtable.core.record import Record
from ranchtable.core.registry import family_of
from ranchtable.core.state import State


def has_secrets(record: Record, state: State) -> bool:
    """Whether anything is hidden at the record's end, which is this state."""
    if not record.actions or state.is_over():
        return False
    public, seats = state.view(None), range(state.game.players)
    is_told_apart = any(state.view(seat) | {"seat": None} != public for seat in seats)
    return is_told_apart or not state.game.allows_second_look()


def dealt_anew(record: Record) -> Record | None:
    """It looks the same to a spectator, but that a pending secret choice is open to all again.

    None for a game that does not say which of its histories look alike.
    """
    game, rng = record.game, SystemRandom()
    if (histories_of := family_of(game).histories) is None:
        return None
    histories = histories_of(game)
    answered = len(record.replay().view(None)["answered"])
    state, moves = game.new_state(), []
    for actor, action in record.actions[: len(record.actions) - answered]:
        moves.append(Move(actor, state.steps[-1].prompt(state).key, game.format_action(action)))
        state.apply(actor, action)
    changes = histories.redraw(state, moves, None, rng)

    state, anew = game.new_state(), Record(game)
    for place, (actor, _, played) in enumerate(moves):
        text = changes.get(place, played)
        action = rng.choice(state.legal_actions(actor)) if text is None else game.parse_action(text)
        state.apply(actor, action)
        anew.append(actor, action)
    return anew
