"""What lesson 18 says about output that varies between machines."""

import wordrep_lab as wl


def the_valence_axis_agrees_with_people(agreement, both):
    assert 0.56 < agreement.Spearman["valence"] < 0.66
    assert agreement.Spearman.idxmax() == "valence"
    assert agreement.low.min() > 0
    assert len(both) > 3000


def means_find_paraphrases_as_often_as_tfidf(found):
    assert found.mean().between(0.81, 0.89).all()
    assert found.mean().idxmax() == "plain mean"


def weighting_helps_on_hard_paraphrases(found, queries, answers):
    pairs = [
        (set(wl.tokenize(q)), set(wl.tokenize(a))) for q, a in zip(queries, answers, strict=True)
    ]
    hard = found[[len(a & b) / len(a | b) < 0.25 for a, b in pairs]]
    assert len(hard) == 86
    assert hard.mean().idxmin() == "plain mean" and hard.mean().idxmax() == "weighted mean"
    assert 0.18 < hard.mean().max() < 0.35


def no_vectors_saw_the_test_reviews(test):
    assert set(test.text).isdisjoint(wl.datasets.reviews("train").text)
    assert abs(test.label.mean() - 0.5) < 0.02


def the_weights_help_on_the_tuning_reviews(trial):
    gain = wl.mean_intervals(trial).loc["difference"]
    assert gain.low > 0 and gain["mean"] < 0.045


def the_top_of_the_valence_axis_is_noisy(ends, axes, adjectives):
    assert "additional" in ends(axes["valence"], adjectives, n=10).split()[:10]


def critics_words_beat_valence(unlabelled, ends, axes, common):
    assert 0.66 < unlabelled["valence"].mean() < 0.73
    assert 0.75 < unlabelled["critics' words"].mean() < 0.8
    assert abs(unlabelled["potency"].mean() - unlabelled["valence"].mean()) < 0.04
    assert {"racism", "torture"} <= set(ends(axes["valence"], common, n=25).split())


def the_curves_cross(curves):
    mean, tfidf, chosen = (curves[name] for name in curves)
    assert mean[50] > tfidf[50] + 0.05
    assert abs(mean[50] - tfidf[200]) < 0.025
    assert mean[20] < chosen[20] < mean[200] and mean[50] < chosen[50] + 0.01
    assert abs(mean[2000] - tfidf[2000]) < 0.012
    assert mean[20_000] - mean[2000] < 0.02 < tfidf[20_000] - tfidf[2000]


def only_the_labels_part_the_toys_adjectives(sswe, tiny, labels):
    assert sswe(tiny, labels, use_label=False).similarity("good", "bad") > 0.9
    package = wl.sswe(tiny, labels, dim=10, window=2, subsample=0).vectors
    for own in [sswe(tiny, labels, use_label=True), package]:
        assert own.similarity("good", "great") > 0.9 and own.similarity("good", "bad") < -0.3


def sswe_parts_good_from_bad_and_helps_the_task(rivals, cosines, right):
    assert "bad" in rivals["CBOW"].most_similar("good", 6).index
    assert "bad" not in rivals["SSWE"].most_similar("good", 6).index
    moved = cosines.CBOW - cosines.SSWE
    assert moved.min() > 0.1 and moved.idxmin() == "good bad"
    accuracy = right.mean()
    assert abs(accuracy["CBOW mean"] - accuracy["skip-gram mean"]) < 0.02
    assert accuracy["SSWE mean"] > accuracy["CBOW mean"] + 0.015
    assert abs(accuracy["SSWE mean"] - accuracy["tf-idf"]) < 0.015


def the_first_dimension_is_not_the_whole_gain(first_only, right):
    assert 0.82 < first_only.mean() < 0.86
    assert first_only.mean() < right["SSWE mean"].mean() - 0.03


def a_mean_loses_order_and_negation(average, vectors, weights):
    texts = ["the film was good", "the film was not good", "i loved this movie"]
    good, denial, paraphrase = average(wl.Corpus.from_texts(texts), vectors, weights)
    assert good @ denial > good @ paraphrase + 0.1


def bigrams_win(best, bigram_counts, right, gains):
    weight = dict(zip(bigram_counts.words, best, strict=True))
    assert weight["not_good"] < 0 < weight["good"] and weight["bad"] < 0 < weight["not_bad"]
    assert 0.9 < right["tf-idf with bigrams"].mean() < 0.915
    assert gains.low["tf-idf with bigrams"] > 0
    assert weight["not_bad"] < -weight["bad"] / 5


def bigrams_only_partly_mend_negation(scores, learned, word_counts):
    assert dict(zip(word_counts.words, learned["tf-idf"], strict=True))["not"] < 0
    good, not_good, bad, not_bad, twist = scores["tf-idf"]
    assert not_bad < bad < -1 < not_good < 0 < good and twist < 0
    good, not_good, bad, not_bad, twist = scores["with bigrams"]
    assert not_good < -2 and bad < not_bad < 0 < good and twist < 0


def sswe_learns_only_its_task(rivals, first, plain, special):
    assert "redeeming" in first.nsmallest(20).index
    assert abs((special - plain).score) < 0.025
    assert wl.scoreboard(rivals, "men", baseline="CBOW").high.iloc[0] < 0
