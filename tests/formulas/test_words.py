"""Words built from pieces or atoms, and words in positional and parsed contexts."""

from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import sparse

import wordrep_lab as wl
from tests.formulas.plain import random_vectors, standardised
from wordrep_lab.models.subwords.cwe import choose_clusters

SPELLINGS = wl.Corpus.from_texts(["cart card", "care dart"] * 5)
UNTRAINED = {"dim": 64, "epochs": 1, "learning_rate": 1e-9}  # every entry stays within ±1 / 64


def treebank(*sentences):
    """Each sentence is a list of (word, head, relation)."""
    line = "{}\t{}\t_\t_\t_\t_\t{}\t{}\t_\t_\n".format
    lines = ("".join(line(i, *token) for i, token in enumerate(own, 1)) for own in sentences)
    return wl.Treebank.from_text("\n".join(lines))


def test_fasttext_has_a_row_for_each_ngram_that_two_words_share():
    model = wl.fasttext(SPELLINGS, longest=3, **UNTRAINED)
    assert set(model.pieces) == {"<ca", "car", "art", "rt>"}


def test_an_unseen_word_is_the_mean_of_its_known_pieces():
    model = wl.fasttext(SPELLINGS, longest=3, **UNTRAINED)
    expected = model.pieces[["car", "art", "rt>"]].mean(axis=0)
    assert_allclose(model.embed("scart")["scart"], expected, atol=1e-7)


@pytest.mark.parametrize(("train", "weight"), [(wl.fasttext, 1), (wl.cwe, 1 / 4)])
def test_a_word_is_its_own_row_and_its_pieces_with_weights_of_length_one(train, weight):
    model = train(SPELLINGS, **UNTRAINED)
    pieces = model.pieces[[piece for piece in model.split("cart") if piece in model.pieces]]
    length = np.sqrt(1 + len(pieces) * weight**2)
    own_row = length * model.vectors["cart"] - weight * pieces.sum(axis=0)
    assert 0.8 / 64 < abs(own_row).max() < 1.001 / 64


def test_a_characters_place_is_the_beginning_middle_end_or_alone():
    split = wl.cwe(SPELLINGS, method="position", **UNTRAINED).split
    assert split("cart") == ["c:begin", "a:middle", "r:middle", "t:end"]
    assert split("at") + split("a") == ["a:begin", "t:end", "a:alone"]


def test_each_word_takes_the_row_of_a_character_that_points_towards_its_context():
    rows, contexts = np.array([[9.0, 0], [0, 1]]), np.array([[0.6, 0.8], [0.8, 0.6]])
    chosen = choose_clusters(sparse.csr_array(np.ones((2, 2))), 2, rows, contexts)
    assert chosen.toarray().tolist() == [[0, 1], [1, 0]]


def test_the_composers_two_lstms_read_in_opposite_directions():
    composer = wl.character_composer(random_vectors(["abc", "cab"], 3), dim=4, epochs=1)
    swapped = dict(composer.weights)
    for part in ["W", "U", "b", "out"]:
        one, other = f"forward.{part}", f"backward.{part}"
        swapped[one], swapped[other] = swapped[other], swapped[one]
    mirror = replace(composer, weights=swapped)
    assert_allclose(mirror.embed("cba").matrix, composer.embed("abc").matrix, atol=1e-5)


def test_the_composer_learns_directions_and_not_lengths():
    vectors = wl.Vectors(["ab", "ba"], [[30, 40], [0, 0.1]])
    composer = wl.character_composer(vectors, dim=8, epochs=100)
    assert_allclose(composer.embed(vectors.words).matrix, [[0.6, 0.8], [0, 1]], atol=0.1)


def test_nnse_codes_the_centred_unit_vectors():
    vectors = random_vectors(20, 3)
    vectors = vectors.with_matrix(vectors.matrix + 5)
    model = wl.nnse(vectors, dim=12, penalty=0.01)
    assert_allclose(model.vectors.matrix @ model.dictionary, standardised(vectors.matrix), atol=0.1)


def test_positional_contexts_reach_both_ends_of_a_document_and_no_further():
    corpus = wl.Corpus.from_texts(["a b", "c d"] * 500)
    model = wl.positional_word2vec(corpus, dim=8, window=1, negatives=1, subsample=0, epochs=2)
    scores = model.vectors.matrix @ model.context_vectors.matrix.T
    rows, columns = np.nonzero(scores > 1)
    found = {
        (model.vectors.words[i], model.context_vectors.words[j])
        for i, j in zip(rows, columns, strict=True)
    }
    assert found == {("a", "b@+1"), ("b", "a@-1"), ("c", "d@+1"), ("d", "c@-1")}


def test_a_possessive_is_not_folded_like_a_preposition():
    parsed = treebank([("ann", 3, "nmod:poss"), ("'s", 1, "case"), ("dog", 0, "root")])
    contexts = wl.dependency_contexts(parsed).query("word == 'dog'").context
    assert contexts.tolist() == ["ann/nmod:poss"]


def test_a_dependency_pair_seen_min_count_times_is_kept():
    common, rare = ([(word, 2, "amod"), ("fox", 0, "root")] for word in ["red", "sly"])
    model = wl.dependency_word2vec(treebank(*[common] * 3, *[rare] * 2), min_count=3, epochs=1)
    assert set(model.vectors) == {"red", "fox"}


def test_dependency_noise_follows_the_pairs_that_subsampling_leaves():
    """A word with one context scores it at -ln(negatives × the context's share of the noise)."""
    common, rare = ([(a, 2, "amod"), (b, 0, "root")] for a, b in [("old", "man"), ("red", "fox")])
    parsed = treebank(*[common] * 6400, *[rare] * 100)
    model = wl.dependency_word2vec(parsed, dim=8, negatives=1, epochs=40, learning_rate=0.03)
    kept = np.array([6400 * (1 / 8 + 1 / 64), 100])  # the threshold is 100 occurrences
    noise = kept**0.75 / (2 * kept**0.75).sum()
    scores = np.vecdot(
        model.vectors[["man", "fox"]], model.context_vectors[["old/amod", "red/amod"]]
    )
    assert_allclose(scores, -np.log(noise), atol=0.3)
