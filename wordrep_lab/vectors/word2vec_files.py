"""The files of the word2vec and GloVe programs.

A row is a word, a space and its numbers. word2vec adds a first line, "rows dimensions", and has a
binary form in which the numbers are little-endian float32.
"""

import codecs
import re
import warnings
from collections.abc import Iterator
from itertools import islice, takewhile
from typing import IO, Any

import numpy as np

from wordrep_lab.runtime.memory import require_memory
from wordrep_lab.runtime.progress import progress
from wordrep_lab.vectors.geometry import dense, slices

_ROWS_AT_ONCE = 4096
_FEWER = "Read only the first words, as in max_words=200_000."
_HEADER = re.compile(rb"\s*(\d+)[ \t]+(\d+)\s*")
_NUMBER = re.compile(rb"[-+]?(?:(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|nan|inf)", re.IGNORECASE)


def read(
    stream: IO[bytes], format: str | None, max_words: int | None, encoding: str, named_binary: bool
) -> tuple[list[str], np.ndarray]:
    """Return the words and the matrix. Memory follows the rows found, not the rows promised."""
    start = stream.read(1 << 16)
    skip = len(start) - len(start.removeprefix(codecs.BOM_UTF8).lstrip(b"\r\n"))
    first, _, rest = start[skip:].partition(b"\n")
    if not first.strip():
        raise ValueError("it is empty.")
    if b"\r" in first.rstrip():
        raise ValueError("its lines end in a bare carriage return. Save it with other line ends.")
    header = None if format == "glove" else _HEADER.fullmatch(first)
    if header:
        promised, dim = int(header[1]), int(header[2])
        skip += len(first) + 1
        what = f"{promised:,} rows promised by its first line, of {dim:,} numbers each,"
        require_memory(what, _FEWER, min(promised, max_words or promised), dim, 4)
    elif format in ("word2vec", "word2vec-binary"):
        raise ValueError("its first line is not 'rows dimensions'. Try format='glove'.")
    else:
        stream.seek(skip)
        fields = stream.readline().split()[:0:-1]
        promised, dim = None, len(list(takewhile(_NUMBER.fullmatch, fields)))
    if dim == 0:
        raise ValueError("it does not start with a word and its numbers, separated by spaces.")

    stream.seek(skip)
    if format == "word2vec-binary" or (
        header and not format and _looks_binary(rest, dim, named_binary)
    ):
        rows, parse = _binary_rows(stream, dim), _parse_binary
    else:
        rows, parse = _text_rows(stream, dim), _parse_text
    keys: list[bytes] = []
    values = bytearray()  # grows in place, where joining a list of blocks would double the memory
    wanted = iter(progress("Reading vectors", islice(rows, max_words), total=max_words or promised))
    while block := list(islice(wanted, _ROWS_AT_ONCE)):
        keys += [key for key, _ in block]
        values += parse(block).data.cast("B")
        require_memory(f"its first {len(keys):,} rows", _FEWER, len(values))
    if promised is not None and len(keys) != min(promised, max_words or promised):
        raise ValueError(
            f"{promised} rows promised by its first line, {len(keys)} found. "
            "(If that line is a word and its vector, pass format='glove'.)"
        )
    if not keys:
        raise ValueError("it holds no vectors.")
    matrix = np.frombuffer(values, np.float32).reshape(len(keys), dim)
    if not header and not format and len(keys) > 1:
        if all(b"." in key and _NUMBER.fullmatch(key) for key in keys):
            raise ValueError("it has numbers, but no words. (If they are, pass format='glove'.)")
        if dim > 2 and (matrix[0] == np.arange(dim)).all():
            raise ValueError(
                "its first line numbers the columns. Delete that line. "
                "(If it is a word and its vector, pass format='glove'.)"
            )
    return _decode(keys, encoding), matrix


def _looks_binary(rest: bytes, dim: int, named_binary: bool) -> bool:
    fields = rest.lstrip(b"\r\n").partition(b"\n")[0].split()
    if len(fields) > dim and all(map(_NUMBER.fullmatch, fields[-dim:])):
        return False
    # A text file with a broken first row must not pass for binary: look for bytes that text lacks.
    numbers = rest.partition(b" ")[2][: 4 * dim]
    return named_binary or bool(re.search(rb"[^\t\n\r -~]", numbers))


