"""One homework in nbgrader: its student copy, and the automatic marking of one submission."""

import contextlib
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

import nbformat
import nbgrader  # noqa: F401 (it runs in another process, but its absence should show here)
import psutil
from nbformat import NotebookNode

from wordrep_lab.runtime.files import replacing
from wordrep_lab.runtime.progress import QUIET_VARIABLE
from wordrep_lab.teaching.folders import find

SOURCES = "instructor/homework/*.ipynb"

# nbgrader gives no marks to a test that writes to stderr, as a mere NumPy warning does.
_CONFIG = """\
c.IgnorePattern.enabled = True
c.IgnorePattern.pattern = "(?s).*"
c.Execute.startup_timeout = 120
"""


def role(cell: NotebookNode) -> str:
    """Return "code" or "written" for a student's answer, "test" for a test, and otherwise ""."""
    marks = cell.metadata.get("nbgrader", {})
    if marks.get("solution"):
        return "written" if marks.get("grade") else "code"
    return "test" if marks.get("grade") else ""


def read_source(path: Path) -> NotebookNode:
    """Read a source, making each cell's nbgrader id its Jupyter id too, in case one is lost."""
    source = nbformat.read(path, 4)
    source.nbformat_minor = max(source.nbformat_minor, 5)  # the first with ids
    for number, cell in enumerate(source.cells):
        cell.id = cell.metadata.get("nbgrader", {}).get("grade_id") or cell.get(
            "id", f"cell-{number}"
        )
    return source


@dataclass(frozen=True)
class Homework:
    """An instructor's source, and the nbgrader course folder that has been set up from it."""

    name: str
    source: NotebookNode
    blank: NotebookNode
    folder: Path

    @classmethod
    def set_up(cls, path: Path, scratch: Path) -> Self:
        """Have nbgrader record a source's tests and points, and strip it for students."""
        folder = scratch / path.stem
        (folder / "source" / "work").mkdir(parents=True)
        source = read_source(path)
        nbformat.write(source, folder / "source" / "work" / "work.ipynb")
        (folder / "nbgrader_config.py").write_text(_CONFIG, encoding="utf-8")
        if problem := _run_nbgrader(folder, "generate_assignment", "work"):
            raise ValueError(f"nbgrader cannot use {path}:\n{problem}")
        blank = nbformat.read(folder / "release" / "work" / "work.ipynb", 4)
        return cls(path.stem, source, blank, folder)

    def points(self, kind: str) -> float:
        """Return the total for the "test" cells, or for the "written" ones."""
        return sum(c.metadata.nbgrader.points for c in self.source.cells if role(c) == kind)

    def autograde(self, notebook: NotebookNode, timeout: int) -> NotebookNode:
        """Run a submission with the hidden tests put back, and return it with its outputs.

        Each cell gets `timeout` seconds, and the whole notebook ten times that. The run has a
        process, a folder and a gradebook of its own, so nothing that it breaks reaches the next.
        """
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            folder = shutil.copytree(self.folder, Path(scratch) / "course")
            shutil.rmtree(folder / "source")
            (folder / "submitted" / "student" / "work").mkdir(parents=True)
            nbformat.write(notebook, folder / "submitted" / "student" / "work" / "work.ipynb")
            options = "autograde", "work", f"--Execute.timeout={timeout}"
            try:
                problem = _run_nbgrader(folder, *options, timeout=10 * timeout + 30)
            except subprocess.TimeoutExpired as error:
                raise ValueError(f"It was still running after {error.timeout:.0f} s.") from error
            if problem:
                died = "DeadKernelError" in problem
                raise ValueError("Its code made Python exit or crash." if died else problem)
            return nbformat.read(folder / "autograded" / "student" / "work" / "work.ipynb", 4)


def _run_nbgrader(folder: Path, *arguments: str, timeout: float | None = None) -> str:
    """Run nbgrader in a folder. Return the end of its log if it fails, and otherwise ""."""
    command, log = [sys.executable, "-m", "nbgrader", *arguments], folder / "nbgrader.log"
    # On a busy machine, BLAS's threads wait for each other, and a right answer can run out of time.
    environment = os.environ | {QUIET_VARIABLE: "1", "OMP_NUM_THREADS": "1"}
    with log.open("wb") as stream:
        process = subprocess.Popen(
            command,
            cwd=folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=stream,
            stderr=stream,
        )
        try:
            status = process.wait(timeout)
        finally:
            if process.poll() is None:  # the kernel is in a session of its own, so seek it out
                for running in [*psutil.Process(process.pid).children(recursive=True), process]:
                    with contextlib.suppress(psutil.NoSuchProcess):
                        running.kill()
                process.wait()
    return log.read_text(encoding="utf-8", errors="replace")[-1500:] if status else ""


def release_homework(course: Path, target: Path) -> list[Path]:
    """Write each source's student copy into `target`. A copy with answers in it is not replaced."""
    copies = {}
    with TemporaryDirectory() as scratch:
        for source in find(course, SOURCES):
            copies[target / source.name] = Homework.set_up(source, Path(scratch)).blank
    for path in filter(Path.exists, copies):
        if not all(map(_is_untouched, nbformat.read(path, 4).cells)):
            raise FileExistsError(f"{path} has been worked on. Move it, or name another folder.")
    target.mkdir(parents=True, exist_ok=True)
    for path, blank in copies.items():
        with replacing(path) as new:
            nbformat.write(blank, new)
    return list(copies)


def _is_untouched(cell: NotebookNode) -> bool:
    from nbgrader.utils import compute_checksum

    recorded = cell.metadata.get("nbgrader", {}).get("checksum")
    return recorded == compute_checksum(cell) if recorded else not cell.source.strip()
