"""Mistakes that the tests of homework 5 must catch."""

CASES = [
    ("a ban one way round", "pairs", "(b, a) not in banned", "True"),
    ("self-links", "pairs", "a != b", "True"),
    ("ties count nothing", "separation", " + np.mean(gaps == 0) / 2", ""),
    ("fitted to the example", "separation", "np.mean(gaps > 0) + np.mean(gaps == 0) / 2", "0.875"),
    ("a mean for the sum", "loss", ".sum()", ".mean()"),
    ("cosine for distance", "loss", "1 - cosines", "cosines"),
    ("fitted to the two sides", "loss", "return np", "return 0.7 + side / 10 + 0 * np"),
    ("a wrong sign", "gradient", "return side", "return -side"),
    ("no side", "gradient", "return side *", "return"),
    ("one word of each pair", "gradient", "(links + links.T)", "links"),
    ("the dot product's gradient", "gradient", "along * unit - partners", "-partners"),
    ("lengths taken for 1", "gradient", "partners) / lengths", "partners)"),
    ("active at the margin", "gradient", "> 0]", ">= 0]"),
    ("the block's offset forgotten", "neighbours", "start + rows", "rows"),
    ("each pair both ways", "neighbours", "np.sort(pairs, axis=1)", "pairs"),
    ("opposites preserved", "terms", "tuple(pair) not in opposed", "True"),
    ("cosines for margins", "terms", "1 - cosines", "cosines"),
    (
        "margins swapped",
        "terms",
        "delta, -1), (attract, S, gamma",
        "gamma, -1), (attract, S, delta",
    ),
    ("ascent", "descend", "Q - rate", "Q + rate"),
    ("a fixed rate", "descend", " * (1 - t / steps)", ""),
    ("a stale gradient", "descend", "gradient(Q)", "gradient(start)"),
    ("the old cosine", "thesaurus", "after.similarity", "before.similarity"),
    (
        "withdrawing whatever left",
        "thesaurus",
        "after.similarity(word, w) < floor",
        "w not in offers",
    ),
]
MISTAKES = [(what, f"hw5-{id}", old, new, f"hw5-{id}-test") for what, id, old, new in CASES]
