"""The Poincaré ball: its distances, steps that stay inside it, and words placed in it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pandas as pd

from wordrep_lab.runtime.options import as_list, require_paired
from wordrep_lab.text.vocabulary import WordIndex
from wordrep_lab.vectors.ranking import ranking

EDGE = 1 - 1e-5  # no point goes further out


class Separation(NamedTuple):
    """Some function of two points u and v, and its slopes for u · v, for ‖u‖² and for ‖v‖².

    A distance depends on the points only through those three, so its gradient is a matrix product.
    """

    value: np.ndarray
    by_dot: np.ndarray
    by_first: np.ndarray
    by_second: np.ndarray

    def then(self, value: np.ndarray, slope: np.ndarray) -> "Separation":
        """Apply the chain rule, for a function with this value and slope."""
        return Separation(value, *(part * slope for part in self[1:]))


def cosh_distance(dots: np.ndarray, first: np.ndarray, second: np.ndarray) -> Separation:
    """Return 1 + 2 ‖u - v‖² / ((1 - ‖u‖²) (1 - ‖v‖²)), given u · v, ‖u‖² and ‖v‖²."""
    a, b = 1 / (1 - first), 1 / (1 - second)
    scale = 2 * a * b
    excess = np.maximum(first + second - 2 * dots, 0) * scale
    return Separation(1 + excess, -2 * scale, scale + excess * a, scale + excess * b)


def poincare_distance(dots: np.ndarray, first: np.ndarray, second: np.ndarray) -> Separation:
    """Return the distance in the ball. At two equal points, its gradient is 0."""
    cosh = cosh_distance(dots, first, second)
    sinh = np.sqrt(cosh.value**2 - 1)
    return cosh.then(np.log(cosh.value + sinh), 1 / np.maximum(sinh, 1e-6))


def euclidean_distance(dots: np.ndarray, first: np.ndarray, second: np.ndarray) -> Separation:
    """Return the ordinary distance, in the same form."""
    distance = np.sqrt(np.maximum(first + second - 2 * dots, 0))
    slope = 0.5 / np.maximum(distance, 1e-6)
    return Separation(distance, -2 * slope, slope, slope)


DISTANCES = {"poincare": poincare_distance, "euclidean": euclidean_distance}


def project(points: np.ndarray) -> np.ndarray:
    """Pull any point that has left the ball back to just inside it."""
    lengths = np.sqrt(np.vecdot(points, points))[:, None]
    return points * (EDGE / np.maximum(lengths, EDGE))


def walk(points: np.ndarray, steps: np.ndarray) -> np.ndarray:
    """Go from each point in its step's direction, for a hyperbolic distance of the step's length.

    This is the exponential map. A straight step of the same length would cut across the curve.
    """
    lengths = np.sqrt(np.vecdot(steps, steps))[:, None]
    moves = steps * (np.tanh(lengths / 2) / np.maximum(lengths, 1e-20))
    xx, xy, yy = (
        np.vecdot(a, b)[:, None] for a, b in [(points, points), (points, moves), (moves, moves)]
    )
    return project(((1 + 2 * xy + yy) * points + (1 - xx) * moves) / (1 + 2 * xy + xx * yy))


class RiemannianAdam:
    """Adam with one step size for each point, in the space's own units (Bécigneul, 2019)."""

    def __init__(self, points: np.ndarray, curved: bool):
        self.points, self.curved, self.steps = points, curved, 0
        self.means, self.squares = np.zeros_like(points), np.zeros_like(points[:, :1])

    def step(self, gradients: np.ndarray, rate: float) -> None:
        """Move each point a distance of about `rate`, against its recent gradients."""
        if self.curved:  # near the edge, a small change in coordinates is a long way
            gradients = gradients * (1 - np.vecdot(self.points, self.points))[:, None] / 2
        self.steps += 1
        self.means += 0.1 * (gradients - self.means)
        self.squares += 0.01 * (np.vecdot(gradients, gradients)[:, None] - self.squares)
        rate *= (1 - 0.99**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        steps = -rate * self.means / (np.sqrt(self.squares) + 1e-12)
        self.points = walk(self.points, steps) if self.curved else self.points + steps


@dataclass(frozen=True, eq=False, repr=False)
class Embedding:
    """Words as `points`, compared by the distance of their `geometry` and never by cosine."""

    words: list[str]
    points: np.ndarray
    geometry: str
    losses: np.ndarray

    @cached_property
    def index(self) -> WordIndex:
        """Each word's row."""
        return WordIndex(self.words)

    @cached_property
    def norms(self) -> pd.Series:
        """Each point's ordinary distance from the centre."""
        return pd.Series(np.linalg.norm(self.points, axis=1), self.words)

    def _rows(self, words: Iterable[str]) -> list[int]:
        return [self.index[word] for word in as_list(words)]

    def distances(self, words: Iterable[str]) -> np.ndarray:
        """Return the distance from each of these words to every word."""
        rows, squares = self._rows(words), self.norms.to_numpy() ** 2
        dots = self.points[rows] @ self.points.T
        return DISTANCES[self.geometry](dots, squares[rows, None], squares).value

    def similarities(self, firsts: Iterable[str], seconds: Iterable[str]) -> np.ndarray:
        """Return minus the distance between each pair of words."""
        u, v = self.points[self._rows(firsts)], self.points[self._rows(seconds)]
        require_paired(u, v)
        return -DISTANCES[self.geometry](np.vecdot(u, v), np.vecdot(u, u), np.vecdot(v, v)).value

    def most_similar(self, word: str, n: int = 10) -> pd.Series:
        """Return the n nearest other words, scored by minus their distances."""
        scores = -self.distances([word])[0]
        scores[self.index[word]] = -np.inf
        return ranking(scores, self.words, n, word)

    def __getitem__(self, word: str) -> np.ndarray:
        return self.points[self.index[word]].copy()

    def __contains__(self, word: object) -> bool:
        return word in self.index

    def __repr__(self) -> str:
        return "Embedding({:,} words × {} dimensions, {})".format(*self.points.shape, self.geometry)
