import io
from itertools import combinations

import numpy as np
import pandas as pd
import pytest

import wordrep_lab as wl

WORDS = ["$\\frac$", "<b>", "$x$", "_hidden", "ox"]
VECTORS = wl.Vectors(WORDS, np.random.default_rng(0).normal(size=(5, 2)), ["$\\bad$", "_y"])


@pytest.mark.parametrize(
    "draw",
    [
        lambda: wl.plots.word_map(VECTORS, WORDS),
        lambda: wl.plots.word_map(
            VECTORS, dict(zip(WORDS, WORDS, strict=True)), method="tsne", labels=False
        ),
        lambda: wl.plots.dendrogram(VECTORS, WORDS),
        lambda: wl.plots.heatmap(VECTORS.to_frame(), value="$\\bad$"),
        lambda: wl.plots.bars(VECTORS.to_frame(), x="$\\bad$"),
        lambda: wl.plots.lines(VECTORS.to_frame().T.reset_index(drop=True), x="x", y="y"),
        lambda: wl.plots.word_moves(VECTORS, VECTORS.with_matrix(VECTORS.matrix + 1), WORDS),
        lambda: wl.plots.estimates(VECTORS.to_frame().assign(low=-3, high=3), x="$\\bad$"),
        lambda: wl.plots.elmo_layers(WORDS, 1),
        lambda: wl.plots.arrows(VECTORS.to_frame()),
        lambda: wl.plots.disk(
            dict(zip(WORDS, VECTORS.unit / 2, strict=True)), groups={word: word for word in WORDS}
        ),
    ],
)
def test_words_are_drawn_as_text(draw):
    figure = draw()
    figure.savefig(io.BytesIO())  # Matplotlib would raise here on "$\frac$", were it mathematics
    assert set(WORDS) <= {
        text.get_text() for text in figure.findobj(lambda a: hasattr(a, "get_text"))
    }


def test_a_disk_draws_each_point_once_in_its_group():
    points = {"a": [0.1, 0], "b": [0.2, 0], "c": [0.3, 0], "d": [0.4, 0]}
    figure = wl.plots.disk(points, groups=pd.Series({"d": "x", "a": "y", "b": "x"}))
    first, second, _, rest = figure.axes[0].collections
    drawn = [sorted(marks.get_offsets()[:, 0]) for marks in (first, second, rest)]
    assert drawn == [[0.2, 0.4], [0.1], [0.3]]
    assert [text.get_text() for text in figure.legends[0].get_texts()] == ["x", "y"]


def test_a_line_over_whole_numbers_has_no_ticks_between_them():
    (axes,) = wl.plots.lines({1: 0.5, 2: 0.7, 3: 0.6}, x="x", y="y").axes
    assert all(tick == round(tick) for tick in axes.get_xticks())


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("index", [["a", "b", "c"], pd.date_range("2020-01-01", periods=3)])
def test_a_line_may_run_over_names_or_dates(index):
    (axes,) = wl.plots.lines(pd.Series([1, 3, 2], index), x="x", y="y").axes
    assert list(axes.lines[0].get_ydata()) == [1, 3, 2]


def test_the_words_of_a_long_parse_do_not_overlap():
    words = ["the", "international", "committee", "approved"] * 8
    sentence = pd.DataFrame({"word": words, "head": range(-1, 31), "relation": "x"})
    figure = wl.plots.parse(sentence)
    figure.draw_without_rendering()
    boxes = [text.get_window_extent() for text in figure.axes[0].texts if text.get_text() in words]
    assert len(boxes) == 32
    assert not any(a.overlaps(b) for a, b in combinations(boxes, 2))


def test_pca_map_matches_scikit_learn():
    from sklearn.decomposition import PCA

    vectors = wl.Vectors(map(str, range(30)), np.random.default_rng(0).normal(1, 1, (30, 8)))
    (axes,) = wl.plots.word_map(vectors, vectors.words).axes
    expected = PCA(2).fit_transform(vectors.unit)
    np.testing.assert_allclose(abs(axes.collections[0].get_offsets()), abs(expected), atol=1e-4)


def test_labels_of_close_points_do_not_overlap():
    table = pd.DataFrame(
        {"x": [0, 0.01, 0.02, 1], "y": [0, 0, 0, 1]}, ["aardvark", "badger", "cheetah", "dog"]
    )
    figure = wl.plots.scatter(table, x="x", y="y", labels=True)
    figure.draw_without_rendering()
    boxes = [text.get_window_extent() for text in figure.axes[0].texts if text.get_text()]
    assert len(boxes) == 4
    assert not any(a.overlaps(b) for a, b in combinations(boxes, 2))
