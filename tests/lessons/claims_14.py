"""What lesson 14 says about output that varies between machines."""

from pathlib import Path
from tempfile import TemporaryDirectory


def the_lists_turn_from_subjects_to_slots(vectors):
    def near(name, word):
        return set(vectors[name].most_similar(word, 8).index)

    assert near("window 15", "driving") & {"car", "driver"}
    assert near("window 15", "military") & {"forces", "army", "servicemen"}
    assert "naval" in near("positions", "military")
    assert sum(word.endswith("ing") for word in near("positions", "driving")) >= 6


def grammar_is_next_door_and_order_keeps_it(by_distance, by_window):
    lead = by_distance.PPMI - by_distance.chance
    assert lead[1] > 0.4 and lead[:4].is_monotonic_decreasing and lead.loc[4:].max() < 0.1
    mistakes = 1 - by_window
    assert 0.45 < mistakes["side by side"][1] / mistakes["added"][1] < 0.55
    assert by_window["side by side"].min() > 0.88 and by_window["added"][3] < 0.72


def sides_lie_between_the_two_curves(X, agreement, ppmi_vectors, by_window, sparse):
    sided = sparse.hstack([X[-1] + X[-2] + X[-3], X[1] + X[2] + X[3]])
    assert by_window["added"][3] < agreement(ppmi_vectors(sided)) < by_window["side by side"][3]


def the_little_words_give_most_and_order_halves_the_rest(scores):
    names = ["window 15", "window 2", "window 2, all words", "positions"]
    wide, thinned, unthinned, ordered = 1 - scores[names]
    assert wide > thinned and thinned - unthinned > unthinned - ordered
    assert 0.35 < ordered / unthinned < 0.65 and ordered < 0.07


def slots_find_their_parts_of_speech(W, C, wordnet):
    for slot, part in [("very@-1", "a"), ("to@-1", "v"), ("ago@+1", "n")]:
        best = [W.words[row] for row in (W.matrix @ C[slot]).argsort()[-6:]]
        assert sum(any(s.pos == part for s in wordnet.synsets(word)) for word in best) >= 5


def wide_contexts_hold_more_topic(gains):
    for name in ["window 2", "positions"]:
        assert gains.high["men", name] < 0
        assert gains.difference["wordsim353", name] < -0.04
        assert gains.high["simlex999", name] > 0


def the_window_finds_the_place_and_the_parse_the_role(nearest):
    window, positions, parse = nearest.values()
    assert window.index[0] == "nurses"
    assert len({"hospital", "drugs", "beds"} & set(window.index)) >= 2
    assert not {"farmers", "shepherds", "tractors", "fences"} & set(window.index)
    assert positions.min() > 0.95
    assert set(parse.index[:3]) == {"nurses", "farmers", "shepherds"} and parse.iloc[3] < 0.8


def the_contest_runs_on_a_readers_treebank(contest, corpus, wl):
    # Each word depends on the one before: no real parse, but the same path through the code.
    line = "{}\t{}\t_\t_\t_\t_\t{}\tnext\t_\t_\n".format
    sentences = corpus.select(slice(5000))
    text = "\n".join("".join(line(i + 1, w, i) for i, w in enumerate(s)) for s in sentences)
    with TemporaryDirectory() as folder:
        Path(folder, "chain.conllu").write_text(text, encoding="utf-8")
        found = contest(wl.Treebank.from_files(folder), "film", epochs=10)
    assert [len(words) for words in found.values()] == [5, 5, 5]


def browns_classes_come_close_to_positions(scores, brown):
    assert len(brown.paths) == 10_000
    assert 0 < scores["positions"] - scores["Brown"] < 0.06


def the_branch_holds_adjectives(brown):
    paths = brown.paths[["military", "few", "little", "good", "bad"]]
    assert paths.str[:4].nunique() == 1
    assert paths["few"][:-1] == paths["little"][:-1] and paths["good"][:-1] == paths["bad"][:-1]


def all_prefer_the_real_object(preferences):
    assert all(0.58 < score.score < 0.75 for score in preferences.values())
    assert (preferences["positions"] - preferences["window 15"]).interval[0] < 0


def opposites_stay_close(vectors):
    for name in ["window 15", "positions"]:
        assert "bad" in vectors[name].most_similar("good", 8).index
    assert "south" in vectors["positions"].most_similar("north", 3).index
