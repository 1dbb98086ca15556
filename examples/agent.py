"""Train an agent against `random`, and enter it as a bot. From the project's folder:

    python examples/agent.py
    ranchtable simulate ranch-greenhorn --bots examples.agent:Trained,random --games 400
    ranchtable play ranch-greenhorn --seats human,examples.agent:Trained

The policy is linear and learns by REINFORCE. The weights go to `<mode>.npz` in the current folder.
"""

from argparse import ArgumentParser
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

import ranchtable
from ranchtable.lab.pettingzoo import Observer, env

STEP_SIZE = 0.01
DISCOUNT = 0.95
GAMES_PER_UPDATE = 8

Array = NDArray[Any]


class Choice(NamedTuple):
    """An action, and the gradient of its log-probability as an outer product of two vectors."""

    action: int
    features: Array
    by_word: Array


class Policy:
    """An action is worth the sum of its words, so `buy hazel` and `take hazel` learn together."""

    def __init__(self, observer: Observer) -> None:
        self.observer, game = observer, observer.game
        texts = [game.format_action(action).split() for action in range(game.num_actions)]
        words = {word: n for n, word in enumerate(sorted({w for text in texts for w in text}))}
        self.words_of = np.zeros((game.num_actions, len(words)), np.float32)
        for action, text in enumerate(texts):
            self.words_of[action, [words[word] for word in text]] = 1
        self.weights = np.zeros((observer.size, len(words)), np.float32)

    def choose(self, observation: dict[str, Array], rng: np.random.Generator) -> Choice:
        legal, features = np.flatnonzero(observation["action_mask"]), observation["observation"]
        words, seen = self.words_of[legal], np.flatnonzero(features)
        logits = words @ (features[seen] @ self.weights[seen])
        odds = np.exp(logits - logits.max())
        odds /= odds.sum()
        chosen = rng.choice(len(legal), p=odds)
        return Choice(int(legal[chosen]), features, words[chosen] - odds @ words)

    def learn(self, choices: list[Choice], returns: Array) -> None:
        """Make likelier what did better than the average."""
        advantages = (returns - returns.mean()) / (returns.std() + 1e-6)
        features = np.array([choice.features for choice in choices])
        by_word = np.array([choice.by_word for choice in choices]) * advantages[:, None]
        self.weights += STEP_SIZE / GAMES_PER_UPDATE * features.T @ by_word.astype(np.float32)


def train(mode: str, games: int, seed: int) -> Policy:
    table = env(mode, players=2, reward="score")
    policy, rng = Policy(table.observer), np.random.default_rng(seed)
    opponent = ranchtable.bots.make("random", seed=seed)
    choices: list[Choice] = []
    returns: list[float] = []
    for number in range(1, games + 1):
        table.reset(seed=rng.integers(2**63))
        learner, rewards = table.possible_agents[number % 2], []
        for agent in table.agent_iter():
            observation, reward, is_over, _, _ = table.last(observe=agent == learner)
            if agent == learner:
                rewards.append(reward)
            if is_over:
                table.step(None)
            elif agent == learner:
                choices.append(policy.choose(observation, rng))
                table.step(choices[-1].action)
            else:
                table.step(opponent.choose(table.perspective(agent)))
        returns += discounted(rewards[1:])  # The first came before any choice.
        if number % GAMES_PER_UPDATE == 0 and choices:
            policy.learn(choices, np.array(returns))
            choices, returns = [], []
    return policy


def discounted(rewards: list[float]) -> list[float]:
    returns = [0.0]
    for reward in reversed(rewards):
        returns.append(reward + DISCOUNT * returns[-1])
    return returns[:0:-1]


class Trained:
    """The bot. It builds from its perspective the observation that the environment gave it."""

    def __init__(self, seed: int | None) -> None:
        self.rng = np.random.default_rng(seed)

    def choose(self, perspective: ranchtable.Perspective) -> int:
        policy = saved_policy(perspective.game)
        return policy.choose(policy.observer.observe(perspective), self.rng).action


@cache
def saved_policy(game: ranchtable.Game) -> Policy:
    policy, path = Policy(Observer(game)), Path(f"{game.mode}.npz")
    if not path.exists():
        raise ValueError(f"There is no {path}. Run: python examples/agent.py {game.mode}")
    with np.load(path) as saved:
        if saved["version"] != policy.observer.version:
            raise ValueError(f"{path} was trained for other players, cards or spaces.")
        policy.weights = saved["weights"]
    return policy


def main() -> None:
    parser = ArgumentParser(description="Train an agent for two players, against `random`.")
    parser.add_argument("mode", nargs="?", default="ranch-greenhorn", choices=ranchtable.modes())
    parser.add_argument("--games", type=int, default=1200)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    policy, path = train(arguments.mode, arguments.games, arguments.seed), f"{arguments.mode}.npz"
    np.savez(path, weights=policy.weights, version=policy.observer.version)
    print(f"Trained on {arguments.games} games, and saved as {path}.")


if __name__ == "__main__":
    main()
