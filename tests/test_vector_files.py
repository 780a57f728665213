import bz2
import gzip
import zipfile

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy import sparse

import wordrep_lab as wl


@pytest.fixture(params=["", ".gz", ".bz2", ".zip"])
def load(request, tmp_path):
    def load(contents, **options):
        contents = contents.encode() if isinstance(contents, str) else contents
        path = tmp_path / f"vectors{request.param}"
        if request.param == ".zip":
            with zipfile.ZipFile(path, "w") as archive:
                archive.writestr("vectors", contents)
        else:
            compress = {"": bytes, ".gz": gzip.compress, ".bz2": bz2.compress}[request.param]
            path.write_bytes(compress(contents))
        vectors = wl.Vectors.load(path, **options)
        return dict(zip(vectors.words, vectors.matrix.tolist(), strict=True))

    return load


def test_words_with_spaces(load):
    expected = {"ox": [1, 2], "up\u00a0to": [3, 4], "no way": [5, 6]}
    assert load("ox 1 2\nup\u00a0to 3 4\nno way 5 6\n") == expected


@pytest.mark.parametrize(
    "text",
    ["ox 1 2\n", "1 2\nox 1 2\n", "\ufeff1 2\r\nox 1 2 \r\n\r\n", "ox\t1\t2", "ox  1e0 +2.\n"],
)
def test_the_same_vector_written_in_different_ways(load, text):
    assert load(text) == {"ox": [1, 2]}


def test_the_odd_keys_of_published_files(load):
    text = "3 2 \n. . . 1 2 \n  3 4 \n\x85 5 6 \n"
    assert load(text) == {". . .": [1, 2], " ": [3, 4], "\x85": [5, 6]}


def test_an_option_settles_an_ambiguous_file(load):
    assert load("1 1\n2 5\n") == {"2": [5]}
    assert load("1 1\n2 5\n", format="glove") == {"1": [1], "2": [5]}


def test_a_repeated_word_keeps_its_first_vector(load):
    with pytest.warns(UserWarning, match="'ox'"):
        assert load("ox 1 2\nox 3 4\nyak 5 6\n") == {"ox": [1, 2], "yak": [5, 6]}


def test_a_word_cut_inside_a_character(load):
    with pytest.warns(UserWarning, match="not valid utf-8"):
        assert load(b"1 1\ncaf\xc3 \x00\x00\x80?") == {"caf\ufffd": [1]}


def test_limit(load):
    assert load("3 1\na 1\nb 2\nc 3\n", max_words=2) == {"a": [1], "b": [2]}


@pytest.mark.parametrize(
    ("contents", "message"),
    [
        ("3 2\nox 1 2\nyak 3 4\n", "3 rows promised.*2 found"),
        ("1000000000000 300\n", "rows promised"),
        (b"\xba\x16O/\x0c\0\0\0", r"\.vec"),
        ("ox 1 2\nyak 3\n", "row 2"),
        ("ox 1 2\nyak 3 4 5\n", "row 2"),
        ("1 1\nox abc\n", "'ox'.*not a number"),
        ("ox 1 nan\n", "'ox' holds NaN"),
        (b"2 1\nox \x00\x00\x80?yak \x00\x00", "cut short"),
        ("ox 1 2\ryak 3 4\r", "carriage return"),
        ("ox 0,5 1\n", "row 1"),
        ("My vectors\nox 1 2\n", "word and its numbers"),
        ("0.1\t0.2\n0.3\t0.4\n", "no words"),
        ("word 0 1 2\nox 4 5 6\n", "numbers the columns"),
        ("", "empty"),
        ("Once upon a time\n", "word and its numbers"),
    ],
)
def test_broken_files_are_refused(load, contents, message):
    with pytest.raises(ValueError, match=message):
        load(contents)


@st.composite
def any_vectors(draw):
    letters = st.characters(exclude_categories=["Cs"], exclude_characters=" \t\n\r\v\f\ufeff")
    word = st.text(letters, min_size=1) | st.sampled_from(["1", "2", "nan", "-3.5"])
    words = draw(st.lists(word, min_size=1, max_size=4, unique=True))
    values = st.floats(width=32, allow_nan=False, allow_infinity=False) | st.sampled_from([1, 2])
    return words, draw(arrays(np.float32, (len(words), draw(st.integers(1, 4))), elements=values))


@settings(derandomize=True, deadline=None, max_examples=300)
@given(any_vectors())
def test_every_format_round_trips_exactly(tmp_path_factory, contents):
    words, matrix = contents
    folder = tmp_path_factory.mktemp("round")
    for name, format in [("v.npz", None), ("v.txt.gz", None), ("v.bin", None), ("v.txt", "glove")]:
        wl.Vectors(words, matrix).save(folder / name, format=format)
        loaded = wl.Vectors.load(folder / name)
        assert loaded.words == words
        np.testing.assert_array_equal(loaded.matrix, matrix)


@pytest.mark.parametrize("word", ["ice cream", " ", "a\nb", ""])
def test_awkward_words_round_trip_or_are_refused_before_harm(tmp_path, word):
    vectors = wl.Vectors([word, "ox"], sparse.eye_array(2), columns=["left", "right"])
    vectors.save(tmp_path / "own.gz")
    loaded = wl.Vectors.load(tmp_path / "own.gz")
    assert (loaded.words, loaded.columns, loaded.matrix.nnz) == ([word, "ox"], ["left", "right"], 2)
    (tmp_path / "old.txt").write_text("old", encoding="utf-8")
    with pytest.raises(ValueError, match="cannot hold the word"):
        vectors.save(tmp_path / "old.txt")
    assert (tmp_path / "old.txt").read_text(encoding="utf-8") == "old"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["old.txt", "own.gz"]


def test_format_version_1_opens(tmp_path):
    # Written out here from docs/files.md, so that a change to the writer cannot hide a break.
    words, columns = (np.frombuffer(text, np.uint8) for text in (b'["ox", "\\u00e9"]', b"null"))
    common = {"version": 1, "words": words, "columns": columns}
    np.savez(tmp_path / "dense.npz", matrix=np.float32([[0, 2], [3, 0]]), **common)
    np.savez(
        tmp_path / "csr.npz",
        data=[2.0, 3],
        indices=[1, 0],
        indptr=[0, 1, 2],
        shape=[2, 2],
        **common,
    )
    for name in ["dense.npz", "csr.npz"]:
        assert wl.Vectors.load(tmp_path / name)[["ox", "é"]].tolist() == [[0, 2], [3, 0]]
    np.savez(tmp_path / "new.npz", **common | {"version": 2})
    with pytest.raises(ValueError, match="version 2"):
        wl.Vectors.load(tmp_path / "new.npz")
