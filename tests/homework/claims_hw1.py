"""What homework 1's prose and model answers say about its results."""


def the_customary_bm25_wins_and_repeats_hurt_without_lengths(says, M, k1, b, bm25_table):
    says("Only one cell in <> is", M.shape[0] * M.shape[1] / M.nnz, within=5)
    says("the customary setting, $k_1 = <>$ and $b = <>$", k1, b)
    assert bm25_table.xs(0, axis=1, level="b").loc["mean"].idxmax() == 0


def feedback_helps_one_reader_and_hurts_the_other(rocchio_table, bm25_table):
    assert rocchio_table.loc["subject"].is_monotonic_increasing
    assert rocchio_table.loc["known item"].is_monotonic_decreasing
    assert rocchio_table.loc["mean"].max() < bm25_table.loc["mean"].max()


def lsa_loses_known_items_and_more_so_at_a_small_k(says, lsa_table, bm25_table):
    known = lsa_table.loc["known item"]
    assert known.max() < bm25_table.loc["known item"].max() / 2
    assert known.groupby("k").mean().is_monotonic_increasing
    best = lsa_table.loc["subject"].idxmax()
    says("They would choose $k = <>$", best[0])
    says("scores <> on subjects and only <> on", *lsa_table[best].iloc[:2], within=0.005)


def question_c_quotes_the_report(says, report):
    subject, known = report.loc["subject"], report.loc["known item"]
    columns = ["gain over BM25", "high", "low"]
    says(
        "is <> behind on subjects (interval <> to <>)",
        *-subject.loc["tf-idf", columns],
        within=0.002,
    )
    says("is <> behind on known items (<> to <>)", *-known.loc["tf-idf", columns], within=0.002)
    says("BM25 scores <> on subjects and <> on", *report.score.xs("BM25", level=1), within=0.002)
    gain, loss = subject["gain over BM25"], -known["gain over BM25"]
    says(
        "Rocchio gains <> on the first and loses <>", gain["Rocchio"], loss["Rocchio"], within=0.002
    )
    says("LSA gains <> and loses <>", gain["LSA"], loss["LSA"], within=0.005)
    says("Fusion gains <> and loses <>", gain["fusion"], loss["fusion"], within=0.005)
    others = ["Rocchio", "LSA", "fusion"]
    assert (subject.low[others] > 0).all() and (known.high[others] < 0).all()
    assert gain["fusion"] > gain["LSA"] / 3


def running_out_of_space_finds_outer_space(says, search, shift):
    found = search("running out of space")
    assert found.group.iloc[:3].str.startswith("comp.").all()
    assert list(found.group.iloc[3:]) == ["sci.space", "sci.space"]
    places = found[["BM25", "Rocchio", "LSA"]].to_numpy().tolist()
    assert places[3] == ["-", "-", 1] and places[4][:2] == [4, 5]
    says("with a shift of <> a single first place", shift)
