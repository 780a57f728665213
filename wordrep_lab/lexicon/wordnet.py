"""Looking up words and synsets in WordNet 3.0, and comparing them."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property

import numpy as np
from scipy import sparse

from wordrep_lab.lexicon.database import FILE_OF_POS, RELATIONS
from wordrep_lab.lexicon.hierarchy import MEASURES, Hierarchy, Senses, information_content
from wordrep_lab.runtime.files import unpack
from wordrep_lab.runtime.options import as_list, require_one_of
from wordrep_lab.text.corpus import Corpus, require_corpus
from wordrep_lab.text.vocabulary import UnknownWordError
from wordrep_lab.vectors.vectors import Vectors

PUBLISHED_COUNTS = ["brown", "bnc", "semcor", "shaks", "treebank"]

# Endings to try taking off, and what to put in their place: the rules of WordNet's morphy(7).
_ENDINGS = {
    "n": "s: ses:s ves:f xes:x zes:z ches:ch shes:sh men:man ies:y",
    "v": "s: ies:y es:e es: ed:e ed: ing:e ing:",
    "a": "er: est: er:e est:e",
    "r": "",
}
_RULES = {pos: [rule.split(":") for rule in rules.split()] for pos, rules in _ENDINGS.items()}
_SYNSET_NAME = re.compile(r"(.+)\.([nvasr])\.(\d+)")


@dataclass(frozen=True, repr=False)
class Synset:
    """One meaning, with the lemmas that express it and its links to other synsets."""

    name: str
    number: int = field(compare=False)
    _wordnet: "WordNet" = field(compare=False)

    @property
    def pos(self) -> str:
        """One of "n" (noun), "v" (verb), "a" (adjective, satellites included) and "r" (adverb)."""
        return self.name[-4].replace("s", "a")

    @property
    def lemmas(self) -> list[str]:
        """The words that have this meaning, with underscores for spaces."""
        return self._wordnet._lemmas[self.number].split()

    @property
    def gloss(self) -> str:
        """The definition and the examples, as the database has them."""
        return self._wordnet.glosses[self.number]

    @property
    def definition(self) -> str:
        """The gloss, without its example sentences."""
        gloss = self.gloss
        if gloss.count('"') % 2:
            # A quotation mark is missing, so the first one may open an example or close it. Either
            # way, the examples start at the last semicolon before it, if there is one.
            gloss = gloss.partition('"')[0].rsplit(";", 1)[0]
        return re.sub(r'"[^"]*"', "", gloss).strip("; ")

    @property
    def examples(self) -> list[str]:
        """The example sentences."""
        return re.findall(r'"([^"]*)"', self.gloss)

    def related(self, relation: str) -> list["Synset"]:
        """Follow "hypernyms", "hyponyms", "meronyms", "holonyms", "antonyms" or "similar"."""
        require_one_of(RELATIONS, relation=relation)
        return self._wordnet._numbered(self._wordnet._targets(self.number, relation))

    @property
    def ancestors(self) -> list["Synset"]:
        """This synset and everything above it, each once, nearest first."""
        links = self._wordnet._hierarchy.ancestors(self.number)
        return self._wordnet._numbered(sorted(links, key=links.__getitem__))

    def __repr__(self) -> str:
        return self.name


@dataclass(frozen=True, eq=False, repr=False)
class InformationContent:
    """-ln P(concept) for every noun and verb synset. Index it with a Synset or its name."""

    source: str
    values: list[float]
    _wordnet: "WordNet"

    def __getitem__(self, synset: Synset | str) -> float:
        found = self._wordnet.synset(synset)
        if found.pos not in "nv":
            raise ValueError(f"{found} has no information content: only nouns and verbs do.")
        return self.values[found.number]

    def __repr__(self) -> str:
        return f"InformationContent({self.source})"


class WordNet:
    """WordNet 3.0. Get it from `wl.datasets.wordnet()`.

    Names follow NLTK's: "dog.n.01" is the first noun sense of "dog".
    """

    def __init__(self, tables: Mapping[str, np.ndarray]):
        self._tables = tables
        self._names: list[str] = unpack(tables["names"])
        entries = unpack(tables["entries"])
        self._entry_numbers = dict(zip(entries, range(len(entries)), strict=True))
        self._exceptions = unpack(tables["exceptions"])
        self._hierarchy = Hierarchy(lambda synset: self._targets(synset, "hypernyms"), self._names)
        self._senses = cache(self._look_up)
        self._published = cache(lambda name: self._information(name, tables[f"ic-{name}.dat"]))

    @cached_property
    def _lemmas(self) -> list[str]:
        """Each synset's lemmas, separated by spaces."""
        return unpack(self._tables["lemmas"])

    @cached_property
    def glosses(self) -> list[str]:
        """Each synset's definition and examples, as in the database."""
        return unpack(self._tables["glosses"])

    @cached_property
    def usual_senses(self) -> dict[str, Synset]:
        """For each word that nearly always has one sense in sense-tagged text, that sense."""
        usual = unpack(self._tables["usual_senses"])
        return dict(zip(usual, self._numbered(usual.values()), strict=True))

    def _numbered(self, numbers: Iterable[int]) -> list[Synset]:
        """Return the synsets with these numbers."""
        return [Synset(self._names[number], number, self) for number in numbers]

    def _targets(self, synset: int, relation: str) -> Senses:
        """Return the numbers of the synsets that a relation leads to."""
        slot = synset * len(RELATIONS) + RELATIONS.index(relation)
        starts = self._tables["pointer_starts"]
        return tuple(self._tables["pointer_targets"][starts[slot] : starts[slot + 1]].tolist())

    def _entry(self, lemma: str, pos: str) -> list[int]:
        if (entry := self._entry_numbers.get(f"{lemma}.{pos}")) is None:
            return []
        starts = self._tables["entry_starts"]
        return self._tables["entry_synsets"][starts[entry] : starts[entry + 1]].tolist()

    def _look_up(self, term: Synset | str, pos: str) -> Senses:
        if not isinstance(term, Synset | str):
            raise ValueError(f"Expected a word, a synset or a synset's name, not {term!r}.")
        if isinstance(term, Synset) or _SYNSET_NAME.fullmatch(term):
            synset = self.synset(term)
            return (synset.number,) if synset.pos == pos else ()
        forms = self.base_forms(term, pos)
        return tuple(dict.fromkeys(sense for form in forms for sense in self._entry(form, pos)))

    def base_forms(self, word: str, pos: str) -> list[str]:
        """Return the word, and whatever it might be an inflection of. Not all need be words."""
        word = word.lower().replace(" ", "_")
        bases = self._exceptions.get(f"{word}.{pos}") or [
            word.removesuffix(ending) + stem
            for ending, stem in _RULES[pos]
            if word.endswith(ending)
        ]
        return [word, *bases]

    def _unknown(self, word: object, reason: str) -> UnknownWordError:
        return UnknownWordError(word, dict.fromkeys(e[:-2] for e in self._entry_numbers), reason)

    def synset(self, name: Synset | str) -> Synset:
        """Return the synset with a name such as "dog.n.01"."""
        if isinstance(name, Synset):
            return name
        if not (parts := _SYNSET_NAME.fullmatch(name.lower())):
            raise ValueError(f"{name!r} is not a name like 'dog.n.01'. For a word, use synsets().")
        senses = self._entry(parts[1], parts[2])
        if not 1 <= int(parts[3]) <= len(senses):
            raise UnknownWordError(name, self._names, "is not a synset of WordNet")
        return self._numbered([senses[int(parts[3]) - 1]])[0]

    def synsets(self, word: str, pos: str | None = None) -> list[Synset]:
        """Return a word's senses, commonest first in each part of speech; none if it is unknown.

        Inflected forms are found too: "mice" gives the senses of "mouse".
        """
        require_one_of([None, *FILE_OF_POS], pos=pos)
        return self._numbered(s for part in pos or FILE_OF_POS for s in self._senses(word, part))

    def all_synsets(self, pos: str | None = None) -> list[Synset]:
        """Return every synset, or those of one part of speech."""
        require_one_of([None, *FILE_OF_POS], pos=pos)
        return [s for s in self._numbered(range(len(self._names))) if pos in (None, s.pos)]

    def information_content(self, source: str | Corpus = "brown") -> InformationContent:
        """Read information content from one of Pedersen's files, or count it from a corpus.

        The files are "brown", "bnc", "semcor", "shaks" and "treebank". In a corpus, each word's
        count is shared equally among its noun senses, and again among its verb senses.
        """
        if isinstance(source, str):
            require_one_of(PUBLISHED_COUNTS, source=source)
            return self._published(source)
        require_corpus(source)
        counts = [0.0] * len(self._names)
        for word, count in zip(source.vocabulary, source.vocabulary.counts.tolist(), strict=True):
            for senses in (self._senses(word, "n"), self._senses(word, "v")):
                for sense in senses:
                    for ancestor in self._hierarchy.ancestors(sense):
                        counts[ancestor] += count / len(senses)
        if not any(counts):
            raise ValueError("No word of this corpus is a noun or a verb in WordNet.")
        return self._information(f"counted from {len(source.ids):,} tokens", np.array(counts))

    def _information(self, source: str, counts: np.ndarray) -> InformationContent:
        pos = np.frombuffer("".join([name[-4] for name in self._names]).encode("utf-32-le"), "<U1")
        links = np.diff(self._tables["pointer_starts"]).reshape(-1, len(RELATIONS))
        is_root = links[:, RELATIONS.index("hypernyms")] == 0
        return InformationContent(source, information_content(counts, pos, is_root), self)

    def measure(
        self,
        measure: str = "resnik",
        *,
        ic: InformationContent | str = "brown",
        pos: str | None = None,
    ) -> "WordNetMeasure":
        """Return one similarity measure, in a form that `wl.evaluate_similarity` can score.

        Parameters
        ----------
        measure : {"path", "leacock_chodorow", "wu_palmer", "resnik", "lin", "jiang_conrath"}
        ic : InformationContent, or the name of a published file
            Used by the last three measures.
        pos : {"n", "v"}, optional
            Consider only noun senses, or only verb senses. By default both are.
        """
        require_one_of(MEASURES, measure=measure)
        require_one_of([None, "n", "v"], pos=pos)
        content = ic if isinstance(ic, InformationContent) else self.information_content(ic)
        return WordNetMeasure(self, measure, content, pos or "nv")

    def similarity(
        self,
        first: Synset | str,
        second: Synset | str,
        *,
        measure: str = "resnik",
        ic: InformationContent | str = "brown",
        pos: str | None = None,
    ) -> float:
        """Compare two synsets, or two words by their most similar senses. See `measure`.

        A noun and a verb share no ancestor, and score 0 on every measure.
        """
        return self.measure(measure, ic=ic, pos=pos).similarity(first, second)

    def hypernym_vectors(self, terms: Iterable[str]) -> Vectors:
        """Return vectors with +1 at each direct hypernym and -1 at each direct hyponym.

        A word has the links of all its noun and verb senses. There is a column for every synset.
        """
        names = as_list(terms)
        matrix = sparse.dok_array((len(names), len(self._names)), dtype=np.float32)
        for row, term in enumerate(names):
            if not (senses := self._senses(term, "n") + self._senses(term, "v")):
                raise self._unknown(term, "is not a noun or a verb in WordNet")
            for relation, value in [("hyponyms", -1), ("hypernyms", 1)]:
                for target in (t for sense in senses for t in self._targets(sense, relation)):
                    matrix[row, target] = value
        return Vectors(names, matrix, self._names)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and any(self._senses(word, pos) for pos in FILE_OF_POS)

    def __repr__(self) -> str:
        return f"WordNet(3.0: {len(self._names):,} synsets)"


