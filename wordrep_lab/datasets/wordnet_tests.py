"""The test sets that the course derives from WordNet."""

import zlib
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from itertools import product

import numpy as np
import pandas as pd

from wordrep_lab.datasets.lexicon import wordnet
from wordrep_lab.runtime.options import require_whole
from wordrep_lab.text.tokenizer import tokenize
from wordrep_lab.text.vocabulary import Vocabulary

CATEGORIES = {
    "animal": "animal.n.01",
    "body part": "body_part.n.01",
    "building": "building.n.01",
    "clothing": "clothing.n.01",
    "feeling": "feeling.n.01",
    "food": "food.n.01",
    "illness": "ill_health.n.01",
    "relative": "relative.n.01",
    "time period": "time_period.n.01",
    "vehicle": "vehicle.n.01",
}


def synonym_questions(vocabulary: Vocabulary, *, seed: int = 0) -> pd.DataFrame:
    """Derive a four-choice synonym test from WordNet, in the form of the TOEFL's.

    A cue and its answer are lemmas of one synset, which is the first sense of both in that part
    of speech, and start with different letters, so spelling is no help. The three decoys have
    that part of speech, are about as frequent as the answer, and share no synset with the cue.

    Returns a table with the columns cue, answer, decoy1, decoy2 and decoy3.
    """
    lexicon, rng, questions = wordnet(), np.random.default_rng(seed), []
    for pos in "nvar":
        senses = ((word, lexicon.synsets(word, pos)) for word in vocabulary if _is_plain(word))
        first = {word: found[0] for word, found in senses if found and word in found[0].lemmas}
        words = list(first)  # commonest first
        rank = {word: position for position, word in enumerate(words)}
        for synset in dict.fromkeys(first.values()):
            cue, *others = [word for word in synset.lemmas if first.get(word) == synset]
            answer = next((word for word in others if word[0] != cue[0]), None)
            if answer is None:
                continue
            related = {word for sense in lexicon.synsets(cue) for word in sense.lemmas}
            near = words[max(rank[answer] - 50, 0) : rank[answer] + 50]
            decoys = [word for word in near if word not in related]
            if len(decoys) >= 3:
                chosen = np.argsort(rng.random(len(decoys)))[:3]
                questions.append([cue, answer, *(decoys[i] for i in chosen)])
    return pd.DataFrame(questions, columns=["cue", "answer", "decoy1", "decoy2", "decoy3"])


def categories(vocabulary: Vocabulary, *, n: int = 20) -> pd.Series:
    """Derive words in ten categories from WordNet: a Series of categories, indexed by word.

    A category has the n commonest words whose usual sense falls under it and no other. Words
    with no usual sense are left out, or "murphy" would be a food. So are those that come after
    the second place in their synset, where the slang is.
    """
    require_whole(1, n=n)
    lexicon = wordnet()
    tops = {lexicon.synset(name): label for label, name in CATEGORIES.items()}
    found = {}
    for word in filter(_is_plain, vocabulary):
        if (sense := lexicon.usual_senses.get(word)) and word in sense.lemmas[:2]:
            under = [tops[top] for top in sense.ancestors if top in tops]
            if len(under) == 1:
                found[word] = under[0]
    labels = pd.Series(found, name="category", dtype=object)
    return labels.groupby(labels).head(n).sort_values(kind="stable")


def hypernym_pairs(root: str = "mammal.n.01") -> pd.DataFrame:
    """Return each synset under a root with each of its ancestors: columns `below` and `above`."""
    top = wordnet().synset(root)
    under = {synset: None for synset in wordnet().all_synsets(top.pos) if top in synset.ancestors}
    rows = [(s.name, above.name) for s in under for above in s.ancestors[1:] if above in under]
    return pd.DataFrame(rows, columns=["below", "above"])


def hypernym_words(vocabulary: Iterable[str], *, steps: int = 2) -> pd.DataFrame:
    """Derive pairs of nouns such as (dog, animal): columns `below` and `above`.

    Each word stands for its first sense, of which it must be the first or second lemma, and most
    of its senses must be nouns. `above` is at most `steps` links up.
    """
    require_whole(1, steps=steps)
    lexicon, words_of, rows = wordnet(), defaultdict(list), list[tuple[str, str]]()
    for word in filter(_is_plain, vocabulary):
        nouns = lexicon.synsets(word, "n")
        if nouns and word in nouns[0].lemmas[:2] and 2 * len(nouns) > len(lexicon.synsets(word)):
            words_of[nouns[0]].append(word)
    for synset, words in words_of.items():
        level, above = [synset], dict[str, None]()
        for _ in range(steps):
            level = [parent for own in level for parent in own.related("hypernyms")]
            above |= dict.fromkeys(word for parent in level for word in words_of.get(parent, []))
        rows += product(words, above)
    return pd.DataFrame(rows, columns=["below", "above"])


def sense_examples() -> pd.DataFrame:
    """Derive sense-labelled sentences from WordNet's examples.

    An example is kept if it has three words or more, and exactly one of them is a form of one of
    its synset's lemmas. The columns are `sentence` (a list of words), that word's `position`, the
    `word`, its `lemma`, the `synset`'s name and the part of speech, `pos`. `split` is "tune" for a
    fifth of the lemmas, on which the course's models were chosen, and "test" for the others.
    """
    lexicon, rows = wordnet(), []
    senses_of = cache(lambda word: frozenset(lexicon.synsets(word)))
    for synset in lexicon.all_synsets():
        for sentence in map(tokenize, synset.examples):
            found = [i for i, word in enumerate(sentence) if synset in senses_of(word)]
            if len(found) == 1 and len(sentence) >= 3:
                word, lemmas = sentence[found[0]], [lemma.lower() for lemma in synset.lemmas]
                lemma = next(f for f in lexicon.base_forms(word, synset.pos) if f in lemmas)
                split = "tune" if zlib.crc32(lemma.encode()) % 5 == 0 else "test"
                rows.append((sentence, found[0], word, lemma, synset.name, synset.pos, split))
    columns = ["sentence", "position", "word", "lemma", "synset", "pos", "split"]
    return pd.DataFrame(rows, columns=columns)


def _is_plain(word: str) -> bool:
    return len(word) >= 3 and word.isalpha()
