"""Every trainer and measure gives a finite result or a clear error, and never a warning."""

import inspect
from dataclasses import fields, is_dataclass
from functools import partial
from itertools import pairwise

import numpy as np
import pandas as pd
import pytest
from scipy import sparse

import wordrep_lab as wl

pytestmark = pytest.mark.filterwarnings("error")

TEN = "the quick brown fox jumps over a very lazy dog"
CORPORA = {
    "empty documents": ["", "red fox red owl", "", "", "grey owl grey fox", ""],
    "one word repeated": ["buffalo " * 500],
    "two words repeated": ["tick tock " * 500],
    "ten words": [TEN],
    "one token": ["solo"],
    "one-word documents": ["red", "fox"] * 10,
    "equal documents": [TEN] * 6,
}
LINKS = {"red": ["fox"], "tick": ["tock"], "quick": ["lazy"]}


def vectors_for(corpus):
    words = corpus.vocabulary.words
    return wl.Vectors(words, np.random.default_rng(0).normal(size=(len(words), 4)))


TRAINERS = {
    "skip-gram": partial(wl.word2vec, epochs=1),
    "CBOW": partial(wl.word2vec, epochs=1, architecture="cbow"),
    "hierarchical": partial(wl.word2vec, epochs=1, loss="hierarchical_softmax"),
    "joint": partial(wl.joint_word2vec, lexicon=LINKS, epochs=1),
    "OIWE": partial(wl.oiwe, epochs=1),
    "GloVe": partial(wl.glove, epochs=2),
    "LSA": partial(wl.lsa, dim=1),
    "PLSA": partial(wl.plsa, epochs=3),
    "NMF": partial(wl.nmf, epochs=3),
    "LDA": partial(wl.lda, epochs=2, warm_up=3),
    "ELMo": partial(wl.elmo, dim=12),
    "Bengio": partial(wl.feedforward_model, dim=12),
    "n-grams": wl.ngram_model,
    "fastText": partial(wl.fasttext, epochs=1, shortest=1),
    "CWE": partial(wl.cwe, epochs=1),
    "CWE by cluster": partial(wl.cwe, epochs=2, method="cluster"),
    "positions": partial(wl.positional_word2vec, epochs=1),
    "Gaussians": partial(wl.gaussians, epochs=1),
    "Poincaré GloVe": partial(wl.poincare_glove, epochs=2),
    "Poincaré": lambda c, **options: wl.poincare(pairwise(c.vocabulary), epochs=9, **options),
    "SSWE": lambda c, **options: wl.sswe(c, np.arange(len(c)) % 2, **options),
    "dynamic": lambda c, **options: wl.dynamic_word2vec(c, range(len(c)), **options).changes(),
    "Brown": wl.brown_clusters,
    "prototypes": lambda c, **options: wl.multi_prototype(c, vectors_for(c), **options),
    "TopicVec": lambda c, **options: wl.topicvec(c, vectors_for(c), c.vocabulary, **options),
    "alignments": lambda c, **options: wl.word_alignments(c, c, **options),
    "bilingual": lambda c, **options: wl.bilingual_word2vec(
        vectors_for(c), c, [(word, word) for word in c.vocabulary], epochs=1, **options
    ),
    "counts": wl.cooccurrence,
    "HAL": wl.hal,
    "documents": wl.term_document,
    "phrases": wl.join_phrases,
}

