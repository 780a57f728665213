"""What lesson 04's prose says about its figures and its uncompared output."""

import numpy as np


def the_windows_intervals_overlap_everywhere(board):
    narrow, wide = (board.xs(f"PPMI, window {size}", level="model") for size in (2, 10))
    assert ((narrow.low < wide.high) & (wide.low < narrow.high)).all()


def the_range_of_the_sections(sections):
    assert 0.4 < sections.loc["family", "3CosAdd"] < 0.5
    assert sections.loc["gram1-adjective-to-adverb", "3CosAdd"] < 0.03


def purity_separates_ppmi_from_counts_but_not_the_windows(wl, models, categories):
    counts, narrow, wide = (wl.evaluate_categories(v, categories) for v in models.values())
    assert min(narrow.purity, wide.purity) > counts.purity + 0.1
    assert narrow.interval[0] < wide.interval[1] and wide.interval[0] < narrow.interval[1]


def one_hot_vectors_win_the_task(wl, right, models):
    table = wl.mean_intervals(right)
    assert table.low["one-hot"] > table.high[list(models)].max() + 0.05
    assert table.low["window 10 − window 2"] < 0 < table.high["window 10 − window 2"]


def the_toy_posts_votes_add_up():
    words, posts = np.array([[1, 0], [0.8, 0.6]]), np.array([[1, 0], [0.6, 0.8]])
    total = posts.sum(axis=0) @ words
    votes = words @ total / np.linalg.norm(total)
    assert np.allclose(total, [2.24, 0.48]) and np.allclose(votes, [0.98, 0.91], atol=0.005)
    assert abs(posts[1] @ votes - 1.32) < 0.01


def the_closest_words_in_the_tree_are_far_apart(narrow, four):
    cosines = narrow.select(four.groupby(four).head(5).index).cosines(np.arange(20))
    assert np.triu(cosines, 1).max() < 0.3


def there_are_ten_categories_of_up_to_twenty_words(categories):
    assert categories.nunique() == 10 and categories.value_counts().max() == 20


def mother_and_father_share_about_a_third_of_their_contexts(narrow):
    mother, father = narrow["mother"] > 0, narrow["father"] > 0
    assert all(0.25 < (mother & father).sum() / own.sum() < 0.36 for own in (mother, father))
