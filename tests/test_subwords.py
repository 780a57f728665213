"""fastText, CWE and the character BiLSTM, on languages in which spelling gives the meaning away."""

from itertools import product

import numpy as np
import pytest
from matplotlib import font_manager

import wordrep_lab as wl
from tests.oracles import needs_gensim
from wordrep_lab.models.parts.row_gradients import RowGradient
from wordrep_lab.models.subwords.composer import compose
from wordrep_lab.plots import fonts

STEMS = ["".join(letters) for letters in product("bdklmp", "aeiou", "rst")]
OPTIONS = {"dim": 16, "window": 1, "min_count": 1, "subsample": 0}


def sentences(context_of, repeats=30):
    """Put each word beside its context, in a fixed shuffled order."""
    pairs = list(context_of.items()) * repeats
    return wl.Corpus.from_tokens(pairs[i] for i in np.random.default_rng(0).permutation(len(pairs)))


def predicted(model, word, contexts):
    return contexts[np.argmax(model.context_vectors[contexts] @ model.embed(word)[word])]


@pytest.fixture(scope="module")
def tenses():
    return sentences({s + e: c for s in STEMS[10:] for e, c in [("ed", "then"), ("ing", "now")]})


@needs_gensim
def test_ngrams_are_those_of_gensim():
    from gensim.models.fasttext_inner import compute_ngrams

    for word in ["where", "a", "café", "猫吃"]:
        assert sorted(wl.character_ngrams(word)) == sorted(compute_ngrams(word, 3, 6))


def test_an_unseen_word_gets_the_meaning_of_its_ending(tenses):
    model = wl.fasttext(tenses, **OPTIONS)
    for ending, context in [("ed", "then"), ("ing", "now")]:
        assert {predicted(model, s + ending, ["then", "now"]) for s in STEMS[:10]} == {context}


def test_known_words_keep_their_vectors_and_hopeless_ones_are_named(tenses):
    model = wl.fasttext(tenses, epochs=1, **OPTIONS)
    np.testing.assert_array_equal(model.embed(["now", "bared"])["now"], model.vectors["now"])
    with pytest.raises(KeyError, match="xyz"):
        model.embed(["bared", "xyz"])
    assert model.embed(["bared", "xyz"], strict=False).words == ["bared"]


def test_subwords_beat_skip_gram_on_real_text():
    corpus = wl.datasets.course_corpus(all_words=True).select(slice(5000))
    model, plain = wl.fasttext(corpus, epochs=2), wl.word2vec(corpus, epochs=2).vectors
    rare = wl.scoreboard({"plain": plain, "ours": model.vectors}, "rarewords", baseline="plain")
    assert rare.difference.iloc[0] > 0
    grammar = wl.datasets.analogies("google").query("section.str.startswith('gram')")
    accuracy = [wl.evaluate_analogies(v, grammar).accuracy for v in (plain, model.vectors)]
    assert accuracy[1] > max(5 * accuracy[0], 0.1)


@pytest.mark.parametrize("train", [wl.fasttext, wl.cwe])
def test_threads_change_nothing(train):
    corpus = wl.datasets.course_corpus().select(slice(800))
    one, two = (train(corpus, dim=8, epochs=1, threads=n).vectors.matrix for n in (1, 2))
    np.testing.assert_array_equal(one, two)


OTHERS = [chr(0x4E10 + i) for i in range(40)]


def test_cwe_passes_a_characters_meaning_to_new_words():
    corpus = sentences({o + c: t for o in OTHERS[5:] for c, t in [("车", "路"), ("水", "河")]})
    model = wl.cwe(corpus, **OPTIONS)
    assert [predicted(model, OTHERS[0] + c, ["路", "河"]) for c in "车水"] == ["路", "河"]


def test_only_positions_tell_a_word_from_its_reverse():
    corpus = sentences({"车" + o: "路" for o in OTHERS[5:]} | {o + "车": "河" for o in OTHERS[5:]})
    unseen = ["车" + OTHERS[0], OTHERS[0] + "车"]
    assert wl.cwe(corpus, **OPTIONS).embed(unseen).similarity(*unseen) == pytest.approx(1)
    model = wl.cwe(corpus, method="position", **OPTIONS)
    assert [predicted(model, word, ["路", "河"]) for word in unseen] == ["路", "河"]


def test_clusters_part_a_characters_two_meanings():
    corpus = sentences({o + "行": "路钱"[i % 2] for i, o in enumerate(OTHERS)})
    model = wl.cwe(corpus, method="cluster", epochs=10, **OPTIONS)
    scores = model.pieces[["行:0", "行:1"]] @ model.context_vectors[["路", "钱"]].T
    assert sorted(scores.argmax(axis=1)) == [0, 1]
    assert abs(scores[:, 0] - scores[:, 1]).min() > 1


@pytest.mark.filterwarnings("error")  # Matplotlib warns of each glyph that it cannot draw
def test_chinese_labels_need_no_installed_font(monkeypatch, tmp_path):
    bundled = [f for f in font_manager.fontManager.ttflist if f.name == "DejaVu Sans"]
    monkeypatch.setattr(font_manager.fontManager, "ttflist", bundled)
    fonts._cjk_family.cache_clear()
    fonts._family_for.cache_clear()
    vectors = wl.Vectors(["火车", "汽车", "ねこ", "물"], np.eye(4))
    wl.plots.word_map(vectors, dict.fromkeys(vectors, "词")).savefig(tmp_path / "map.png")
    wl.plots.bars({"火车": 1}, x="次数").savefig(tmp_path / "bars.png")
    fonts._cjk_family.cache_clear()  # the font list is about to be put back
    fonts._family_for.cache_clear()


def test_the_composer_generalises_from_order_and_not_only_from_letters():
    words = [stem + ending for stem in STEMS for ending in ["xy", "yx"]]
    vectors = wl.Vectors(words, np.tile(np.eye(2), (len(STEMS), 1)))
    composer = wl.character_composer(vectors.select(words[20:]), dim=16, epochs=60)
    np.testing.assert_allclose(composer.embed(words[:20]).matrix, vectors.matrix[:20], atol=0.2)


def test_the_composers_gradients_are_numerically_right():
    rng, letters = np.random.default_rng(0), np.array([[1, 1], [2, 3], [3, 3], [1, 1]])
    start = wl.character_composer(wl.Vectors(["ab", "ba"], np.eye(2)), dim=3, epochs=1).weights
    weights, slopes = {k: v.astype(float) for k, v in start.items()}, rng.normal(size=(2, 2))
    for name, gradient in compose(letters, weights)[1](slopes).items():
        change = rng.normal(size=weights[name].shape)
        rows, gradient = gradient if isinstance(gradient, RowGradient) else (..., gradient)
        up, down = (
            np.sum(slopes * compose(letters, weights | {name: weights[name] + h * change})[0])
            for h in (1e-6, -1e-6)
        )
        assert (up - down) / 2e-6 == pytest.approx(np.sum(gradient * change[rows]), abs=1e-6)