def _text_rows(stream: IO[bytes], dim: int) -> Iterator[tuple[bytes, bytes]]:
    for number, line in enumerate(filter(None, map(bytes.rstrip, stream)), start=1):
        key, _, values = line.partition(b" ")
        if not key or line.count(b" ") != dim or b"\t" in line or b"  " in line:
            # Published files have words with spaces in them, so count the numbers from the right.
            key, *fields = line.rsplit(maxsplit=dim)
            if line[:1] == b" " and len(fields) == dim - 1:  # the word is a space, or nothing
                key, fields = line[: len(line) - len(line.lstrip()) - 1], [key.strip(), *fields]
            values = b" ".join(fields)
            tail = key.split()[1:]
            if len(fields) != dim or (tail and _NUMBER.fullmatch(tail[-1].replace(b",", b"."))):
                raise ValueError(f"row {number} ({line[:30]!r}) is not a word and {dim} numbers.")
        yield key, values


def _parse_text(block: list[tuple[bytes, bytes]]) -> np.ndarray:
    try:
        return np.loadtxt(
            [row for _, row in block], np.float32, delimiter=" ", comments=None, ndmin=2
        )
    except ValueError:
        for key, row in block:
            if not all(map(_NUMBER.fullmatch, row.split())):
                raise ValueError(f"the row of {key!r} has a value that is not a number.") from None
        raise


def _binary_rows(stream: IO[bytes], dim: int) -> Iterator[tuple[bytes, bytes]]:
    buffer = b""
    while more := stream.read(1 << 20):
        buffer, start = buffer + more, 0
        while 0 <= (space := buffer.find(b" ", start)) < len(buffer) - 4 * dim:
            end = space + 1 + 4 * dim
            # The C program ends each row with a newline; gensim does not.
            yield buffer[start:space].lstrip(b"\n"), buffer[space + 1 : end]
            start = end
        buffer = buffer[start:]
    if buffer.strip():
        raise ValueError("it ends in the middle of a row, so it was probably cut short.")


def _parse_binary(block: list[tuple[bytes, bytes]]) -> np.ndarray:
    return np.frombuffer(b"".join(row for _, row in block), "<f4").astype(np.float32, copy=False)


def _decode(keys: list[bytes], encoding: str) -> list[str]:
    # The C program cuts long words at a byte limit, sometimes inside a character.
    words = [key.decode(encoding, errors="replace") for key in keys]
    broken = [w for w, k in zip(words, keys, strict=True) if "\ufffd" in w and w.encode() != k]
    if broken:
        warnings.warn(
            f"{len(broken)} word(s), such as {broken[0]!r}, are not valid {encoding} and were "
            "read with a replacement character. For a file in another encoding, pass encoding=.",
            stacklevel=5,
        )
    return words


def write(stream: IO[bytes], format: str, words: list[str], matrix: Any) -> None:
    """Write the rows, or refuse first if a word would not be read back as it is."""
    for word in words:
        if not re.fullmatch(r"[^ \t\n\r\v\f\ufeff\ud800-\udfff]+", word):
            raise ValueError(
                f"A {format} file cannot hold the word {word!r}, as white space separates its "
                "fields. Save as .npz, which holds any word."
            )
    dim = matrix.shape[1]
    if format != "glove":
        stream.write(f"{len(words)} {dim}\n".encode())
    # Nine digits give back the same float32. A lone whole number could pass for a header.
    template = b" ".join([b"%.9g"] * dim) if dim > 1 else b"%.8e"
    for rows in progress("Writing vectors", slices(len(words), _ROWS_AT_ONCE)):
        for word, row in zip(words[rows], dense(matrix[rows]).astype("<f4"), strict=True):
            values = (
                row.tobytes() if format == "word2vec-binary" else template % tuple(row.tolist())
            )
            stream.write(word.encode() + b" " + values + b"\n")
