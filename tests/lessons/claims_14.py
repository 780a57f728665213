"""What lesson 14 says about output that varies between machines."""


def the_lists_turn_from_subjects_to_slots(vectors):
    def near(name, word):
        return set(vectors[name].most_similar(word, 8).index)

    assert near("window 15", "driving") & {"car", "driver"}
    assert near("window 15", "military") & {"forces", "army", "servicemen"}
    assert "naval" in near("positions", "military")
    assert sum(word.endswith("ing") for word in near("positions", "driving")) >= 6


def grammar_is_next_door_and_order_keeps_it(leads, by_window):
    grammar, topic = (leads / leads.loc[1]).loc[4:].to_numpy().T
    assert grammar.max() < 0.2 and (topic > 2 * grammar).all()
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


def positions_offer_more_synonyms(offered, wl):
    assert 2 * offered["window 15"].mean() < offered["positions"].mean() < 0.15
    assert wl.mean_intervals(offered).low["positions less window 15"] > 0
    assert abs(offered["positions"].mean() - offered["window 2, all words"].mean()) < 0.025


def slots_find_their_parts_of_speech(W, C, wordnet):
    for slot, part in [("very@-1", "a"), ("to@-1", "v"), ("ago@+1", "n")]:
        best = [W.words[row] for row in (W.matrix @ C[slot]).argsort()[-6:]]
        assert sum(any(s.pos == part for s in wordnet.synsets(word)) for word in best) >= 5


def wide_contexts_hold_more_topic(gains):
    for name in ["window 2", "positions"]:
        assert gains.high["men", name] < 0
        assert gains.difference["wordsim353", name] < -0.04
        assert gains.high["simlex999", name] > 0


def the_window_finds_the_place_and_the_parse_the_role(cosines, trained):
    window, positions, parse = (row for _, row in cosines.iterrows())
    people = ["nurses", "farmers", "shepherds"]
    assert window[:3].min() > window[3:].max() + 0.3
    assert positions.min() > 0.99
    assert parse[people].min() > 0.99 and parse.drop(people).max() < 0.8
    assert set(trained["dependencies"].most_similar("doctors", 3).index) == set(people)


def browns_classes_come_close_to_positions(scores, brown):
    assert len(brown.paths) == 10_000
    assert 0 < scores["positions"] - scores["Brown"] < 0.06


def the_branch_holds_adjectives(brown):
    paths = brown.paths[["military", "few", "little", "good", "bad"]]
    assert paths.str[:4].nunique() == 1
    assert paths["few"][:-1] == paths["little"][:-1] and paths["good"][:-1] == paths["bad"][:-1]


def the_real_object_wins_two_times_in_three(preference):
    assert 0.6 < preference.score < 0.73


def opposites_stay_close(vectors):
    for name in ["window 15", "positions"]:
        assert "bad" in vectors[name].most_similar("good", 8).index
    assert "south" in vectors["positions"].most_similar("north", 3).index