WORDS = ["red", "fox", "owl", "grey", *(f"w{i}" for i in range(16))]
ORDINARY = np.random.default_rng(0).random((20, 6))
MATRICES = {
    "all zero": 0 * ORDINARY,
    "some zero": ORDINARY * (np.arange(20) % 3 > 0)[:, None],
    "all equal": np.ones((20, 6)),
    "one dimension": ORDINARY[:, :1],
    "huge": ORDINARY * 1e30,
    "tiny": ORDINARY * 1e-30,
    "sparse and empty": sparse.csr_array((20, 6)),
    "sparse": sparse.csr_array(ORDINARY * (ORDINARY > 0.8)),
}
PAIRS = [("red", "fox", 1), ("owl", "fox", 2), ("grey", "red", 3), ("w1", "w2", 4)]
SYNONYMS = pd.DataFrame({"cue": ["red"], "answer": ["fox"], "decoy": ["owl"]})
USES = {
    "idf": wl.idf,
    "tfidf": wl.tfidf,
    "log_entropy": wl.log_entropy,
    "pmi": wl.pmi,
    "ppmi": wl.ppmi,
    "svd": partial(wl.svd, dim=1),
    "hellinger_pca": partial(wl.hellinger_pca, dim=1),
    "random_indexing": wl.random_indexing,
    "nnse": partial(wl.nnse, dim=30, epochs=2),
    "retrofit": partial(wl.retrofit, lexicon=LINKS),
    "bias_direction": partial(wl.bias_direction, pairs=[("red", "fox")]),
    "hard_debias": lambda v: wl.hard_debias(v, np.ones(v.dim), equalize=[("red", "fox")]),
    "debiasing": lambda v: wl.evaluate_debiasing(v, v, np.ones(v.dim), words=WORDS, n=5),
    "similarity": partial(wl.evaluate_similarity, pairs=PAIRS),
    "scoreboard": lambda v: wl.scoreboard({"mine": v}, {"test": PAIRS}),
    "analogies": partial(wl.evaluate_analogies, questions=[WORDS[:4]]),
    "synonyms": partial(wl.evaluate_synonyms, questions=SYNONYMS),
    "categories": partial(
        wl.evaluate_categories, categories=dict(zip(WORDS, "abab", strict=False))
    ),
    "intrusion": lambda v: wl.evaluate_intrusion(v, v),
    "top_words": wl.top_words,
    "weat": partial(wl.weat, x=WORDS[:2], y=WORDS[2:4], a=WORDS[4:6], b=WORDS[6:8]),
    "wefat": partial(wl.wefat, words=WORDS[:2], a=WORDS[4:6], b=WORDS[6:8]),
    "composer": partial(wl.character_composer, dim=4, epochs=1),
    "neighbours": partial(wl.evaluate_neighbours, labels=dict.fromkeys(WORDS, "noun")),
    "procrustes": lambda v: wl.align(v, v, LINKS, rounds=2).translate("red"),
    "cca": lambda v: wl.evaluate_translation(wl.align(v, v, LINKS, method="cca"), LINKS),
    "projection": partial(wl.hypernym_projection, pairs=LINKS),
    "periods": lambda v: wl.align_periods({1: v, 2: v}).changes(),
    "most_similar": lambda v: v.most_similar("red", 100),
    "analogy": lambda v: v.analogy("red", "fox", "owl"),
    "word_map": lambda v: wl.plots.word_map(v, WORDS[:4], labels=False),
}


def numbers_in(result):
    """Yield every array of numbers in a result."""
    if isinstance(result, wl.Vectors):
        yield result.matrix.data if sparse.issparse(result.matrix) else result.matrix
    elif isinstance(result, pd.DataFrame | pd.Series):
        yield pd.DataFrame(result).select_dtypes("number").to_numpy(float)
    elif is_dataclass(result):
        for field in fields(result):
            yield from numbers_in(getattr(result, field.name))
    elif isinstance(result, tuple | dict):
        for part in result.values() if isinstance(result, dict) else result:
            yield from numbers_in(part)
    elif isinstance(result, float | np.ndarray):
        yield np.asarray(result)


def assert_ours(error):
    """The package must have raised the error itself: a library's message names no option."""
    last = error.traceback[-1]
    assert "wordrep_lab" in last.path.parts, error.value
    assert str(last.statement).lstrip().startswith("raise"), error.value


def assert_sound(call):
    try:
        result = call()
    except ValueError:
        assert_ours(pytest.ExceptionInfo.from_current())
    else:
        assert repr(result)
        assert all(np.isfinite(part).all() for part in numbers_in(result))


