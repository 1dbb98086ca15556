"""Fits the search's network to positions from self-play, by temporal differences."""

from typing import Any, Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

from benchmarks.training.self_play import Positions
from ranchtable.bots.search.network import ONE

Floats: TypeAlias = NDArray[np.float32]

BATCH: Final = 1024
RATE: Final = 0.004
LATER_RATE: Final = 0.0006
DECAY: Final = 0.1
# How far a target looks ahead: at 0 to the next position's estimate, at 1 to the game's end.
TRACE: Final = 0.7
WIN_WEIGHT: Final = 20.0  # Of the chance of winning in the loss, against the lead.


def _sigmoid(logit: Floats) -> Floats:
    chance: Floats = 1 / (1 + np.exp(-np.clip(logit, -20, 20)))
    return chance


class Learner:
    """The network of `bots/search/network.py`, in floats and over standardised features."""

    def __init__(self, positions: Positions, hidden: int, seed: int) -> None:
        self._positions = positions
        self._rng = rng = np.random.default_rng(seed)
        self._mean = positions.features.mean(axis=0, dtype=np.float64).astype(np.float32)
        self._spread = (positions.features[::7].std(axis=0) + 0.3).astype(np.float32)
        self._inputs = self._standardised(positions)
        width = len(self._mean)
        first = rng.normal(0, 0.7 / width**0.5, (width, hidden + 2)).astype(np.float32)
        first[:, hidden:] = 0
        biases = np.zeros(hidden + 2, np.float32)
        biases[-1] = -0.7
        self._weights = [first, biases, np.zeros((hidden, 2), np.float32)]
        self._momentum = [np.zeros_like(weights) for weights in self._weights]
        self._energy = [np.zeros_like(weights) for weights in self._weights]
        self._steps = 0

    def add(self, positions: Positions) -> None:
        self._positions = Positions.joined([self._positions, positions])
        self._inputs = np.concatenate([self._inputs, self._standardised(positions)])

    def fit(self, epochs: int) -> float:
        """Returns the root mean square error of the last epoch, in points.

        A fresh network's estimates are worthless, so its first epochs look to the game's end.
        """
        usable, error = np.flatnonzero(~self._positions.strayed), 0.0
        is_fresh = not self._steps
        for epoch in range(epochs):
            leads, wins = self._targets(max(TRACE, 1 - epoch / 4) if is_fresh else TRACE)
            rate = (RATE if is_fresh else LATER_RATE) * min(1, 1.7 * (1 - epoch / epochs))
            batches = np.array_split(self._rng.permutation(usable), len(usable) // BATCH + 1)
            error = float(np.mean([self._step(b, leads[b], wins[b], rate) for b in batches]))
        return float(error**0.5)

    def weights(self) -> dict[str, Any]:
        """Over the raw features, in whole numbers."""
        first, biases, second = self._weights
        raw = first / self._spread[:, None]
        whole = np.rint(raw * ONE)
        rows = np.vstack([whole, np.rint(biases * ONE - self._mean @ whole)])
        return {
            "first": rows.astype(int).tolist(),
            "second": np.rint(second.T * ONE).astype(int).tolist(),
        }

    def _standardised(self, positions: Positions) -> Floats:
        inputs: Floats = (positions.features - self._mean) / self._spread
        return inputs

    def _forward(self, inputs: Floats) -> tuple[Floats, Floats]:
        first, biases, second = self._weights
        sums = inputs @ first + biases
        hidden = np.maximum(sums[:, :-2], 0)
        return hidden, sums[:, -2:] + hidden @ second

    def _targets(self, trace: float) -> tuple[Floats, Floats]:
        """The final lead and the win. What follows a random action says nothing about before it."""
        at = self._positions
        outputs = self._forward(self._inputs)[1]
        lead = at.lead + at.sign * outputs[:, 0]
        estimates = np.stack([lead, _sigmoid(lead * np.exp(outputs[:, 1]))], axis=1)
        targets = np.stack([at.final_lead, at.won], axis=1)
        targets[at.strayed] = estimates[at.strayed]
        rows = np.flatnonzero(at.is_last)
        while len(rows := rows[(rows > 0) & ~at.is_last[rows - 1]] - 1):
            ahead = trace * targets[rows + 1] + (1 - trace) * estimates[rows + 1]
            targets[rows] = np.where(at.strayed[rows, None], estimates[rows], ahead)
        return targets[:, 0], targets[:, 1]

    def _step(self, rows: NDArray[np.intp], leads: Floats, wins: Floats, rate: float) -> float:
        inputs, sign = self._inputs[rows], self._positions.sign[rows]
        hidden, outputs = self._forward(inputs)
        lead = self._positions.lead[rows] + sign * outputs[:, 0]
        sureness = np.exp(np.clip(outputs[:, 1], -4, 3))
        miss, surprise = lead - leads, WIN_WEIGHT * (_sigmoid(lead * sureness) - wins)
        slopes = np.stack([sign * (miss + surprise * sureness), surprise * lead * sureness], axis=1)
        slopes /= len(rows)
        at_sums = np.hstack([slopes @ self._weights[2].T * (hidden > 0), slopes])
        self._adam([inputs.T @ at_sums, at_sums.sum(axis=0), hidden.T @ slopes], rate)
        return float(np.mean(miss**2))

    def _adam(self, gradients: list[Floats], rate: float) -> None:
        self._steps += 1
        warmed = rate * (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        for weights, gradient, momentum, energy in zip(
            self._weights, gradients, self._momentum, self._energy, strict=True
        ):
            momentum += 0.1 * (gradient - momentum)
            energy += 0.001 * (gradient**2 - energy)
            weights -= warmed * momentum / (np.sqrt(energy) + 1e-8)
            if weights.ndim > 1:
                weights *= 1 - rate * DECAY
