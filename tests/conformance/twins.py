"""Twins: two games that differ in one secret action."""

from random import Random

from tests.conformance.setups import viewers
from tests.conformance.witnesses import witness_for


def twin_records(record, most=8):
    """Pairs of (number of the changed action, the twin's actions), spread over the game."""
    game, witness, rng = record.game, witness_for(record.game), Random(1)
    twins = []
    for number, (state, (actor, action)) in enumerate(
        zip(record.positions(), record.actions, strict=False)
    ):
        others = [other for other in state.legal_actions(actor) if other != action]
        if others and witness.is_secret(actor, game.format_action(action)):
            actions = record.actions.copy()
            actions[number] = (actor, rng.choice(others))
            twins.append((number, actions))
    early, late = twins[: most // 2], twins[most // 2 :]
    return early + rng.sample(late, min(len(late), most // 2))


def in_the_dark(record, changed, twin_actions):
    """Plays both. Yields each action's number, both states, and who cannot tell them apart yet."""
    game = record.game
    states = game.new_state(), game.new_state()
    witnesses = witness_for(game), witness_for(game)
    unaware = viewers(game)
    for number, pair in enumerate(zip(record.actions, twin_actions, strict=True)):
        if pair[1][1] not in states[1].legal_actions(pair[1][0]):
            return
        for state, witness, (actor, action) in zip(states, witnesses, pair, strict=True):
            state.apply(actor, action)
            witness.observe(actor, game.format_action(action))
        unaware = [v for v in unaware if witnesses[0].knowledge(v) == witnesses[1].knowledge(v)]
        if not unaware:
            return
        if number >= changed:
            yield number, states, unaware
