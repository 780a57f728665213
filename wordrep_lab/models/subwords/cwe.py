"""Character-enhanced word embeddings, for Chinese and the like (Chen et al., 2015)."""

from functools import partial
from itertools import chain
from typing import Any

import numpy as np
from scipy import sparse

from wordrep_lab.counts.matrices import count_around
from wordrep_lab.models.predictive.settings import Settings
from wordrep_lab.models.predictive.trainer import BlockMaker, Examples
from wordrep_lab.models.predictive.windows import Windows, keep_probabilities, skip_gram
from wordrep_lab.models.subwords.model import (
    Split,
    SubwordModel,
    collect_model,
    composed_tables,
    composition,
    count_pieces,
)
from wordrep_lab.models.word2vec import SKIP_GRAM_RATE
from wordrep_lab.runtime.options import require_at_most, require_one_of, require_whole
from wordrep_lab.runtime.threads import ParallelMap
from wordrep_lab.text.corpus import Corpus
from wordrep_lab.text.vocabulary import WordIndex
from wordrep_lab.vectors.geometry import entry_rows, unit_rows, with_values

MAX_CLUSTERS = 20


def _by_position(word: str) -> list[str]:
    places = ["begin", *["middle"] * (len(word) - 2), "end"] if len(word) > 1 else ["alone"]
    return [f"{character}:{place}" for character, place in zip(word, places, strict=False)]


def _by_cluster(word: str, clusters: int) -> list[str]:
    return [f"{character}:{k}" for character in word for k in range(clusters)]


def _with_mean(characters: sparse.csr_array) -> sparse.csr_array:
    """Return the weights for a word's own row plus the mean of its characters' rows."""
    shares = characters.data / characters.sum(axis=1)[entry_rows(characters)]
    return composition(with_values(characters, shares))


def choose_clusters(
    candidates: sparse.csr_array, clusters: int, rows: np.ndarray, contexts: np.ndarray
) -> sparse.csr_array:
    """Keep, of each character's `clusters` rows in each word, the nearest to the word's context."""
    words = entry_rows(candidates)
    cosines = np.vecdot(unit_rows(rows)[candidates.indices], contexts[words])
    best = cosines.reshape(-1, clusters).argmax(axis=1) + np.arange(0, len(cosines), clusters)
    chosen = candidates.data[best], (words[best], candidates.indices[best])
    return sparse.csr_array(chosen, candidates.shape)


def cwe(
    corpus: Corpus,
    *,
    method: str = "plain",
    clusters: int = 2,
    learning_rate: float = SKIP_GRAM_RATE,
    **options: Any,
) -> SubwordModel:
    """Train skip-gram with each word's vector its own row plus the mean of its characters' rows.

    The paper uses CBOW, and leaves out the characters of transliterations and names.

    Parameters
    ----------
    method : {"plain", "position", "cluster"}
        A character has one row; or one for each of beginning a word, its middle, ending it and
        standing alone; or `clusters` rows. Before each epoch, each word then takes the row nearest
        to the mean of its contexts. (The paper chooses afresh at each occurrence.)
    options
        As for `word2vec`: dim, window, negatives, epochs, min_count, subsample, seed and threads.
    """
    splits: dict[str, Split] = {"plain": list, "position": _by_position}
    splits |= {"cluster": partial(_by_cluster, clusters=clusters)}
    require_one_of(splits, method=method)
    require_whole(1, clusters=clusters)
    require_at_most(MAX_CLUSTERS, clusters=clusters)
    settings = Settings(learning_rate=learning_rate, **options)
    corpus, rng = settings.start(corpus)
    words, counts = corpus.vocabulary.words, corpus.vocabulary.counts
    split_words = list(map(splits[method], words))
    index = WordIndex(dict.fromkeys(chain.from_iterable(split_words)))
    characters = count_pieces(split_words, index)
    tables = inputs, _ = composed_tables(rng, _with_mean(characters), settings.dim)
    windows = Windows(corpus, skip_gram, settings.window, settings.subsample)
    examples: Examples = windows

    if method == "cluster":
        around = count_around(corpus, settings.window, "flat", settings.threads)
        around.data *= keep_probabilities(counts, settings.subsample)[around.indices]

        def reassigning(rng: np.random.Generator, run: ParallelMap) -> tuple[int, BlockMaker]:
            vectors = unit_rows(inputs.look_up(np.arange(len(words))))
            contexts = unit_rows(around @ vectors)
            contexts -= contexts.mean(axis=0)  # or every word would choose the most typical row
            rows = inputs.matrix[len(words) :]
            inputs.composition = _with_mean(choose_clusters(characters, clusters, rows, contexts))
            return windows(rng, run)

        examples = reassigning

    losses = settings.fit(examples, tables, settings.skip_gram_noise(counts), rng)
    return collect_model(words, list(index), splits[method], tables, losses)
