"""What a game is worth to each seat, in both adapters."""

from ranchtable.core.state import State


def win_shares(state: State) -> list[float]:
    """The winners split 1 between them. Until the game is over, all have 0."""
    winners = state.winners()
    return [1 / len(winners) if seat in winners else 0.0 for seat in range(state.game.players)]
