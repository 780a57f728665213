"""What lesson 17 says about output that varies between machines."""

import numpy as np

import wordrep_lab as wl


def the_toys_root_is_central_and_its_leaves_outermost(points, links, distance):
    assert np.linalg.norm(points["mammal"]) < 0.4
    assert distance(points["dog"], np.zeros(2)) > distance(points["carnivore"], np.zeros(2)) + 1.5
    assert distance(points["dog"], points["bear"]) > distance(points["dog"], points["mammal"])
    for below, above in links:
        assert np.linalg.norm(points[above]) < np.linalg.norm(points[below])


def on_the_disk_the_rodents_are_in_pieces(disk, branch):
    assert disk.norms["mammal.n.01"] < 0.3
    assert disk.norms.median() > 0.9999
    rodents = [disk[kind] for kind, name in branch.items() if name == "rodent"]
    angles = np.sort([np.degrees(np.arctan2(y, x)) for x, y in rodents])
    assert np.sum(np.diff(angles, append=angles[0] + 360) > 30) >= 2


def five_curved_dimensions_are_enough(ball, pairs, inside, curved, flat):
    assert wl.evaluate_hierarchy(ball, pairs).map > 0.95
    assert inside.mean() > 0.995
    assert flat[5].map < 0.35
    assert flat[5].mean_rank > 10 * curved[5].mean_rank
    assert abs(flat[50].map - curved[50].map) < 0.03


def variance_is_frequency_in_disguise(clues):
    assert clues.variance.corr(clues["count"], method="spearman") > 0.85
    assert (clues.loc["food"] > clues.loc["wheat"])[["scatter", "variance"]].all()
    assert (clues.loc["dog"] > clues.loc["animal"])[["count", "variance"]].all()


def the_balanced_test_turns_the_ranking_round(direction):
    share, balanced = direction["all pairs"], direction["balanced pairs"]
    assert 0.55 < share["nearness to the centre"] < share["scatter"] < share["count"]
    assert share["variance"] > 0.65 and balanced["variance"] < 0.56
    assert balanced["count"] == 0.5
    assert balanced[["scatter", "nearness to the centre"]].between(0.55, 0.65).all()


def width_swamps_the_overlap(clouds, animal, dog, dx):
    assert np.round([animal @ dog * dx, animal @ animal * dx], 2).tolist() == [0.16, 0.14]
    overlap, cosine = (wl.evaluate_similarity(model, "men") for model in (clouds, clouds.means))
    assert overlap.spearman + 0.15 < cosine.spearman
    rated = overlap.pairs
    widths = clouds.variances[rated.word1].to_numpy() + clouds.variances[rated.word2].to_numpy()
    assert np.corrcoef(rated.similarity, np.log(widths))[0, 1] < -0.9


def the_matrices_memorise(known, new, train, kinds_of, held):
    unseen, known, new = kinds_of[held.below & held.above], known["mean"], new["mean"]
    assert not {*train.below, *train.above} & {*unseen.below, *unseen.above}
    assert known["30 matrices"] > 1.6 * known["nearest words"]
    assert abs(known["our matrix"] - known["nearest words"]) < 0.07
    assert abs(known["always the same five"] - known["nearest words"]) < 0.03
    assert max(new["our matrix"], new["30 matrices"]) < new["nearest words"]
