"""The Poincaré ball, Gaussian embeddings and hypernym projections."""

import numpy as np
import pandas as pd
import pytest
from scipy import integrate, sparse, stats

import wordrep_lab as wl
from tests.oracles import needs_gensim
from wordrep_lab.models.glove import split_counts
from wordrep_lab.models.hierarchies import ball, gaussian, poincare_glove
from wordrep_lab.models.hierarchies.poincare import loss_and_gradient
from wordrep_lab.models.predictive.tables import Table
from wordrep_lab.runtime.threads import in_turn


def embedding(points, geometry="poincare"):
    return ball.Embedding(list("abcde")[: len(points)], np.array(points, float), geometry, [])


def assert_gradient(loss, at, gradient):
    change = np.random.default_rng(1).normal(size=at.shape)
    slope = (loss(at + 1e-6 * change) - loss(at - 1e-6 * change)) / 2e-6
    assert slope == pytest.approx(np.sum(gradient * change), rel=1e-5)


@needs_gensim
def test_distance_by_hand_and_as_gensim_has_it():
    from gensim.models.poincare import PoincareKeyedVectors

    points = embedding([[0, 0], [0.5, 0], [-0.3, 0.9]])
    assert points.most_similar("a", 1).to_dict() == {"b": pytest.approx(-np.log(3))}
    expected = PoincareKeyedVectors.vector_distance(points["b"], points["c"])
    assert points.similarities(["b"], ["c"]) == pytest.approx(-expected)


@pytest.mark.parametrize("geometry", ball.DISTANCES)
def test_the_gradient_is_numerically_right_and_finite_at_equal_points(geometry):
    X, distance = np.random.default_rng(0).uniform(-0.5, 0.5, (6, 3)), ball.DISTANCES[geometry]
    links, rivals = sparse.csr_array(np.tri(6, k=-3)), np.array([4, 0, 2])
    gradient = loss_and_gradient(X, links, rivals, distance)[1]
    assert_gradient(lambda X: loss_and_gradient(X, links, rivals, distance)[0], X, gradient)
    assert np.isfinite(loss_and_gradient(np.tile(X[0], (6, 1)), links, rivals, distance)[1]).all()


def test_a_step_has_its_own_length_and_never_leaves_the_ball():
    start = np.array([[0.6, 0.3]])
    moved = embedding([start[0], ball.walk(start, np.array([[0.3, -0.4]]))[0]])
    assert moved.distances(["a"])[0, 1] == pytest.approx(0.5)
    for outside in [ball.walk(start, np.array([[1e6, 0]])), ball.project(np.array([[3.0, 4]]))]:
        assert 0.999 < np.linalg.norm(outside) < 1


def test_rank_and_precision_by_hand():
    line = embedding([[0], [1], [2], [3], [3]], "euclidean")
    score = wl.evaluate_hierarchy(line, [("A", "b"), ("a", "d"), ("a", "a"), ("a", "unknown")])
    assert (score.mean_rank, score.map, score.coverage) == (2, (1 + 2 / 4) / 2, 2 / 3)  # e ties d


def test_the_mammals_fit_in_five_curved_dimensions_and_not_in_five_flat_ones():
    pairs = wl.datasets.hypernym_pairs()
    curved = wl.poincare(pairs)
    score = wl.evaluate_hierarchy(curved, pairs)
    assert score.map > 0.927 and score.mean_rank < 1.26  # Nickel and Kiela's figures
    assert curved.norms.idxmin() in ("mammal.n.01", "placental.n.01")
    assert wl.evaluate_hierarchy(wl.poincare(pairs, geometry="euclidean"), pairs).map < 0.5


def test_a_cosine_is_never_taken_in_silence():
    for model in [embedding([[0.1], [0.2]]), wl.gaussians(wl.Corpus.from_texts("a b " * 9))]:
        with pytest.raises(ValueError, match="Expected Vectors"):
            wl.evaluate_analogies(model, [list("abab")])


def test_poincare_gloves_gradients_are_numerically_right():
    rng = np.random.default_rng(0)
    X, biases = rng.uniform(-0.4, 0.4, (5, 3)), rng.normal(size=5)
    counts = sparse.csr_array(np.triu(rng.integers(1, 20, (5, 5)), k=1).astype(float))
    (part,) = split_counts(counts, 10, 0.75, 1, in_turn)
    _, for_points, for_biases = poincare_glove.loss_and_gradients(part, X, biases)
    assert_gradient(
        lambda X: poincare_glove.loss_and_gradients(part, X, biases)[0] / 2, X, for_points
    )
    assert_gradient(
        lambda b: poincare_glove.loss_and_gradients(part, X, b)[0] / 2, biases, for_biases
    )


