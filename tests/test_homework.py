"""Each homework's source: its form, its solution, its claims, and the mistakes that it must catch.

The cells run in this process here, which is quick. test_grading.py takes them through nbgrader.
"""

import ast
import importlib
import re
from functools import partial
from pathlib import Path

import nbformat
import pytest

from tests.lessons.plugin import CALL_CLAIM, claims

ROOT = Path(__file__).parents[1]
SOURCES = sorted((ROOT / "instructor" / "homework").glob("*.ipynb"))
SOLUTION = re.compile(r"BEGIN SOLUTION\n(.*?)#+ END SOLUTION", re.DOTALL)
HIDDEN = re.compile(r"BEGIN HIDDEN TESTS\n(.*?)#+ END HIDDEN TESTS", re.DOTALL)
FIGURE = r"([-+]?\d+(?:,\d{3})*(?:\.\d+)?)"


def cells_of(source, **flags):
    cells = nbformat.read(source, 4).cells
    return [c for c in cells if all(c.metadata.nbgrader[k] == v for k, v in flags.items())]


def mistakes_of(source):
    """Each is (what it is, the answer's id, old text, new text, the id of a test that fails)."""
    return importlib.import_module(f"tests.homework.{source.stem}").MISTAKES


def says(prose, phrase, *values, within=0):
    """Find a phrase in the prose, with a figure for each <>, and compare those with the values.

    A figure may differ from its value by its own rounding, plus `within`.
    """
    pattern = FIGURE.join(map(re.escape, phrase.split("<>")))
    found = list(re.finditer(pattern, prose.replace("−", "-")))
    assert len(found) == 1, f"{phrase!r} occurs {len(found)} times"
    for figure, value in zip(found[0].groups(), values, strict=True):
        rounding = 0.5 / 10 ** len(figure.partition(".")[2])
        error = abs(float(figure.replace(",", "")) - value)
        assert error <= rounding + within, f"{found[0][0]!r}: {figure} is now {value:.4g}"


@pytest.fixture(params=SOURCES, ids=lambda path: path.stem, scope="module")
def source(request):
    return request.param


def test_there_are_six():
    assert len(SOURCES) == 6


def test_form(source):
    cells, prefix = cells_of(source), source.stem.split("_")[0]
    assert all(c.id == c.metadata.nbgrader.grade_id and c.id.startswith(prefix) for c in cells)
    assert not any(cell.get("outputs") for cell in cells)
    tests, written = (cells_of(source, grade=True, solution=s) for s in [False, True])
    assert sum(cell.metadata.nbgrader.points for cell in tests + written) == 100
    assert len(written) >= 3 and all("**Rubric" in cell.source for cell in written)
    assert all(SOLUTION.search(c.source) for c in cells_of(source, grade=False, solution=True))
    for test in tests:
        visible = HIDDEN.sub("", test.source)
        assert visible != test.source and re.search(r"assert |wl\.expect\(", visible), test.id
        tree = ast.parse(test.source)
        assert all(node.msg for node in ast.walk(tree) if isinstance(node, ast.Assert)), test.id


@pytest.fixture(scope="module")
def solved(source):
    """Run the solution, which must pass. Return the variables after it."""
    variables = {}
    for cell in cells_of(source):
        if cell.cell_type == "code":
            exec(cell.source, variables)
    return variables


def test_says_compares_the_figures_that_it_finds():
    prose = "Of 2,510 posts, the change is −0.25."
    says(prose, "Of <> posts, the change is <>.", 2510, -0.254)
    says(prose, "change is <>", -0.3, within=0.05)
    for phrase, value in [("change is <>", -0.256), ("change is <>", 0.25), ("gain is <>", -0.25)]:
        with pytest.raises(AssertionError):
            says(prose, phrase, value)


def test_the_prose_and_the_model_answers_match_the_results(source, solved):
    prose = "\n".join(cell.source for cell in cells_of(source) if cell.cell_type == "markdown")
    path, names = claims(source)
    assert names
    for name in names:
        exec(CALL_CLAIM.format(path=str(path), name=name), solved | {"says": partial(says, prose)})


@pytest.mark.filterwarnings("ignore::RuntimeWarning")  # some of the mistakes overflow
def test_the_solution_passes_and_every_mistake_is_caught(source, solved):
    cells, mistakes = {cell.id: cell.source for cell in cells_of(source)}, mistakes_of(source)
    answers = {cell.id for cell in cells_of(source, grade=False, solution=True)}
    assert {answer for _, answer, *_ in mistakes} == answers, "an answer has no mistake to try"
    for what, answer, old, new, test in mistakes:
        assert cells[answer].count(old) == 1, what
        exec(cells[answer].replace(old, new), solved)
        try:
            if what.startswith("fitted"):  # to the visible test, so only a hidden one can tell
                exec(HIDDEN.sub("", cells[test]), solved)
            with pytest.raises(AssertionError, match=r"\w+ \w+"):
                exec(cells[test], solved)
                pytest.fail(f"{test} does not catch this mistake: {what}")
        finally:
            exec(cells[answer], solved)
    assert any(what.startswith("fitted") for what, *_ in mistakes)
