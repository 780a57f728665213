import math
import random

import pytest

import wordrep_lab as wl
from benchmarks import nltk_wordnet
from wordrep_lab.lexicon.hierarchy import MEASURES


@pytest.fixture(scope="module")
def wordnet():
    return wl.datasets.wordnet()


@pytest.fixture(scope="module")
def nltk(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wordnet")
    nltk_wordnet.write_database(folder)
    return nltk_wordnet.open_database(folder)


@pytest.mark.parametrize(
    ("first", "second", "measure", "expected"),
    [
        ("dog.n.01", "cat.n.01", "resnik", 7.9117),
        ("dog.n.01", "cat.n.01", "lin", 0.8768),
        ("dog.n.01", "cat.n.01", "path", 0.2),
        ("doctor.n.01", "nurse.n.01", "resnik", 7.9304),
        ("doctor.n.02", "nurse.n.01", "resnik", 2.3335),
        ("entity.n.01", "entity.n.01", "lin", 1),
        ("dog.n.01", "dog.n.01", "jiang_conrath", 1e6),
    ],
)
def test_known_values(wordnet, first, second, measure, expected):
    assert wordnet.similarity(first, second, measure=measure) == pytest.approx(expected, abs=5e-5)


def test_the_ancestors_behind_those_values(wordnet):
    ic = wordnet.information_content()
    assert ic["health_professional.n.01"] == wordnet.similarity("doctor.n.01", "nurse.n.01")
    assert ic["person.n.01"] == wordnet.similarity("doctor.n.02", "nurse.n.01")


def test_resnik_on_rg65(wordnet):
    score = wl.evaluate_similarity(wordnet.measure("resnik", pos="n"), "rg65")
    assert (score.pearson, score.spearman, score.coverage) == pytest.approx(
        (0.833, 0.749, 1), abs=5e-4
    )


@pytest.mark.parametrize("measure", MEASURES)
def test_a_noun_and_a_verb_score_zero_in_both_orders(wordnet, measure):
    assert wordnet.similarity("tree.n.01", "sing.v.01", measure=measure) == 0
    assert wordnet.similarity("sing.v.01", "tree.n.01", measure=measure) == 0


def test_an_unseen_concept_counts_as_the_rarest_seen(wordnet, nltk):
    reader, counts = nltk
    unseen = next(s for s in reader.all_synsets("n") if not counts["n"][s.offset()])
    assert wordnet.information_content()[unseen.name()] == pytest.approx(math.log(counts["n"][0]))


def random_pairs(reader, pos, count):
    """Half the pairs are independent, and half are near relatives, where the hard cases are."""
    rng, synsets = random.Random(0), list(reader.all_synsets(pos))
    for number in range(count):
        first = second = rng.choice(synsets)
        for _ in range(rng.randrange(6)):
            second = rng.choice([*sorted(second.hypernyms() + second.hyponyms()), second])
        yield first, second if number % 2 else rng.choice(synsets)


@pytest.mark.parametrize("pos", "nv")
def test_all_six_measures_agree_with_nltk(wordnet, nltk, pos):
    """docs/wordnet.md lists the differences that this test allows for."""
    (reader, ic), with_ic = nltk, 0
    for a, b in random_pairs(reader, pos, 4000):
        expected = {"path": a.path_similarity(b), "leacock_chodorow": a.lch_similarity(b)}
        expected["wu_palmer"] = max(a.wup_similarity(b), b.wup_similarity(a))
        if all(0 < ic[pos][synset.offset()] < ic[pos][0] for synset in (a, b)):
            with_ic += 1
            expected["resnik"] = a.res_similarity(b, ic)
            expected["lin"] = a.lin_similarity(b, ic)
            expected["jiang_conrath"] = min(a.jcn_similarity(b, ic), 1e6)
        for measure, value in expected.items():
            for pair in [(a.name(), b.name()), (b.name(), a.name())]:
                got = wordnet.similarity(*pair, measure=measure)
                assert math.isclose(got, value, rel_tol=1e-6, abs_tol=1e-9), (pair, measure)
    assert with_ic > 700


def test_names_lemmas_and_inflections_agree_with_nltk(wordnet, nltk):
    reader, _ = nltk
    for theirs in random.Random(0).sample(list(reader.all_synsets("a")), 500):
        ours = wordnet.synset(theirs.name())
        assert (ours.name, ours.lemmas) == (theirs.name(), theirs.lemma_names())
        assert (ours.definition, ours.examples) == (theirs.definition(), theirs.examples())
    for word in [*wl.datasets.rated_pairs("rarewords").word1, "mice", "Geese", "went", "better"]:
        expected = list(dict.fromkeys(synset.name() for synset in reader.synsets(word)))
        assert [synset.name for synset in wordnet.synsets(word)] == expected


@pytest.mark.parametrize(
    ("name", "definition"),
    [
        ("wood-fired.s.01", "fueled by wood"),  # the closing mark is missing
        ("enclose.v.02", "close in"),  # the opening one is
        ("drop.v.06", "utter with seeming casualness"),  # in the second example
        ("toed.a.01", "having a toe or toes of a specified kind; often used in combination"),
        ("post_office.n.01", "a local branch where postal services are available"),  # a stray one
    ],
)
def test_a_missing_quotation_mark_leaves_no_example_in_the_definition(wordnet, name, definition):
    synset = wordnet.synset(name)
    assert synset.gloss.count('"') % 2 and synset.definition == definition


@pytest.mark.parametrize("measure", MEASURES)
def test_words_score_as_their_best_pair_of_senses(wordnet, measure):
    score = wordnet.measure(measure)
    for first, second, _ in wl.datasets.rated_pairs("simlex999")[150::12].to_numpy():
        senses = [[s for s in wordnet.synsets(word) if s in score] for word in (first, second)]
        best = max(score.similarity(a, b) for a in senses[0] for b in senses[1])
        assert score.similarity(first, second) == best


def test_counting_shares_senses_and_counts_each_descendant_once(wordnet):
    # A poodle is an animal by two routes. "nurse" has two noun senses, and one is a caregiver's.
    ic = wordnet.information_content(wl.Corpus.from_texts("poodles poodle granite nurse"))
    assert ic["entity.n.01"] == 0
    assert ic["animal.n.01"] == pytest.approx(-math.log(2 / 4))
    assert ic["health_professional.n.01"] == pytest.approx(-math.log(0.5 / 4))


def test_relations_and_hypernym_vectors(wordnet):
    assert "bumper.n.02" in map(str, wordnet.synset("car.n.01").related("meronyms"))
    assert list(map(str, wordnet.synset("hot.a.01").related("antonyms"))) == ["cold.a.01"]
    row = wordnet.hypernym_vectors(["dog.n.01"]).to_frame().iloc[0]
    assert set(row.index[row == 1]) == {"canine.n.02", "domestic_animal.n.01"}
    assert row["corgi.n.01"] == -1


def test_unknown_terms(wordnet):
    with pytest.raises(KeyError, match="'giraffe'"):
        wordnet.similarity("girafe", "dog")
    with pytest.raises(KeyError, match="no noun or verb sense"):
        wordnet.similarity("happy", "dog")
    with pytest.raises(KeyError, match="not a synset"):
        wordnet.synset("dog.n.99")


def test_derived_tests(wordnet):
    vocabulary = wl.Corpus.from_tokens([wl.datasets.rated_pairs("men").word1]).vocabulary
    questions = wl.datasets.synonym_questions(vocabulary)
    assert len(questions) > 5
    for cue, answer, *decoys in questions.to_numpy():
        synonyms = {lemma for sense in wordnet.synsets(cue) for lemma in sense.lemmas}
        assert answer in synonyms - {cue}
        assert not synonyms & set(decoys)
    labels = wl.datasets.categories(vocabulary, n=99)
    assert (labels["dog"], labels["truck"]) == ("animal", "vehicle")
