"""What lesson 09's prose says about its figures and its uncompared output."""

import numpy as np


def only_an_open_forget_gate_learns_to_remember(runs):
    assert runs["forget bias 3"][400:].mean() > 0.95
    assert abs(runs["forget bias 0"][-200:].mean() - 0.5) < 0.03


def each_rung_is_better(ladder):
    values = np.array(list(ladder.values()))
    assert len(values) == 4 and (values[1:] < 0.95 * values[:-1]).all()


def elmo_is_a_third_below_kneser_ney(full):
    assert max(full["ELMo, forward"], full["ELMo, backward"]) < full["bigram"] * 2 / 3


def the_collections_without_full_stops_would_not_save_the_bigram(
    wl, sentences, model, held_out, full
):
    others = [
        wl.datasets.newsgroups("train"),
        wl.datasets.newsgroups("extra"),
        wl.datasets.reuters(),
    ]
    documents = [*sentences, *(wl.tokenize(text) for table in others for text in table.text)]
    known = set(model.words)
    same_words = wl.Corpus.from_tokens(
        [w if w in known else "<unknown>" for w in d] for d in documents
    )
    bigram = wl.ngram_model(same_words)
    assert set(bigram.words) == known
    assert full["ELMo, forward"] < 0.8 * bigram.perplexity(held_out)


def the_loss_is_still_falling(model):
    assert (np.diff(model.losses.reshape(5, 10).mean(axis=1)) < -0.02).all()


def next_words_make_sense(model):
    assert model.next_words("the president of the united").index[0] == "states"
    assert model.next_words("war ii", direction="backward").index[0] == "world"


def made_up_words_find_their_kind(model):
    for word, fits in [
        ("blorfingly", lambda w: w.endswith("ly")),
        ("snarfed", lambda w: w.endswith("ed")),
        ("glimptions", lambda w: w.endswith("s")),
        ("1887654", lambda w: w[0].isdigit()),
    ]:
        assert (
            sum(map(fits, model.vectors.most_similar(model.embed(word)[0, 0, :96], 10).index)) >= 6
        )


def river_banks_find_river_banks(wl, model, uses):
    found, positions = uses("bank")
    space = wl.Vectors(map(str, range(len(found))), model.embed_at(found, positions)[2])
    water = np.array([bool({"river", "creek", "stream"} & set(sentence)) for sentence in found])
    shares = [
        water[space.most_similar(model.embed(query)[2, at], 10).index.astype(int)].mean()
        for query, at in [
            ("they walked along the left bank of the river", 5),
            ("she borrowed money from the bank last year", 5),
        ]
    ]
    assert shares[0] >= 0.5 and shares[1] <= 0.2


def elmo_wins_on_part_of_speech(wl, tagging, at_word, by_spelling):
    assert (tagging["ELMo layer 0"] - tagging["static vector"]).interval[0] > 0.02
    for name in ["ELMo layer 1", "ELMo layer 2", "ELMo, learned mix"]:
        assert 0.885 < tagging[name].score < 0.925
        assert (tagging[name] - tagging["both, side by side"]).interval[0] > 0.1
    mix = tagging["ELMo, learned mix"].classifier.weights
    assert mix[0] < 0.15 and mix[2] > 0.5
    assert wl.probe(at_word, by_spelling, label="ends_in_e").classifier.weights.argmax() == 0


def the_gain_on_senses_is_mostly_grammar(senses, within):
    assert senses["static vector"].score == senses["ELMo layer 0"].score == 0.5
    assert max(senses, key=lambda name: senses[name].score) == "ELMo layer 2, the gap"
    for name, low, high in [
        ("ELMo layer 1", -0.025, 0.02),
        ("ELMo layer 2", -0.01, 0.032),
        ("ELMo layer 2, the gap", 0.008, 0.05),
    ]:
        overall = senses[name] - senses["context average"]
        gain = within[name] - within["context average"]
        assert overall.interval[0] > 0 and low < gain.score < min(high, 0.6 * overall.score)
