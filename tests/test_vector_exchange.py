"""Vectors to and from other tools: gensim, a model hub and the Embedding Projector."""

import os
import subprocess
import sys
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer

import numpy as np
import pytest

import wordrep_lab as wl
from tests.oracles import needs_gensim

OURS = wl.Vectors(
    ["1990", "up\u00a0to", "\x85", "猫", *(f"é{i}" for i in range(5000))],
    np.random.default_rng(0).normal(size=(5004, 20)),
)


@pytest.mark.parametrize(
    ("name", "format"), [("v.txt", None), ("v.vec.gz", None), ("v.bin", None), ("v.txt", "glove")]
)
@needs_gensim
def test_round_trips_with_gensim(tmp_path, name, format):
    from gensim.models import KeyedVectors

    path, binary = str(tmp_path / name), name == "v.bin"
    OURS.save(path, format=format)
    theirs = KeyedVectors.load_word2vec_format(path, binary=binary, no_header=bool(format))
    assert theirs.index_to_key == OURS.words
    np.testing.assert_array_equal(theirs.vectors, OURS.matrix)
    theirs.save_word2vec_format(path, binary=binary, write_header=not format)
    back = wl.Vectors.load(path)
    assert back.words == OURS.words
    np.testing.assert_array_equal(back.matrix, OURS.matrix)


@needs_gensim
def test_other_tools_own_models_say_what_to_use(tmp_path):
    from gensim.models.fasttext import FastText, save_facebook_model

    model = FastText([["red", "fox"]], vector_size=4, min_count=1, bucket=10, epochs=1)
    save_facebook_model(model, str(tmp_path / "fast.bin"))
    model.wv.save(str(tmp_path / "gensim.kv"))
    np.save(tmp_path / "bare.npy", model.wv.vectors)
    remedies = {"fast.bin": r"\.vec", "gensim.kv": "save_word2vec_format", "bare.npy": "no words"}
    for name, remedy in remedies.items():
        with pytest.raises(ValueError, match=remedy):
            wl.Vectors.load(tmp_path / name)


@pytest.fixture
def two_sizes(tmp_path):
    with zipfile.ZipFile(tmp_path / "glove.zip", "w") as archive:
        archive.writestr("1d.txt", "ox 1\nyak 2\n")
        archive.writestr("2d.txt", "ox 1 2\nyak 3 4\n")
    return tmp_path / "glove.zip"


def test_one_member_of_an_archive(two_sizes):
    assert wl.Vectors.load(two_sizes, member="2d.txt")["yak"].tolist() == [3, 4]
    with pytest.raises(ValueError, match=r"1d\.txt.*member="):
        wl.Vectors.load(two_sizes)


def test_a_hub_file_by_name_is_fetched_once(two_sizes, tmp_path):
    contents, downloads = two_sizes.read_bytes(), []

    class Hub(BaseHTTPRequestHandler):
        def do_HEAD(self):
            found = self.path == "/lab/words/resolve/main/glove.zip"
            self.send_response(200 if found else 404)
            headers = {"ETag": '"abc"', "Content-Length": len(contents)} if found else {}
            for name, value in (headers | {"X-Repo-Commit": "a" * 40}).items():
                self.send_header(name, str(value))
            self.end_headers()
            return found

        def do_GET(self):
            if self.do_HEAD():
                downloads.append(self.path)
                self.wfile.write(contents)

    program = """if True:
        import wordrep_lab as wl
        for _ in range(2):
            first = wl.Vectors.from_hub("lab/words", "glove.zip", member="2d.txt", max_words=1)
            print(first.matrix)
        wl.Vectors.from_hub("lab/words", "gloves.zip")
    """
    with HTTPServer(("127.0.0.1", 0), Hub) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        # The hub's client reads these when it is imported, hence the separate process.
        settings = {
            "HF_ENDPOINT": f"http://127.0.0.1:{server.server_port}",
            "HF_HUB_OFFLINE": "0",
            "WORDREP_LAB_QUIET": "0",
        }
        settings |= {"HF_HOME": str(tmp_path), "WORDREP_LAB_CACHE": str(tmp_path), "no_proxy": "*"}
        run = subprocess.run(
            [sys.executable, "-c", program],
            env=os.environ | settings,
            capture_output=True,
            text=True,
        )
        server.shutdown()
    assert run.stdout.splitlines() == ["[[1. 2.]]"] * 2
    assert len(downloads) == 1
    assert run.stderr.count("Downloading glove.zip from lab/words (0.0 MB)") == 1
    assert "Cannot get 'gloves.zip' from 'lab/words'" in run.stderr


def test_the_projector_gets_a_header_only_with_two_columns(tmp_path):
    vectors, folder = wl.Vectors(["ice cream", '"ox"'], [[1, 0.5], [-2, 3]]), tmp_path / "new"
    vectors.export_projector(folder)
    assert (folder / "vectors.tsv").read_text(encoding="utf-8") == "1\t0.5\n-2\t3\n"
    assert (folder / "metadata.tsv").read_bytes() == b'ice cream\n"ox"\n'
    vectors.export_projector(folder, groups={"ice cream": "food"})
    labels = b'word\tgroup\nice cream\tfood\n"ox"\tother\n'
    assert (folder / "metadata.tsv").read_bytes() == labels
    for word in [" ", "a\tb", "a\nb"]:
        with pytest.raises(ValueError, match="cannot hold the label"):
            wl.Vectors([word], [[1, 2]]).export_projector(folder)
    assert (folder / "metadata.tsv").read_bytes() == labels


@pytest.mark.parametrize("name", ["v.npz", "v.txt", "v.bin.gz"])
def test_a_full_disk_leaves_the_old_file_whole(tmp_path, name):
    resource = pytest.importorskip("resource")
    OURS.select(["猫"]).save(tmp_path / name)
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, before[1]))
    try:
        with pytest.raises(OSError, match="too large"):
            OURS.save(tmp_path / name)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
    assert wl.Vectors.load(tmp_path / name).words == ["猫"]
    assert [path.name for path in tmp_path.iterdir()] == [name]
