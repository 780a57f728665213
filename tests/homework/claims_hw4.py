"""What homework 4's prose and model answers say about its results.

The margins allow for skip-gram's vectors, which differ between machines.
"""


def learning_the_output_vectors_lowers_the_loss(
    stages, post_losses, X, expected_noise, q, K, PRIOR
):
    some = X[:100]
    noise = expected_noise(some, q, K)
    start, frozen, learned = (
        post_losses(D[:100], C, some, noise, K, PRIOR).mean() for D, C in stages.values()
    )
    assert start > frozen > learned


def newton_arrives_in_eight_steps_and_adagrad_does_not(race):
    above = race - race.min().min()
    assert above.Newton[7] < 1e-8 and above.AdaGrad[8] > 1e-3


def question_c_quotes_the_leads(says, results, table):
    says("PV-DBOW scores <>", results["PV-DBOW, C learned"].mean(), within=0.01)
    for phrase, method in {
        "It leads the plain average by": "plain average",
        "Learning $C$ is worth": "PV-DBOW, C frozen",
        "over the careful average,": "careful average",
        "over tf-idf on all words,": "tf-idf, all words",
    }.items():
        says(phrase + " <> (<> to <>)", *table.loc[method], within=0.01)
    says("tf-idf on the same words by <>", table.lead["tf-idf, 4,000 words"], within=0.01)
    assert (table.low[["plain average", "tf-idf, 4,000 words", "PV-DBOW, C frozen"]] > 0).all()


def question_c_quotes_the_short_queries(
    says, np, held_out, count, precisions, results, draws,
    train, settings, C, D, X, careful, tfidf, all_words,
):  # fmt: skip
    texts = [" ".join(text.split()[:10]) for text in held_out.text]
    short = count(texts)
    scores = {
        "PV-DBOW, C learned": precisions(train(short, C, **settings, learn_words=False)[0], D),
        "careful average": precisions(short @ careful, X @ careful),
        "tf-idf, all words": precisions(tfidf.transform(texts), all_words),
    }
    falls = [results[name].to_numpy() - own for name, own in scores.items()]
    means = map(np.mean, scores.values())
    says("are <> for PV-DBOW, <> for the careful average and <> for", *means, within=0.01)
    says("falls of <>, <> and <>", *map(np.mean, falls), within=0.01)
    for name, other in {"the careful average": falls[1], "tf-idf": falls[2]}.items():
        excess = falls[0] - other
        interval = np.percentile(excess[draws].mean(axis=1), [2.5, 97.5])
        says(f"exceeds {name}'s by <> (<> to <>)", excess.mean(), *interval, within=0.015)