def options_of(call):
    """Return the names of the numeric options that a function takes."""
    parameters = inspect.signature(call).parameters
    names = {n for n, p in parameters.items() if p.kind == p.KEYWORD_ONLY}
    names = {n for n in names if type(parameters[n].default) in (int, float)}
    shared = "options" in parameters and isinstance(call, partial)
    return names | ({"dim", "window", "min_count", "seed"} if shared else set())


@pytest.mark.parametrize("corpus", CORPORA)
@pytest.mark.parametrize("trainer", TRAINERS)
def test_degenerate_corpora(trainer, corpus):
    train, corpus = TRAINERS[trainer], wl.Corpus.from_texts(CORPORA[corpus])
    assert_sound(lambda: train(corpus))
    if "min_count" in options_of(train):
        assert_sound(lambda: train(corpus, min_count=1))


@pytest.mark.parametrize("corpus", CORPORA)
def test_scoring_models_on_degenerate_corpora(corpus):
    corpus = wl.Corpus.from_texts(CORPORA[corpus])
    topics = wl.plsa(corpus, topics=3, epochs=3)
    assert_sound(lambda: wl.perplexity(topics, corpus))
    assert_sound(lambda: wl.coherence(topics, corpus))
    assert_sound(lambda: wl.ngram_model(corpus, min_count=1).perplexity(corpus))


@pytest.mark.parametrize("matrix", MATRICES)
@pytest.mark.parametrize("use", USES)
def test_degenerate_vectors(use, matrix):
    assert_sound(lambda: USES[use](wl.Vectors(WORDS, MATRICES[matrix])))


@pytest.mark.parametrize("value", [np.nan, np.inf, -np.inf, 1e300])
def test_no_vector_can_be_other_than_finite(value):
    with pytest.raises(ValueError, match="'fox' holds NaN or infinity"):
        wl.Vectors(["red", "fox"], [[1, 2], [value, 0]])


def call_with(name, **options):
    if name in TRAINERS:
        return TRAINERS[name](wl.Corpus.from_texts([TEN, "red fox, quick fox"] * 6), **options)
    return USES[name](wl.Vectors(WORDS, ORDINARY), **options)


OPTIONS = [(n, o) for n, call in (TRAINERS | USES).items() for o in sorted(options_of(call))]


@pytest.mark.parametrize(("name", "option"), OPTIONS)
def test_an_option_out_of_range_is_named(name, option):
    for value in [-1, np.nan, np.inf, "5"]:
        with pytest.raises(ValueError, match=option) as error:
            call_with(name, **{option: value})
        assert_ours(error)
    assert_sound(lambda: call_with(name, **{option: 0}))
    if option != "epochs" and option != "warm_up":  # these only take time
        assert_sound(lambda: call_with(name, **{option: 10**12}))


@pytest.mark.parametrize(
    ("name", "option"), [(n, o) for n, o in OPTIONS if o in ("dim", "topics", "permutations")]
)
def test_work_that_cannot_fit_is_refused(name, option):
    with pytest.raises(ValueError, match=r"GB of memory|Use at most"):
        call_with(name, **{option: 10**12})


def test_the_limit_on_memory_can_be_set(monkeypatch, tmp_path):
    (tmp_path / "text").write_text("red fox " * 1000, encoding="utf-8")
    corpus, counts = wl.Corpus.from_tokens([list(map(str, range(999)))]), sparse.eye_array(20, 99)
    monkeypatch.setenv("WORDREP_LAB_MEMORY_GB", "1e-6")
    for work in [
        lambda: wl.Corpus.from_files(tmp_path),
        lambda: wl.cooccurrence(corpus),
        wl.Vectors(WORDS, counts).to_frame,
    ]:
        with pytest.raises(ValueError, match="GB of memory"):
            work()


@pytest.mark.parametrize("name", ["skip-gram", "CBOW", "hierarchical", "joint", "OIWE", "GloVe"])
def test_a_wild_learning_rate_never_gives_nan(name):
    assert_sound(lambda: call_with(name, learning_rate=1e38))


def test_a_loss_that_stops_being_finite_says_what_to_lower():
    with pytest.raises(ValueError, match="Lower learning_rate"):
        call_with("GloVe", learning_rate=1e30)
