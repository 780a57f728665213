"""Words with a vector each, and the questions that cosine similarity answers."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any, Self

import numpy as np
import pandas as pd
from scipy import sparse

from wordrep_lab.runtime.display import WordTable
from wordrep_lab.runtime.files import PathLike
from wordrep_lab.runtime.hub import download
from wordrep_lab.runtime.options import as_list, require_one_of, require_paired, require_whole
from wordrep_lab.text.vocabulary import WordIndex
from wordrep_lab.vectors import formats, projector
from wordrep_lab.vectors.geometry import ANALOGY_METHODS, blocks, dense, unit_rows
from wordrep_lab.vectors.ranking import largest, ranked_table, ranking

MAX_DENSE_CELLS = 50_000_000  # the most that a sparse matrix is ever expanded to


class Vectors:
    """One row of a float32 matrix, dense or sparse, for each word.

    Parameters
    ----------
    words : distinct strings
    matrix : array or SciPy sparse array, shape (words, dim)
        It is copied, and the copy is read-only. To change vectors, make new ones.
    columns : distinct strings, optional
        What each dimension stands for, when it stands for something (a document, a context).
    """

    def __init__(self, words: Iterable[str], matrix: Any, columns: Iterable[str] | None = None):
        self._name(words, columns)
        self._store(matrix)

    def _name(self, words: Iterable[str], columns: Iterable[str] | None) -> None:
        self.words = _distinct_strings(words, "words")
        self.columns = None if columns is None else _distinct_strings(columns, "columns")
        self.index = WordIndex(self.words)

    def _store(self, matrix: Any, copy: bool | None = True) -> None:
        self.matrix: Any
        if sparse.issparse(matrix):
            self.matrix = sparse.csr_array(matrix, dtype=np.float32, copy=True)
            self.matrix.sum_duplicates()
            self.matrix.eliminate_zeros()
            values = self.matrix.data
        else:
            with np.errstate(over="ignore"):  # reported below
                values = self.matrix = np.array(matrix, dtype=np.float32, order="C", copy=copy)
        shape = self.matrix.shape
        if len(shape) != 2 or shape[0] != len(self.words) or 0 in shape:
            raise ValueError(
                f"The matrix needs one row for each word, and at least one row and column; "
                f"got {len(self.words)} words and a matrix of shape {shape}."
            )
        if self.columns is not None and len(self.columns) != self.dim:
            raise ValueError(f"Got {len(self.columns)} column names for {self.dim} columns.")
        if not np.isfinite([values.min(initial=0), values.max(initial=0)]).all():
            row = np.flatnonzero(~np.isfinite(abs(self.matrix).astype(float).sum(axis=1)))[0]
            raise ValueError(f"The vector of {self.words[row]!r} holds NaN or infinity.")
        values.flags.writeable = False  # or the cached unit rows could go stale

    @classmethod
    def from_frame(cls, table: pd.DataFrame) -> Self:
        """Make vectors from a table with one row for each word."""
        return cls(table.index, table.to_numpy(), map(str, table.columns))

    @classmethod
    def load(
        cls,
        path: PathLike,
        *,
        format: str | None = None,
        max_words: int | None = None,
        encoding: str = "utf-8",
        member: str | None = None,
    ) -> Self:
        """Read a file in our format, word2vec's (text or binary) or GloVe's, compressed or not.

        Parameters
        ----------
        format : {"npz", "word2vec", "word2vec-binary", "glove"}, optional
            Needed only when the contents fit more than one.
        max_words : int, optional
            Read only this many words from the start of the file.
        member : str, optional
            Which file to read from a .zip file that holds several.
        """
        words, matrix, columns = formats.read(path, format, max_words, encoding, member)
        loaded = object.__new__(cls)  # the matrix may fill half of the memory, so it is not copied
        loaded._name(words, columns)
        loaded._store(matrix, copy=None)
        return loaded

    @classmethod
    def from_hub(
        cls, repository: str, file: str, *, revision: str | None = None, **options: Any
    ) -> Self:
        """Download a file from the Hugging Face hub, once, and `load` it with these options.

        The whole file is downloaded, whatever `max_words` is. `revision` is a commit or a tag.
        """
        return cls.load(download(repository, file, revision), **options)

    def save(self, path: PathLike, *, format: str | None = None) -> None:
        """Write a file, leaving any earlier one whole if that fails.

        Unless `format` says otherwise (see `load`), .txt and .vec give word2vec text, .bin gives
        word2vec binary, and any other name our own format, which alone keeps column names and
        sparsity. A further .gz, .bz2 or .xz compresses the file.
        """
        formats.write(path, format, (self.words, self.matrix, self.columns))

    def export_projector(
        self, folder: PathLike, *, groups: Mapping[str, Any] | None = None
    ) -> None:
        """Write vectors.tsv and metadata.tsv for TensorFlow's Embedding Projector.

        `groups` gives some words a label, by which the Projector can colour them.
        """
        projector.write(folder, self.words, dense_matrix(self), groups)

    @property
    def dim(self) -> int:
        """The number of dimensions."""
        return int(self.matrix.shape[1])

    @cached_property
    def unit(self) -> Any:
        """The matrix with each row scaled to length 1. A zero row stays zero."""
        return unit_rows(self.matrix)

    def rows(self, words: str | Iterable[str]) -> list[int]:
        """Return the row number of each word."""
        if not isinstance(words, Iterable):
            raise ValueError(f"Expected a word or words, not {words!r}. Rows are in .matrix.")
        return [self.index[word] for word in as_list(words)]

    def select(self, words: Iterable[str]) -> Self:
        """Return the vectors of these words only, in this order."""
        rows = self.rows(words)
        return type(self)([self.words[row] for row in rows], self.matrix[rows], self.columns)

    def with_matrix(self, matrix: Any) -> Self:
        """Return the same words and column names with other values."""
        other = object.__new__(type(self))  # the words need not be checked and indexed again
        other.words, other.columns, other.index = self.words, self.columns, self.index
        other._store(matrix)
        return other

    def transpose(self) -> Self:
        """Swap rows and columns: turn words described by documents into documents by words."""
        return type(self)(self._column_names(), self.matrix.T, self.words)

    def to_frame(
        self, words: Iterable[str] | None = None, columns: Iterable[str] | None = None
    ) -> pd.DataFrame:
        """Return some rows and columns (by default all) as a table."""
        part = self if words is None else self.select(words)
        if columns is not None:
            part = part.transpose().select(columns).transpose()
        # float32 would show 0.18 as 0.180000007 even after rounding.
        return WordTable(dense(part.matrix).astype(float), part.words, part.columns)

    def top_columns(self, word: str, n: int = 10) -> pd.Series:
        """Return the largest entries of a word's vector, indexed by column."""
        return ranking(self[word], self._column_names(), n, word)

    def similarity(self, first: str, second: str) -> float:
        """Return the cosine of two words' vectors; 0 if either vector is zero."""
        return float(self.similarities([first], [second])[0])

    def similarities(self, firsts: Iterable[str], seconds: Iterable[str]) -> np.ndarray:
        """Return the cosine of each pair of words."""
        left, right = self.rows(firsts), self.rows(seconds)
        require_paired(left, right)
        return (self.unit[left] * self.unit[right]).sum(axis=1).astype(float).clip(-1, 1)

    def cosines(self, rows: list[int] | np.ndarray) -> np.ndarray:
        """Return the cosines of some rows with every row, shape (len(rows), words)."""
        chosen = dense(self.unit[rows])
        if sparse.issparse(self.unit):
            return np.ascontiguousarray((self.unit @ chosen.T).T)
        return chosen @ self.unit.T

    def most_similar(self, word: str | np.ndarray, n: int = 10) -> pd.Series:
        """Return the n other words closest by cosine to a word, or the n closest to a vector.

        Among equal scores, the word that comes first in `words` wins.
        """
        name = word if isinstance(word, str) else None
        query = self[word] if isinstance(word, str) else np.asarray(word)
        if (
            query.dtype.kind not in "biuf"
            or query.shape != (self.dim,)
            or not np.isfinite(query).all()
        ):
            raise ValueError(f"Expected one word, or a vector of {self.dim} finite numbers.")
        _require_direction(query.any(), name or "the query")
        scores = self.unit @ unit_rows(query[None].astype(np.float32))[0]
        if name is not None:
            scores[self.index[name]] = -np.inf
        return ranking(scores, self.words, n, name)

    def neighbours(self, words: Iterable[str], n: int = 5) -> pd.DataFrame:
        """Return a table with a row of the n nearest words for each given word."""
        require_whole(1, n=n)
        rows, nearest = self.rows(words), {}
        for part in blocks(len(rows), max(len(self), self.dim)):
            for row, scores in zip(rows[part], self.cosines(rows[part]), strict=True):
                _require_direction(scores[row] > 0, self.words[row])
                scores[row] = -np.inf
                nearest[self.words[row]] = [self.words[i] for i in largest(scores, n)]
        return ranked_table(list(nearest.values()), list(nearest))

    def analogy(
        self,
        a: str,
        b: str,
        c: str,
        n: int = 10,
        *,
        method: str = "add",
        exclude_inputs: bool = True,
    ) -> pd.Series:
        """Complete "a is to b as c is to ...", best answer first.

        With method="add" (3CosAdd) the score is the cosine with b - a + c, on unit vectors;
        "multiply" is 3CosMul.
        """
        require_one_of(ANALOGY_METHODS, method=method)
        rows = self.rows([a, b, c])
        if zero := [word for word in (a, b, c) if not self[word].any()]:
            raise ValueError(f"The vector of {zero[0]!r} is zero, so it has no analogies.")
        scores = ANALOGY_METHODS[method](*self.cosines(rows))
        if method == "add":
            scores /= np.linalg.norm([-1, 1, 1] @ dense(self.unit[rows])) or 1
        if exclude_inputs:
            scores[rows] = -np.inf
        return ranking(scores, self.words, n, f"{a} : {b} :: {c} : ?")

    def _column_names(self) -> list[str]:
        return self.columns or [str(column) for column in range(self.dim)]

    def __getitem__(self, words: str | Iterable[str]) -> np.ndarray:
        """Return a word's vector, or a matrix for a list of words. Both are dense copies."""
        found = dense(self.matrix[self.rows(words)])
        return found[0] if isinstance(words, str) else found

    def __contains__(self, word: object) -> bool:
        return word in self.index

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __len__(self) -> int:
        return len(self.words)

    def __repr__(self) -> str:
        size = f"{len(self):,} words × {self.dim:,} dimensions"
        if sparse.issparse(self.matrix):
            size += f", sparse: {self.matrix.nnz / len(self) / self.dim:.1%} non-zero"
        return f"Vectors({size})"


