"""What homework 2's prose and model answers say about its results."""


def lesk_first_draws_level_with_the_first_sense(tune, mark, simple_methods):
    accuracy = {name: mark(tune, scores).mean() for name, scores in simple_methods(tune).items()}
    assert accuracy["+ related"] > accuracy["random"] + 0.03
    assert abs(accuracy["+ related"] - accuracy["first sense"]) < 0.01


def the_sizes_are_as_stated(says, wordnet, test, no_clue):
    says("own words of all <> synsets", len(wordnet.glosses))
    assert 7500 < test.lemma.nunique() < 8000  # "nearly 8,000 lemmas"
    assert 0.22 < no_clue < 0.28  # "a quarter of the questions have none"


def words_with_one_sense_raise_the_baseline_little(says, wl, candidates):
    rows = wl.datasets.sense_examples().query("split == 'test'")
    firsts = [
        candidates(lemma, pos)[0].name for lemma, pos in zip(rows.lemma, rows.pos, strict=True)
    ]
    says("putting them back raises ours only to <>%", 100 * (rows.synset == firsts).mean())


def question_b_quotes_the_gains(says, gains, widths):
    related, idf, prior = gains.iloc[1:4].to_numpy()
    says("Related synsets add <> points (<> to <>)", *related, within=0.05)
    says("idf adds <> (<> to <>)", *idf, within=0.05)
    says("the prior adds most, <> (<> to <>)", *prior, within=0.05)
    own, related, idf, prior = (row for _, row in gains.iloc[4:].iterrows())
    assert own.high < 0 and related.low < 0 < related.high and min(idf.low, prior.low) > 0
    says("cannot be told from it (<> to <>)", related.low, related.high, within=0.05)
    says("with idf (<>) and with the prior (<>)", idf.difference, prior.difference, within=0.01)
    says('"+ idf" is <> points ahead', idf.difference, within=0.01)
    units = ["drawing questions", "drawing lemmas"]
    alone = [widths["accuracy of + prior", unit] for unit in units]
    says("from about <> points to <>", *alone, within=0.1)
    for unit in units:
        says("both widths are about <>", widths["its gain over first sense", unit], within=0.1)


def question_c_quotes_the_imitation(says, skew, imitation, gains):
    first, idf, prior = (100 * imitation[name] for name in ["first sense", "+ idf", "+ prior"])
    behind = first - idf
    says("Our fitted skew is <>", skew)
    says("needs about 1.5 to reach <>%", first[1.5], within=1)
    says("of 1 it is <> points behind (<>% against <>%)", behind[1], idf[1], first[1])
    says("at 2 it is <> behind (<>% against <>%)", behind[2], idf[2], first[2])
    ahead = gains.difference["+ idf  against  first sense"]
    says("flatters it by about <> to <> points", ahead + behind[1], ahead + behind[2], within=0.5)
    assert (prior - first).loc[1:2].between(0, 2).all()


def the_sentences_go_right_and_wrong_as_described(explain, idf, skew, beta):
    def best(text, word):
        table = explain(text, word, "n", idf, skew, beta)
        return table.index[0], table.clues.iloc[0]

    assert best("They fished from the bank of the river.", "bank")[0] == "bank.n.01"
    cursor = "Click the left button of the mouse to move the cursor."
    assert best(cursor, "mouse")[0] == "mouse.n.04"
    assert best("She cashed a cheque at the bank.", "bank") == ("bank.n.03", ["at", "a"])
    for text in ["He plays bass in a jazz band.", "We had grilled bass for dinner."]:
        assert best(text, "bass")[0] == "bass.n.01"  # the lowest part of the musical range
    assert best("The bank lends money to farmers", "bank") == ("bank.n.05", ["farmers", "to"])
    muddy = best("The bank was muddy, so I dropped my money", "bank")
    assert muddy == ("depository_financial_institution.n.01", ["money", "the"])
