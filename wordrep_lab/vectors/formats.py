"""Vector files: choosing the format, and our own. docs/files.md describes them all."""

import io
import warnings
from pathlib import Path
from typing import IO, Any

import numpy as np
from scipy import sparse

from wordrep_lab.runtime.files import (
    COMPRESSORS,
    PathLike,
    inner_suffix,
    pack,
    read_arrays,
    reading,
    replacing,
    unpack,
)
from wordrep_lab.runtime.options import require_one_of, require_whole
from wordrep_lab.text.reading import codec_name
from wordrep_lab.vectors import word2vec_files

FORMATS = ["npz", "word2vec", "word2vec-binary", "glove"]
NPZ_VERSION = 1

_FORMAT_OF_SUFFIX = {".txt": "word2vec", ".vec": "word2vec", ".bin": "word2vec-binary"}
_OTHER_FILES = {
    b"\xba\x16O/": "it is a fastText model. Use the .vec file that comes with it.",
    b"\x80": "it is a pickle, which could run any code. If it is a gensim model that you trust, "
    "load it there, and write its vectors with save_word2vec_format.",
    b"\x93NUMPY": "it is a NumPy matrix with no words. Use wl.Vectors(words, np.load(path)).",
    b"\x1f\x8b": "it is compressed with gzip, so its name should end in .gz.",
    b"\xff\xfe": "it is UTF-16 text. Save it as UTF-8.",
    b"\xfe\xff": "it is UTF-16 text. Save it as UTF-8.",
}

Contents = tuple[list[str], Any, list[str] | None]  # words, matrix, column names


def read(
    name: PathLike, format: str | None, max_words: int | None, encoding: str, member: str | None
) -> Contents:
    """Read a vector file of any format."""
    require_one_of([None, *FORMATS], format=format)
    if max_words is not None:
        require_whole(1, max_words=max_words)
    path = Path(name).expanduser()
    with reading(path, member) as stream:
        start = stream.read(8)
        stream.seek(0)
        try:
            for signature, problem in _OTHER_FILES.items():
                if start.startswith(signature):
                    raise ValueError(problem)
            if start.startswith(b"PK\x03\x04"):
                words, matrix, columns = from_arrays(read_arrays(stream))
                return (
                    words[:max_words],
                    matrix[:max_words].copy() if max_words else matrix,
                    columns,
                )
            if format == "npz":
                raise ValueError("it is not a file of our own format. Leave format= out.")
            named_binary = ".bin" in Path(member or path).suffixes
            words, matrix = word2vec_files.read(
                stream, format, max_words, codec_name(encoding), named_binary
            )
        except ValueError as error:
            raise ValueError(f"Cannot read {path}: {error}") from error
    return *_first_of_each(words, matrix, path), None


def _first_of_each(words: list[str], matrix: np.ndarray, path: Path) -> tuple[list[str], Any]:
    first: dict[str, int] = {}
    repeats = [word for row, word in enumerate(words) if first.setdefault(word, row) != row]
    if not repeats:
        return words, matrix
    warnings.warn(
        f"{path.name} repeats {len(repeats)} word(s), such as {repeats[0]!r}. "
        "The first vector of each is kept.",
        stacklevel=4,
    )
    return list(first), matrix[list(first.values())]


def write(name: PathLike, format: str | None, contents: Contents) -> None:
    """Write a vector file, atomically."""
    require_one_of([None, *FORMATS], format=format)
    path = Path(name).expanduser()
    suffix = path.suffix.lower()
    if suffix == ".zip":
        raise ValueError("Vectors are not saved as .zip. To compress them, end the name in .gz.")
    format = format or _FORMAT_OF_SUFFIX.get(inner_suffix(path), "npz")
    with replacing(path) as scratch, COMPRESSORS.get(suffix, open)(scratch, "wb") as stream:
        if format == "npz":
            _write_npz(stream, contents)
        else:
            word2vec_files.write(stream, format, *contents[:2])


def _write_npz(stream: IO[bytes], contents: Contents) -> None:

    buffer = io.BytesIO()  # a zip file is written with seeks, which compressors do not allow
    np.savez(buffer, **to_arrays(contents))
    stream.write(buffer.getbuffer())


def to_arrays(contents: Contents) -> dict[str, Any]:
    """Return the arrays of our own format."""
    words, matrix, columns = contents
    arrays = {"version": np.array(NPZ_VERSION), "words": pack(words), "columns": pack(columns)}
    if not sparse.issparse(matrix):
        return arrays | {"matrix": matrix}
    return arrays | {part: getattr(matrix, part) for part in ["data", "indices", "indptr", "shape"]}


def from_arrays(arrays: dict[str, np.ndarray]) -> Contents:
    """Undo `to_arrays`."""
    if not {"version", "words", "columns"} <= arrays.keys():
        raise ValueError("it is an archive, but not one that Vectors.save wrote.")
    if arrays["version"] != NPZ_VERSION:
        raise ValueError(f"it has format version {arrays['version']}. Upgrade wordrep-lab.")
    matrix: Any = arrays.get("matrix")
    if matrix is None:
        parts = arrays["data"], arrays["indices"], arrays["indptr"]
        matrix = sparse.csr_array(parts, shape=tuple(arrays["shape"]))
        matrix.check_format()
    return unpack(arrays["words"]), matrix, unpack(arrays["columns"])