def require_vectors(vectors: object) -> None:
    """Raise unless given Vectors, saying where to find them."""
    if not isinstance(vectors, Vectors):
        raise ValueError(
            f"Expected Vectors, not a {type(vectors).__name__}. A trained model has them in "
            ".vectors; wl.term_document and wl.cooccurrence count them from a corpus; "
            "wl.Vectors(words, matrix) and wl.Vectors.from_frame(table) wrap your own."
        )


def dense_matrix(vectors: Vectors) -> np.ndarray:
    """Return a copy of the matrix as an ordinary array, unless that would be vast."""
    require_vectors(vectors)
    if sparse.issparse(vectors.matrix) and len(vectors) * vectors.dim > MAX_DENSE_CELLS:
        raise ValueError(
            f"This needs dense vectors, and {vectors} would fill more than {MAX_DENSE_CELLS:,} "
            "cells. Reduce them first, as in wl.svd(vectors, dim=100).vectors."
        )
    return np.array(dense(vectors.matrix))


def _distinct_strings(items: Iterable[str], what: str) -> list[str]:
    strings = [] if isinstance(items, str) else list(items)
    if isinstance(items, str) or not all(isinstance(item, str) for item in strings):
        raise ValueError(f"{what} must be a list of strings.")
    if len(set(strings)) < len(strings):
        raise ValueError(
            f"{what} must be distinct, but {Counter(strings).most_common(1)[0][0]!r} repeats."
        )
    return list(map(str, strings))


def _require_direction(has_one: Any, name: str) -> None:
    if not has_one:
        raise ValueError(f"The vector of {name!r} is zero: nothing is near it.")
