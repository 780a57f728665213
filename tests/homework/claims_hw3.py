"""What homework 3's prose and model answers say about its results."""


def the_planted_topics_come_back(gaps, toy_pi, true_pi):
    assert gaps.min(axis=1).max() < 0.1
    assert abs(toy_pi[gaps.argmin(axis=1)] - true_pi).max() < 0.04


def em_is_nearly_flat_after_ten_steps_and_one_start_wins(np, runs):
    curves = np.array([objectives for *_, objectives in runs])
    assert (np.diff(curves) > -1e-3).all()
    assert (curves[:, -1] - curves[:, 9] < 0.05 * (curves[:, -1] - curves[:, 0])).all()
    third, second, first = np.sort(curves[:, -1])
    assert first - second > second - third


def probability_alone_labels_several_topics_with_chatter(labels):
    def chatty(lam):
        chatter = {"people", "just", "like"}
        return sum(len(chatter.intersection(label.split())) >= 2 for label in labels(lam, 4))

    assert chatty(1) >= 3 and chatty(0.5) == 0


def question_b_quotes_the_contradictions(says, sureness, T):
    invented, real, tempered = sureness.to_numpy()
    assert invented[1] == tempered[1] == 0
    says("sure in both halves of <> and never contradicts itself", invented[0], within=5)
    says("contradicts itself in <> of <>,", real[1], real[0], within=5)
    says(", or <>%. Two judgements", 100 * real[1] / real[0], within=0.3)
    says("At $T = <>$ the contradictions are gone", T)
    says("sure in both halves of only <> posts", tempered[0], within=5)


def question_c_quotes_the_report(says, np, scores, resampled):
    unigram, mixture, tempered, lda = scores.values()  # each is (perplexity, NMI)
    low, high = np.percentile(resampled["mixture"] - resampled["LDA"], [2.5, 97.5], axis=0)
    gap, tempered_gap = mixture - lda, tempered - lda
    says("Its perplexity is <> against the mixture's <>", lda[0], mixture[0], within=20)
    says("a difference of <> (interval <> to <>)", gap[0], low[0], high[0], within=20)
    says("the unigram model's <>", unigram[0])
    says("Its NMI is <> against <>", lda[1], mixture[1], within=0.01)
    says("a difference of <> (<> to <>)", -gap[1], -high[1], -low[1], within=0.01)
    says("The gap falls from <> to <>", gap[0], tempered_gap[0], within=20)
    assert 0.2 < 1 - tempered_gap[0] / gap[0] < 0.3  # "about a quarter"
    says("and moves from <> to <>", mixture[1], tempered[1], within=0.001)


def the_post_about_space_lands_in_a_mixed_drawer(filing, drawers, posts):
    sources = posts.group[drawers == filing.index[0]].value_counts()
    assert set(sources.index[:3]) == {"sci.space", "sci.electronics", "rec.motorcycles"}


def repeating_a_post_makes_the_model_sure(says, file_post):
    text = (
        "The goalie saved the game and our team made the playoffs. "
        "Now my hard drive fails to boot, and the disk controller is dead."
    )
    says(text)
    once, repeated = file_post(text), file_post((text + " ") * 10)
    assert "disk" in once.words.iloc[0] and "team" in once.words.iloc[1]
    assert repeated.index[0] == once.index[0]
    says("The disk topic gets <> and a sports topic <>", *once.posterior.iloc[:2], within=0.005)
    says(", or <> and <> when tempered", *once.tempered.iloc[:2], within=0.005)
    says("the disk topic gets <>, and <> when", *repeated.iloc[0, 1:], within=0.005)
