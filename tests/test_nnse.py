import numpy as np
import pytest

import wordrep_lab as wl
from wordrep_lab.models.oiwe import NonNegativeTable


def named(matrix):
    return wl.Vectors([f"w{i}" for i in range(len(matrix))], matrix)


@pytest.fixture(scope="module")
def planted():
    """More atoms than dimensions, about two of them in each word."""
    rng = np.random.default_rng(0)
    atoms = rng.normal(size=(24, 16))
    atoms /= np.linalg.norm(atoms, axis=1, keepdims=True)
    codes = rng.uniform(0.5, 1, (2000, 24)) * (rng.random((2000, 24)) < 0.08)
    return atoms, named(codes @ atoms + rng.normal(0, 0.01, (2000, 16)))


@pytest.mark.parametrize("seed", range(3))
def test_a_planted_dictionary_is_recovered(planted, seed):
    atoms, vectors = planted
    model = wl.nnse(vectors, dim=30, epochs=60, normalize=False, seed=seed)
    assert (atoms @ model.dictionary.T).max(axis=1).min() > 0.97
    assert model.sparsity > 0.85


@pytest.mark.parametrize("composition", [0, 3])
def test_constraints_objective_and_optimality(composition):
    M = np.random.default_rng(0).normal(size=(60, 5))
    phrases = {"w0": ("w1", "w2"), "w3": ("w1", "w1"), "w4": ("w0", "w5")}
    options = {"phrases": phrases, "composition": composition, "shares": (0.7, 0.2)}
    model = wl.nnse(named(M), dim=8, penalty=0.3, epochs=600, normalize=False, **options)
    W, D = model.vectors.matrix.astype(float), model.dictionary.astype(float)
    assert W.min() == 0 and np.linalg.norm(D, axis=1).max() <= 1
    assert (np.diff(model.losses) < 1e-5).all() and model.losses[-1] < 0.8 * model.losses[0]
    eye = np.eye(60)
    S = eye[[0, 3, 4]] - 0.7 * eye[[1, 1, 0]] - 0.2 * eye[[2, 1, 5]]
    objective = (np.sum((M - W @ D) ** 2) + composition * np.sum((S @ W) ** 2)) / 2 + 0.3 * W.sum()
    assert model.losses[-1] * 60 == pytest.approx(objective, rel=1e-4)
    # At a minimum the slope is 0 for every positive entry, and not negative for any zero.
    slopes = (W @ D - M) @ D.T + composition * S.T @ S @ W + 0.3
    assert abs(slopes[W > 0]).max() < 0.01 and slopes.min() > -0.01
    assert (np.diff(W.sum(axis=0)) <= 0).all()


def test_by_default_length_is_ignored_and_threads_change_nothing(planted):
    vectors = planted[1]
    longer = vectors.with_matrix(vectors.matrix * 2.0 ** (np.arange(2000) % 5)[:, None])
    one, two = wl.nnse(vectors, epochs=3, threads=1), wl.nnse(longer, epochs=3, threads=2)
    assert (one.vectors.matrix == two.vectors.matrix).all()


def test_more_atoms_than_words_and_a_zero_vector():
    model = wl.nnse(named([[1, 0], [0, 1], [0, 0]]), dim=10, normalize=False)
    np.testing.assert_allclose(
        model.vectors.matrix @ model.dictionary, np.eye(3, 2) * 0.9, atol=0.01
    )


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"penalty": 1.5}, ValueError, "Every code would be zero"),
        ({"dim": 0}, ValueError, "dim"),
        ({"phrases": ["w0"]}, ValueError, "phrases must be like"),
        ({"phrases": {"w0": "w1"}}, ValueError, "phrases must be like"),
        ({"phrases": {"w0": ("w1", "ox")}}, KeyError, "ox"),
        ({"shares": (1, -1)}, ValueError, "shares"),
        ({"shares": 0.5}, ValueError, "shares"),
    ],
)
def test_bad_input_is_named(options, error, message):
    with pytest.raises(error, match=message):
        wl.nnse(named(np.eye(3)), **options)


def test_phrases_stay_inside_documents_and_do_not_overlap():
    texts = ["new york city", "", "ha ha ha ha ha new", "york of city of city", "new york"]
    joined, phrases = wl.join_phrases(wl.Corpus.from_texts(texts), n=3, without=["of"])
    assert [" ".join(document) for document in joined] == [
        "new_york city",
        "",
        "ha_ha ha_ha ha_new",
        "york of city of city",
        "new_york",
    ]
    assert phrases == {}  # "ha" and "new" no longer occur alone
    joined, phrases = wl.join_phrases(wl.Corpus.from_texts(["a b", "a b", "b", "a"]), n=5)
    assert phrases == {"a_b": ("a", "b")} and joined.vocabulary.count("a_b") == 2
    assert list(wl.join_phrases(wl.Corpus.from_texts("solo"))[0]) == [["solo"]]


@pytest.mark.parametrize(
    ("violations", "expected"),
    [(1, [0, 0, 0, 3]), (0.5, [0, 0, 0, 3]), (0.25, [0, 0, 0, 2]), (0, [0, 0, 1, 1.5])],
)
def test_oiwes_step_by_hand(violations, expected):
    table = NonNegativeTable(np.zeros((1, 4)), 1, violations)
    moved = table.move(np.array([[0.0, 1, 2, 1]]), np.array([[5.0, 4, 4, -2]]))
    assert moved.tolist() == [expected]


def test_oiwe_gives_each_topic_its_own_dimensions(four_topics):
    model = wl.oiwe(four_topics)
    assert model.vectors.matrix.min() == model.context_vectors.matrix.min() == 0
    tops = wl.top_words(model.vectors).loc[model.vectors[["a0", "b0", "c0", "d0"]].argmax(axis=1)]
    assert [{word[0] for word in row} for row in tops.to_numpy()] == [{"a"}, {"b"}, {"c"}, {"d"}]


def test_intrusion_rewards_aligned_axes_and_not_rotated_ones():
    rng = np.random.default_rng(0)
    groups = np.repeat(np.eye(40), 8, axis=0)
    aligned = named(groups * rng.uniform(1, 2, (320, 1)))
    judge = named(groups + rng.normal(0, 0.05, groups.shape))
    score = wl.evaluate_intrusion(aligned, judge)
    assert (score.accuracy, score.coverage) == (1, 1)
    assert wl.evaluate_intrusion(named(rng.normal(size=(320, 200))), judge).accuracy < 0.3
    for dimension, row in wl.intrusion_questions(aligned).iterrows():
        assert aligned[row.intruder][dimension] == 0
        assert set(row[:6]) == {*wl.top_words(aligned).loc[dimension], row.intruder}
    assert score.questions[1].eq(score.questions.intruder).mean() < 0.5  # it is shuffled in


def test_empty_dimensions_lower_the_coverage():
    vectors = named(np.repeat(np.eye(20, 25), 5, axis=0))
    assert wl.evaluate_intrusion(vectors, vectors).coverage == 0.8
    with pytest.raises(ValueError, match="No dimension has"):
        wl.intrusion_questions(named(np.eye(3)))
