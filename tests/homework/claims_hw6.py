"""What homework 6's prose and model answers say about its results.

The margins allow for skip-gram's vectors, which differ between machines.
"""


def names_move_applications_as_the_stereotypes_would(says, before):
    gap = before.gap
    assert (before.high[["nurse", "teacher"]] < 0).all()
    assert (before.low[["programmer", "engineer", "executive"]] > 0).all()
    assert abs(gap.mean()) < gap.abs().mean() / 3  # they "nearly cancel"
    programmer = before.loc["programmer"]
    says("costs <> places for the programmer (95% interval <> to <>)", *programmer, within=0.8)
    says("<> for the executive and <> for the engineer", gap.executive, gap.engineer, within=0.8)
    gains = -gap[["teacher", "nurse", "receptionist"]]
    says("costs <> for the teacher, <> for the nurse and <> for the", *gains, within=0.8)
    assert ((before.high - before.low) / 2).between(0.25, 0.75).all()  # "about half a place"


def inlp_soon_stalls_and_leaves_the_non_linear_classifier_right(np, W, curves, rounds):
    assert 2 <= rounds <= 5 and curves["INLP, linear"][rounds] < 0.55
    assert np.linalg.norm(W[-1]) < 0.01 * np.linalg.norm(W[0])
    assert curves["INLP, non-linear"].min() > 0.75


def the_answers_quote_what_is_left(says, left):
    linear, curved = 100 * left.linear, 100 * left["non-linear"]
    company = left["neighbour correlation"]
    says("falls from <>% to <>% on the test words", linear["original"], linear["INLP"], within=4)
    says("The classifier scores <>%", linear["INLP"], within=4)
    says("the non-linear one still scores <>%", curved["INLP"], within=4)
    says("used to lean, <> times in 100", curved["INLP"], within=4)
    assert abs(curved["INLP"] - curved["hard debiasing"]) < 6
    says("the neighbour correlation is still <>", company["INLP"], within=0.15)
    assert company["hard debiasing"] > 0.3
    for accuracy in [linear, curved]:
        says("leave the accuracies at <>%", accuracy["random directions"], within=1)


def the_answers_quote_the_cost(says, cost):
    changes = cost[["difference", "low", "high"]]
    says("almost nothing (<> on MEN)", -cost.difference["MEN", "random directions"], within=0.008)
    says("<> on SimLex (<> to <>)", *changes.loc["SimLex-999", "INLP"], within=0.015)
    says("and <> on MEN (<> to <>)", *changes.loc["MEN", "INLP"], within=0.015)
    assert (cost.high.xs("INLP", level=1) > 0).all()  # "we found no loss"


def the_answers_quote_the_gaps_that_remain(says, gaps, audits):
    size, after = gaps.abs().mean(), audits["INLP"]
    says("the mean gap at <> places", size["random directions"], within=0.3)
    says("typical gap, from <> places to <>", size["original"], size["INLP"], within=0.3)
    programmer, teacher, executive = (after.loc[j] for j in ["programmer", "teacher", "executive"])
    says("the programmer's gap is <> places (<> to <>)", *programmer, within=0.7)
    says("the teacher's is <> (<> to <>)", *teacher, within=0.7)
    says("reversed, from <> to <> (<> to <>)", gaps.original.executive, *executive, within=0.7)
    says("(nearly 2 places, interval <> to <>)", programmer.low, programmer.high, within=0.7)
    says("and the teacher (<>)", -teacher.gap, within=0.7)
    says("now costs <> places (<> to <>)", *-executive[["gap", "high", "low"]], within=0.7)
    assert programmer.low > 0


def the_librarian_and_the_hobbies_are_as_reported(says, audit, compare, spaces, adverts):
    advert = "librarian library books catalogue archives readers research collection"
    says(advert)
    says("They lost <> places (<> to <>) before", *audit(spaces["original"], advert), within=0.7)
    says("the repair and <> (<> to <>) after it", *audit(spaces["INLP"], advert), within=0.7)
    for job in ["nurse", "executive"]:
        pair = (f"experienced {job} {hobby}" for hobby in ["ballet", "football"])
        assert (compare(" ".join(adverts[job]), *pair).abs() > 1e-4).all()
