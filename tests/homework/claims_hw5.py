"""What homework 5's prose and model answers say about its results.

The margins allow for skip-gram's vectors, which differ between machines.
"""


def the_lexicon_has_the_faults_that_are_named(wl, antonym_lexicon, synonym_lexicon):
    serviceman = wl.datasets.wordnet().synset("serviceman.n.01")
    assert "man" in serviceman.lemmas
    assert "civilian.n.01" in [synset.name for synset in serviceman.related("antonyms")]
    assert "unhappy" in antonym_lexicon["happy"] and "sad" not in antonym_lexicon["happy"]
    assert {"reduction", "fall", "decrease"} <= set(antonym_lexicon["increase"])
    assert not any(antonym_lexicon.get(word) for word in ["summer", "higher", "buying"])
    assert {"firm", "loyal"} <= set(synonym_lexicon["fast"])


def the_sizes_are_as_stated(says, antonyms, neighbours):
    says("each heap has only <> pairs of opposites", len(antonyms["test"]))
    says("the <> in the tuning heap, of the <>", len(antonyms["tune"]), len(antonyms["not test"]))
    says("There will be <> pairs", len(neighbours), within=4000)


def opposites_start_closer_than_synonyms(separation_on, vectors):
    assert separation_on("tune", vectors) < 0.47


def the_rule_excludes_next_to_nothing_and_picks_a_small_gamma(says, sweep, gamma):
    mturk = sweep["MTurk-771"]
    assert mturk["skip-gram"] - mturk.min() < 0.06
    says(r"It picks $\gamma = <>$", gamma, within=0.2)


def question_c_quotes_the_results(says, results, gains):
    simlex, analogies = results["SimLex-999"], 100 * results.analogies
    separation, ours = results["separation, test"], "counter-fitted"
    changes = gains[["difference", "low", "high"]]
    says("SimLex rises from <> to <>", simlex["skip-gram"], simlex[ours], within=0.02)
    change, low, high = changes.loc["simlex999", "skip-gram"]
    says("a gain of <> (<> to <>)", -change, -high, -low, within=0.02)
    says("The lead over retrofitting is <>", simlex[ours] - simlex["retrofitted"], within=0.02)
    for name in ["retrofitted", ours]:
        says("cut the analogies from <>% to <>%", *analogies[["skip-gram", name]], within=3)
    assert results["separation, trained"][ours] > 0.99
    rising = separation[["skip-gram", ours, "retrofitted"]]
    says("rises from <> to <>, well above retrofitting's <>", *rising, within=0.02)
    ablated = separation[["no repel", "no attract"]]
    says("without repelling it is <>, and without attracting <>", *ablated, within=0.02)
    says("better by <> (<> to <>)", *changes.loc["simlex999", "no preserve"], within=0.01)
    _, low, high = changes.loc["separation", "no preserve"]
    says("so is separation (<> to <>)", low, high, within=0.01)
    says("the analogies fall from <>% to <>%", *analogies[[ours, "no preserve"]], within=3)
    assert analogies[ours] > analogies["no preserve"]


def question_d_quotes_the_thesaurus(says, entry, vectors, final, found):
    def offers(word):
        return entry(vectors, final, word, 6, 0.3)[0]

    assert "winter" in offers("summer")[:2] and {"firm", "loyal"} & set(offers("fast"))
    assert "lower" in offers("higher") and "selling" in offers("buying")
    assert sum(word.endswith("day") for word in offers("monday")) >= 3
    assert found["sampled trained"]["counter-fitted"].sum() == 0
    before, after = found["test"][["skip-gram", "counter-fitted"]].sum()
    says("skip-gram's <>, where counter-fitting offers <>", before, after, within=5)
    assert after < before