@dataclass(frozen=True, eq=False, repr=False)
class WordNetMeasure:
    """One of WordNet's similarity measures, with its options fixed."""

    wordnet: WordNet
    name: str
    ic: InformationContent
    parts_of_speech: str

    def similarity(self, first: Synset | str, second: Synset | str) -> float:
        """Return the score of the two terms' most similar senses."""
        wordnet, score = self.wordnet, MEASURES[self.name]
        for term in (first, second):
            if term not in self:
                kinds = " or ".join(FILE_OF_POS[pos] for pos in self.parts_of_speech)
                raise wordnet._unknown(term, f"has no {kinds} sense in WordNet to compare")
        best = 0.0
        for pos in self.parts_of_speech:
            if (a := wordnet._senses(first, pos)) and (b := wordnet._senses(second, pos)):
                best = max(best, score(wordnet._hierarchy, a, b, self.ic.values))
        return best

    def similarities(self, firsts: Iterable[str], seconds: Iterable[str]) -> np.ndarray:
        """Return the score of each pair."""
        return np.array([self.similarity(a, b) for a, b in zip(firsts, seconds, strict=True)])

    def __contains__(self, term: object) -> bool:
        return any(self.wordnet._senses(term, pos) for pos in self.parts_of_speech)

    def __repr__(self) -> str:
        return f"WordNetMeasure({self.name})"
