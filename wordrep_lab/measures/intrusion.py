"""Whether single dimensions can be read: their top words, and the word intrusion test."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from wordrep_lab.measures.coverage import covered, describe
from wordrep_lab.measures.intervals import wilson_interval
from wordrep_lab.runtime.display import WordTable
from wordrep_lab.runtime.options import require_whole
from wordrep_lab.vectors.ranking import largest, ranked_table
from wordrep_lab.vectors.vectors import Vectors, dense_matrix, require_vectors


@dataclass(frozen=True, eq=False, repr=False)
class IntrusionScore:
    """How often a judge's vectors find the intruder. This is no measure of what people would do.

    Attributes
    ----------
    coverage : float
        The share of dimensions that gave a question whose words the judge knows.
    questions : table
        Those questions, with the judge's `guess`.
    """

    accuracy: float
    interval: tuple[float, float]
    coverage: float
    questions: pd.DataFrame

    def __repr__(self) -> str:
        name = "Automatic intrusion score"
        items = f"{len(self.questions):,} dimensions"
        return describe(name, self.accuracy, self.interval, ".2f", items, self.coverage)


def top_words(vectors: Vectors, n: int = 5) -> pd.DataFrame:
    """Return a row for each dimension, with the n words that have the largest values in it."""
    require_whole(1, n=n)
    rows = [[vectors.words[i] for i in largest(column, n)] for column in dense_matrix(vectors).T]
    return ranked_table(rows, vectors.columns).rename_axis("dimension")


def intrusion_questions(vectors: Vectors, *, n: int = 5, seed: int = 0) -> pd.DataFrame:
    """Return each dimension's n top words and an intruder, shuffled (Chang et al., 2009).

    The intruder is in the bottom half of this dimension and the top tenth of another. A dimension
    with fewer than n words above its median gives no question. The columns are 1 to n + 1, and
    `intruder`.
    """
    require_whole(2, n=n)
    require_whole(0, seed=seed)
    columns, rng, rows = dense_matrix(vectors).T.copy(), np.random.default_rng(seed), {}
    medians, tenths = np.quantile(columns, [0.5, 0.9], axis=1, keepdims=True)
    low, prominent = columns <= medians, (columns > tenths).any(axis=0)
    for dimension, column in enumerate(columns):
        candidates = np.flatnonzero(low[dimension] & prominent)
        if len(candidates) and np.sum(~low[dimension]) >= n:
            intruder = rng.choice(candidates)
            shuffled = rng.permutation([*largest(column, n), intruder])
            rows[dimension] = [vectors.words[i] for i in [*shuffled, intruder]]
    if not rows:
        raise ValueError(f"No dimension has {n} words above its median and an intruder below it.")
    table = WordTable(list(rows.values()), list(rows), [*range(1, n + 2), "intruder"])
    return table.rename_axis("dimension")


def evaluate_intrusion(
    vectors: Vectors, judge: Vectors, *, n: int = 5, seed: int = 0
) -> IntrusionScore:
    """Let other vectors take the intrusion test. Guessing scores 1 / (n + 1).

    The judge picks the word with the lowest total cosine to the rest. It should have been trained
    apart from `vectors`, or it shares their mistakes.
    """
    require_vectors(judge)
    questions = intrusion_questions(vectors, n=n, seed=seed)
    choices = questions.drop(columns="intruder")
    usable, spelled, _ = covered(judge, choices)
    firsts, seconds = np.repeat(spelled, n + 1, axis=1), np.tile(spelled, n + 1)
    cosines = judge.similarities(firsts.ravel(), seconds.ravel()).reshape(-1, n + 1, n + 1)
    picks = cosines.sum(axis=2).argmin(axis=1)
    answers = questions[usable].assign(guess=choices.to_numpy()[usable, picks])
    right, total = int((answers.guess == answers.intruder).sum()), len(answers)
    return IntrusionScore(
        right / total, wilson_interval(right, total), total / vectors.dim, answers
    )