def test_poincare_glove_gathers_each_topic(four_topics):
    # GloVe learns nothing from a count of zero, so the topics must meet now and then.
    mixed = np.random.default_rng(0).choice(four_topics.vocabulary.words, (100, 20)).tolist()
    corpus = wl.Corpus.from_tokens([*four_topics, *mixed])
    one, two = (wl.poincare_glove(corpus, dim=5, threads=n) for n in (1, 2))
    np.testing.assert_array_equal(one.points, two.points)
    assert one.losses[-1] < one.losses[0] / 2
    assert all(
        {other[0] for other in one.most_similar(word, 5).index} == {word[0]} for word in one.words
    )


def test_the_closed_forms_match_numerical_integration():
    means, variances = np.array([[0.5, -1], [-0.25, 0.5]]), [0.5, 2.0]
    clouds = gaussian.Gaussians(wl.Vectors(["p", "q"], means), pd.Series(variances, ["p", "q"]), [])
    axis = np.linspace(-12, 12, 601)
    grid = np.stack(np.meshgrid(axis, axis), axis=-1)
    p, q = (
        stats.multivariate_normal(m, v).logpdf(grid) for m, v in zip(means, variances, strict=True)
    )

    def integral(values):
        return integrate.simpson(integrate.simpson(values, x=axis), x=axis)

    assert np.exp(clouds.similarities(["p"], ["q"])) == pytest.approx(integral(np.exp(p + q)))
    expected = [integral(np.exp(p) * (p - q)), integral(np.exp(q) * (q - p))]
    assert clouds.divergences(["p", "q"], ["q", "p"]) == pytest.approx(expected)


def test_the_trainers_score_is_the_divergence_and_its_gradient_is_right():
    rng, ids = np.random.default_rng(0), np.array([0, 1, 1])
    rows, slopes = rng.normal(size=(2, 4)), rng.normal(size=(3, 6))
    word, context = (gaussian.GaussianTable(Table(rows, 1), side) for side in (False, True))
    means, logs = word.split(rows)
    clouds = gaussian.Gaussians(wl.Vectors(["w", "c"], means), pd.Series(np.exp(logs[:, 0])), [])
    score = word.look_up(ids)[0] @ context.look_up(ids)[1]
    assert score == pytest.approx(gaussian.OFFSET - clouds.divergences("c", "w")[0], rel=1e-5)
    for table in [word, context]:

        def loss(rows, side=table.is_context):
            return np.sum(gaussian.GaussianTable(Table(rows, 1), side).look_up(ids) * slopes)

        assert_gradient(loss, rows, table.collect(ids, slopes).gradient)


def test_a_word_with_varied_contexts_is_wider_than_an_equally_common_one():
    rng = np.random.default_rng(0)
    documents = [[f"{g}{i}" for i in rng.integers(10, size=8)] for g in "abcd" * 400]
    for number, words in enumerate(documents):
        words.insert(
            4, "narrow" if number % 8 == 0 else "broad" if number % 32 in (4, 5, 6, 7) else words[0]
        )
    corpus = wl.Corpus.from_tokens(documents)
    assert corpus.vocabulary.count("narrow") == corpus.vocabulary.count("broad")
    variances = wl.gaussians(corpus, dim=6, subsample=0).variances
    assert variances["broad"] > 1.2 * variances["narrow"]


def test_projections_reach_new_words_and_need_their_clusters():
    rng = np.random.default_rng(0)
    X = rng.normal(size=(300, 8))
    X[:, :2] = np.tile([[4, 0], [0, 4]], (150, 1))
    Y = X.copy()
    Y[:, :2] *= -1
    Y[::2, 2:] = np.roll(X[::2, 2:], 1, axis=1)
    Y[1::2, 2:] = -np.roll(X[1::2, 2:], 1, axis=1)  # the two kinds of pair go opposite ways
    below, above = ([f"{side}{i}" for i in range(300)] for side in "xy")
    vectors, pairs = (
        wl.Vectors(below + above, np.vstack([X, Y])),
        list(zip(below, above, strict=True)),
    )

    def accuracy(clusters):
        model = wl.hypernym_projection(vectors, pairs[:200], clusters=clusters, penalty=0.01)
        return np.mean([model.predict(x, above[200:], n=1).index[0] == y for x, y in pairs[200:]])

    assert accuracy(2) > 0.95 > 0.3 > accuracy(1)
