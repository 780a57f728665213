"""GloVe against glove-python (as bicleaner-ai-glove), and NNSE against scikit-learn."""

import warnings
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Any

import numpy as np
from scipy import sparse

import wordrep_lab as wl
from benchmarks.embeddings import figures
from benchmarks.inputs import THREADS, Figures, Rows
from wordrep_lab.vectors.geometry import unit_rows

ATOMS, PENALTY = 300, 0.1


def our_glove(folder: Path, seed: int, **options: Any) -> Figures:
    start = perf_counter()
    corpus = wl.Corpus.from_files(folder / "corpus.txt", document="line")
    read = perf_counter()
    return figures(wl.glove(corpus, seed=seed, threads=THREADS, **options).vectors, start, read)


def glove_python(folder: Path, seed: int, epochs: int, rate: float) -> Figures:
    """The peer is given our counts, off the clock. It ties W to C, so it takes half of them."""
    from glove import Glove

    corpus = wl.Corpus.from_files(folder / "corpus.txt", document="line").restrict(min_count=5)
    counts = wl.cooccurrence(corpus, window=10, weighting="harmonic").matrix
    counts = sparse.coo_matrix(sparse.triu(counts, k=1), dtype=float)
    model, start = Glove(100, learning_rate=rate, max_count=10, random_state=seed), perf_counter()
    model.fit(counts, epochs=epochs, no_threads=THREADS)
    return figures(wl.Vectors(corpus.vocabulary.words, model.word_vectors), start, start)


def _rows_to_code(folder: Path) -> wl.Vectors:
    vectors = wl.Vectors.load(folder / "course.bin", max_words=15_000)
    return vectors.with_matrix(unit_rows(vectors.unit - vectors.unit.mean(axis=0)))


def _coded(dense: wl.Vectors, W: np.ndarray, D: np.ndarray, start: float) -> Figures:
    seconds = perf_counter() - start
    objective = np.sum((dense.matrix - W @ D) ** 2) / 2 + PENALTY * W.sum()
    return {
        "s": seconds,
        "objective a word": float(objective) / len(W),
        "zeros": float(np.mean(W == 0)),
        "MEN": wl.evaluate_similarity(wl.Vectors(dense.words, W), "men").spearman,
    }


def our_nnse(folder: Path, seed: int, **options: Any) -> Figures:
    dense, start = _rows_to_code(folder), perf_counter()
    model = wl.nnse(
        dense, dim=ATOMS, penalty=PENALTY, normalize=False, seed=seed, threads=THREADS, **options
    )
    return _coded(dense, model.vectors.matrix, model.dictionary, start)


def scikit_learn(folder: Path, seed: int, **options: Any) -> Figures:
    from sklearn.decomposition import MiniBatchDictionaryLearning

    warnings.simplefilter("ignore")  # it warns of every row that misses a tolerance of 1e-8
    dense, start = _rows_to_code(folder), perf_counter()
    model = MiniBatchDictionaryLearning(
        ATOMS,
        alpha=PENALTY,
        positive_code=True,
        fit_algorithm="cd",
        transform_algorithm="lasso_cd",
        random_state=seed,
        **options,
    )
    return _coded(dense, model.fit_transform(dense.matrix.copy()), model.components_, start)


def retrofit(folder: Path, seed: int, dense_graph: bool) -> Figures:
    """400,000 words of 50 dimensions: WordNet's own, or each with four random links."""
    rng, lexicon = np.random.default_rng(seed), wl.datasets.wordnet_lexicon()
    words = [*lexicon, *map("word {}".format, range(400_000 - len(lexicon)))]
    if dense_graph:
        links = rng.integers(len(words), size=(len(words), 4)).tolist()
        lexicon = {word: [words[i] for i in row] for word, row in zip(words, links, strict=True)}
    vectors, start = wl.Vectors(words, rng.normal(size=(len(words), 50))), perf_counter()
    wl.retrofit(vectors, lexicon, threads=THREADS)
    return {"s": perf_counter() - start}


ROWS: Rows = {
    "glove": {
        "wordrep-lab, 8 epochs": partial(our_glove, epochs=8, window=10, x_max=10),
        "glove-python, 15 epochs": partial(glove_python, epochs=15, rate=0.2),
        "wordrep-lab, 4 epochs": partial(our_glove, epochs=4, window=10, x_max=10),
    },
    "nnse": {
        "wordrep-lab, 12 epochs": partial(our_nnse, epochs=12),
        "wordrep-lab, defaults": our_nnse,
        "scikit-learn": scikit_learn,
    },
    "retrofit": {
        "WordNet's synonyms": partial(retrofit, dense_graph=False),
        "every word linked": partial(retrofit, dense_graph=True),
    },
}
