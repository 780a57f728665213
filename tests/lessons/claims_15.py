"""What lesson 15 says about output that varies between machines."""

import numpy as np

import wordrep_lab as wl


def the_widest_direction_is_style(sigma, along):
    assert sigma[0] > 3 * np.median(sigma)
    chat, formal = along[["really", "anyway"]], along[["december", "international"]]
    assert (np.outer(chat, formal) < 0).all()
    assert min(*chat.abs(), *formal.abs()) > along.abs().quantile(0.9)


def the_hidden_senses_come_back(four, white, centres, choose, texts):
    assert np.allclose(white.matrix, four.contexts.matrix, atol=1e-3)
    for text, clues in zip(texts, [{"baseball"}, {"dos"}, {"vampire", "creature"}], strict=True):
        chosen = centres[choose(centres, text.split()).argmax()]
        assert clues & set(white.most_similar(chosen, 10).index)


def without_whitening_each_word_has_a_chatty_cluster(corpus, plain, uses, cluster):
    for word in ["bat", "mouse", "plant"]:
        centres, _ = cluster(uses(word, plain), 4, seed=[0, corpus.vocabulary[word]])
        near = {w for centre in centres for w in plain.most_similar(centre, 5).index}
        assert near & {"just", "anyway", "really", "you"}


def planted_senses_are_found_and_whitening_helps(planted, pairs, corpus):
    assert min(map(corpus.vocabulary.count, pairs.ravel())) >= 200
    assert 0.77 < planted.white.mean() < 0.87
    assert wl.mean_intervals(planted).low["gain"] > 0.03


def the_files_are_learned_by_a_wrong_sense(learned, white, wordnet):
    near = [set(white.most_similar(sense, 8).index) for sense in learned]
    meanings = dict(zip((s.definition for s in wordnet.synsets("bat")), near, strict=True))
    assert meanings["use a bat"] & {"windows", "dos"}
    assert "baseball" in meanings["a club used for hitting a ball in various games"]


def topics_part_the_files_from_the_game(by_topic, tags, white):
    near = [
        set(white.most_similar(by_topic[k], 20).index) for k in np.argsort(-np.bincount(tags))[:4]
    ]
    for clues in [{"windows", "dos"}, {"fielder", "baseball", "ball", "hitter", "boggs"}]:
        assert any(clues & words for words in near)


def prototypes_do_not_help_on_rated_pairs(board):
    for test in ["wordsim353", "simlex999"]:
        assert abs(board.difference[test, "AvgSim"]) < 0.05
        assert board.low[test, "MaxSim"] < 0 < board.difference[test, "skip-gram"]
    assert board.difference["simlex999", "MaxSim"] < -0.03


def definitions_find_the_game_and_the_animal(look_up, texts):
    assert "ball" in look_up("bat", texts[0].split()).definition  # or "baseball"
    assert look_up("bat", texts[2].split()).name == "bat.n.01"


def definitions_beat_guessing_and_text_adds_nothing(accuracy):
    means = accuracy["mean"]
    assert means["a random sense"] < 0.2
    assert means["WordNet's first sense"] < 0.22
    assert 0.29 < means["our look-up"] < 0.335
    assert abs(means["the package, trained"] - means["our look-up"]) < 0.02


def the_package_scores_the_same_untrained(third, skipgram, wordnet, examples, accuracy):
    model = wl.sense_vectors(third, skipgram, wordnet, epochs=0)
    names = [model.disambiguate(e.word, e.sentence).idxmax() for e in examples.itertuples()]
    right = (examples.word + "#" + examples.synset).eq(names).groupby(examples.word).mean()
    assert abs(right.mean() - accuracy["mean"]["the package, trained"]) < 0.015


def every_list_loses_to_the_bare_context(auc, gains, bare):
    assert 0.595 < bare.score < 0.625
    assert min(score.score for score in auc.values()) > 0.51
    assert gains.low["ELMo"] > 0 > gains.score.drop("ELMo").max() + 0.01
    assert (auc["dictionary, AvgSimC"] - auc["random groups, AvgSimC"]).score > 0.015
    for name in ["clusters", "dictionary", "topics"]:
        assert (auc[f"{name}, AvgSimC"] - auc["random groups, AvgSimC"]).score < 0.05
        assert (auc[f"{name}, AvgSimC"] - auc[f"{name}, MaxSimC"]).interval[0] > 0


def a_topic_foresees_its_articles_words(bits, single):
    own, other = bits.mean()
    assert 0.5 < own < 0.8 and other < 0
    assert {"poems", "chinese", "life"} <= set(single.keywords().to_numpy().ravel())
