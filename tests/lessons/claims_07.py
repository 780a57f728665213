"""What lesson 07's prose says about its figures and its uncompared output."""

import numpy as np


def the_toys_groups_are_found(cosines):
    together = np.kron(np.eye(3), np.ones((3, 3))) == 1
    assert cosines.to_numpy()[together].min() > 0.95 > 0.7 > cosines.to_numpy()[~together].max()


def the_package_learns_what_the_loop_does(sigmoid, W, C, theirs):
    assert np.corrcoef(sigmoid(W @ C.T).ravel(), theirs.ravel())[0, 1] > 0.97


def the_course_vectors_are_good_enough(wl, vectors):
    assert len(vectors) == 30_000
    assert wl.evaluate_similarity(vectors, "wordsim353").spearman >= 0.62
    assert wl.evaluate_similarity(vectors, "men").spearman >= 0.60
    assert wl.evaluate_analogies(vectors, "google").accuracy >= 0.30


def the_loss_passes_the_blind_guess_after_about_an_epoch(curve):
    assert 0.5 < curve.index[curve < np.log(9) + 8 * np.log(9 / 8)][0] < 1.5


def neighbours_make_sense_and_fail_as_described(vectors):
    for word, expected in [
        ("wheat", "corn"),
        ("doctor", "physician"),
        ("france", "italy"),
        ("good", "bad"),
        ("increase", "decrease"),
        ("mouse", "keyboard"),
    ]:
        assert expected in vectors.most_similar(word, 20).index


def the_analogies(vectors):
    for question in [
        "he his she her",
        "france french spain spanish",
        "good better bad worse",
        "man king woman queen",
    ]:
        *given, answer = question.split()
        assert answer in vectors.analogy(*given, n=3).index


def adjectives_are_offset_alike(vectors, groups):
    places, adjectives = (vectors.select(words).unit for words in groups.values())
    offsets = adjectives - places
    assert (offsets @ offsets.mean(axis=0) > 0.1).all()


def skipgram_leads_except_on_simlex(wl, models):
    board = wl.scoreboard(models, baseline="skip-gram, W").difference.unstack("test")
    assert (board.loc[["PPMI", "SVD of PPMI"], ["men", "wordsim353"]] < -0.04).all(axis=None)
    paired = wl.scoreboard(models, "wordsim353", baseline="SVD of PPMI")
    assert paired.low["wordsim353", "skip-gram, W"] > 0
    assert (board["simlex999"].abs() < 0.04).all()
    assert (board.loc["skip-gram, W + C", ["men", "wordsim353"]].abs() < 0.03).all()


def analogies_lead_and_need_the_inputs_banned(wl, models, vectors):
    ppmi, svd, words, summed = (
        wl.evaluate_analogies(v, "google").accuracy for v in models.values()
    )
    assert words > max(ppmi, svd) + 0.04
    assert 0.005 < words - summed < 0.04
    assert wl.evaluate_analogies(vectors, "google", exclude_inputs=False).accuracy < 0.06


def a_word_predicts_itself(model, vectors):
    assert "piano" in model.context_vectors.most_similar(vectors["piano"], 7).index


def size_matters_more_than_the_variant(variants, by_size):
    scores = variants.to_numpy()
    assert scores.min() > 0.28 and variants.loc["skipgram", "hierarchical_softmax"] == scores.max()
    assert np.diff(list(by_size.values())).min() > np.ptp(scores)


def rereading_helps_less_than_new_text(wl, men, eighth, by_size):
    _, second, _, last = by_size.values()
    assert (second + last) / 2 < men(wl.word2vec(eighth, epochs=8)) < last - 0.03


def apple_fools_the_odd_one_out(vectors):
    words = ["apple", "banana", "peach", "lemon", "bread"]
    assert min(words, key=lambda a: sum(vectors.similarity(a, b) for b in words)) == "apple"


def dimensions_level_off(by_dim):
    assert by_dim[2] < 0.2 and by_dim[20] > 0.8 * by_dim[100] and by_dim[200] < by_dim[100] + 0.02


def scores_are_stable_and_neighbours_are_not(wl, runs, pairs, overlap):
    scores = [
        wl.evaluate_similarity(run, pairs).spearman for three in runs.values() for run in three
    ]
    assert np.ptp(scores) < 0.08
    assert 5 > overlap(*runs["new seed"][:2]) > overlap(*runs["resampled"][:2]) + 0.5


def sings_is_found_only_through_c(model, vectors):
    assert "sings" in model.context_vectors.most_similar(vectors["piano"], 10).index
    assert "sings" not in vectors.most_similar("piano", 6).index
