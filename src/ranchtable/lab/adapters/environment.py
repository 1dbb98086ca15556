"""The AEC environment: seats act one by one, and chance is played in between."""

from collections.abc import Sequence
from random import Random
from typing import Any, Final, SupportsIndex

import numpy as np
from gymnasium import logger, spaces
from pettingzoo import AECEnv

from ranchtable.core.actions import as_number
from ranchtable.core.errors import IllegalAction, InputError, quoted, unknown
from ranchtable.core.game import Game
from ranchtable.core.perspective import Perspective
from ranchtable.core.record import Record
from ranchtable.core.steps import CHANCE
from ranchtable.lab.adapters.observer import Observation, Observer, observation_of
from ranchtable.lab.adapters.picture import as_ansi, picture, show
from ranchtable.lab.adapters.returns import win_shares
from ranchtable.text.message import Message

_REWARDS: Final = ("win", "score")
_RENDER_MODES: Final = ("ansi", "human")
_SET_BY_RESET: Final = (
    *("agents", "agent_selection", "rewards", "terminations", "truncations", "infos"),
    *("_state", "_actions"),
)


class Environment(AECEnv):  # type: ignore[misc]
    """It needs no wrapper: PettingZoo's checks of order would trip on a copy made in mid-turn."""

    def __init__(self, game: Game, reward: str, render_mode: str | None) -> None:
        super().__init__()
        if reward not in _REWARDS:
            raise unknown("reward", reward, _REWARDS)
        if render_mode is not None and render_mode not in _RENDER_MODES:
            raise unknown("render mode", render_mode, _RENDER_MODES)
        self._reward = reward
        self._rng = Random()
        self.render_mode = render_mode
        self.observer = observer = Observer(game)
        self.metadata = {
            "name": f"ranchtable_{game.mode.replace('-', '_')}_{observer.version.split('-')[0]}",
            "version": observer.version,
            "render_modes": list(_RENDER_MODES),
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self.action_spaces = {a: spaces.Discrete(game.num_actions) for a in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-1, 1, (observer.size,), np.float32),
                action_mask=spaces.Box(0, 1, (game.num_actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    @property
    def game(self) -> Game:
        return self.observer.game

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        self._seat(agent)
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        self._seat(agent)
        return self.action_spaces[agent]

    def reset(self, seed: SupportsIndex | None = None, options: object = None) -> None:
        """Without a seed the dice roll on from the last game. A game's options go to `env`."""
        if seed is not None:
            if (number := as_number(seed)) is None or number < 0:
                raise InputError(f"A seed is a whole number from 0 up, not {quoted(seed)}.")
            self._rng = Random(number)
        self._state = self.game.new_state()
        self._actions: list[tuple[int, int]] = []
        self.agents = self.possible_agents.copy()
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._play_chance()
        self._hand_on(self._state.scores())

    def step(self, action: SupportsIndex | None) -> None:
        """An illegal action raises IllegalAction and changes nothing."""
        if not self.agents:
            raise InputError("The game is over and all agents have left. Call reset().")
        agent, state = self.agent_selection, self._state
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None or (number := as_number(action)) is None:
            raise IllegalAction(Message("refused-no-such-action", action=quoted(action)), agent)
        seat, scores = self._seat(agent), state.scores()
        try:
            state.apply(seat, number)
        except IllegalAction as error:
            exists = 0 <= number < self.game.num_actions
            text = f" ({self.game.format_action(number)})" if exists else ""
            raise IllegalAction(error.reason, f"{agent} cannot play {number}{text}") from None
        self._actions.append((seat, number))
        self._cumulative_rewards[agent] = 0.0
        self._play_chance()
        self._hand_on(scores)

    def observe(self, agent: str) -> Observation:
        """Only the selected agent has legal actions, even where the rules ask several at once."""
        seat, state = self._seat(agent), self._state
        actions = state.legal_actions(seat) if agent == self.agent_selection else []
        return observation_of(self.observer, state.view(seat), actions)

    def perspective(self, agent: str) -> Perspective:
        """What a bot needs to play this agent."""
        return self._state.perspective(self._seat(agent))

    def record(self) -> Record:
        """The game so far, secrets included."""
        record = Record(self.game)
        for actor, action in self._actions:
            record.append(actor, action)
        return record

    def render(self) -> str | None:
        """What a spectator sees."""
        if self.render_mode is None:
            logger.warn('There is nothing to render without render_mode="ansi" or "human".')
            return None
        drawn = picture(self.game, self._state.view(None), self.possible_agents)
        if self.render_mode == "ansi":
            return as_ansi(drawn)
        show(drawn)
        return None

    def close(self) -> None:
        """It holds nothing open."""

    def __getattr__(self, name: str) -> Any:
        if name in _SET_BY_RESET:
            raise AttributeError("The environment has no game yet. Call reset() first.")
        return object.__getattribute__(self, name)

    def _seat(self, agent: str) -> int:
        if agent not in self.possible_agents:
            raise unknown("agent", agent, self.possible_agents)
        return self.possible_agents.index(agent)

    def _play_chance(self) -> None:
        state = self._state
        while state.actors() == (CHANCE,):
            action = state.sample_chance(self._rng)
            state.apply(CHANCE, action)
            self._actions.append((CHANCE, action))

    def _hand_on(self, scores_before: Sequence[int]) -> None:
        """Give out the rewards and select the next agent."""
        state = self._state
        if self._reward == "win":
            rewards = win_shares(state)
        else:  # Every view has these scores, so their changes tell nothing more.
            rewards = [float(a - b) for a, b in zip(state.scores(), scores_before, strict=True)]
        self.rewards = dict(zip(self.agents, rewards, strict=True))
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, state.is_over())
        self.agent_selection = self.agents[0 if state.is_over() else state.actors()[0]]
        if self.render_mode == "human":
            self.render()
