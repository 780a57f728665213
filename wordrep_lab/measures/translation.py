"""Scoring a translator on words that it was not given."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np
import pandas as pd

from wordrep_lab.lexicon.pairs import WordPairs, as_pairs, known_pairs
from wordrep_lab.measures.coverage import describe
from wordrep_lab.measures.intervals import wilson_interval
from wordrep_lab.models.bilingual.translator import Translator
from wordrep_lab.runtime.display import WordTable
from wordrep_lab.runtime.options import require_instance
from wordrep_lab.vectors.geometry import blocks
from wordrep_lab.vectors.spelling import spellings


@dataclass(frozen=True, eq=False, repr=False)
class TranslationScore:
    """How high each test word's best correct translation comes.

    Attributes
    ----------
    words : table
        For each source word, the translator's first `guess`, and that `rank`, from 1.
    coverage : float
        The share of the dictionary's source words that the translator has, with a translation.
    """

    words: pd.DataFrame
    coverage: float

    def precision(self, n: int = 1) -> float:
        """Return the share of words with a correct translation among the first n."""
        return float(np.mean(self.words["rank"] <= n))

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval of the precision at 1."""
        return wilson_interval(int(np.sum(self.words["rank"] == 1)), len(self.words))

    def __repr__(self) -> str:
        name = f"Precision at 5 {self.precision(5):.1%}, at 1"
        items = f"{len(self.words):,} words"
        return describe(name, self.precision(), self.interval, ".1%", items, self.coverage)


def evaluate_translation(
    translator: Translator, dictionary: WordPairs, *, retrieval: str = "csls"
) -> TranslationScore:
    """Search the whole target vocabulary for each source word. A tie counts against it.

    A word may have several correct translations. None of the test's words should have been in the
    dictionary that the translator was made from.
    """
    require_instance(translator, Translator, "the result of wl.align")
    pairs, answers, rows = as_pairs(dictionary), defaultdict(list), []
    for word, translation in known_pairs(pairs, translator.source, translator.target):
        answers[word].append(translator.target.index[translation])
    words = list(answers)
    for part in blocks(len(words), len(translator.target)):
        all_scores = translator.scores(words[part], retrieval=retrieval)
        for word, scores in zip(words[part], all_scores, strict=True):
            wrong = np.delete(scores, answers[word])
            rank = 1 + np.sum(wrong >= scores[answers[word]].max())
            rows.append((translator.target.words[scores.argmax()], int(rank)))
    spelt = spellings(translator.source, (word for word, _ in pairs))
    coverage = len(words) / len({spelt.get(word, word) for word, _ in pairs})
    return TranslationScore(WordTable(rows, words, ["guess", "rank"]), coverage)
