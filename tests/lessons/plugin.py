"""Runs more cells in each lesson's kernel, once nbval has run the lesson's own.

- Each claim in claims_NN.py. A claim is a function whose parameters name the lesson's variables.
  It asserts, with a margin, what the prose says about output that nbval does not compare.
- Each coding exercise's folded solution, followed by its check, which must print "Correct."
"""

import ast
import re
from itertools import groupby, pairwise
from pathlib import Path

import nbformat
import pytest
from nbval.plugin import IPyNbCell

CALL_CLAIM = """\
import inspect as _inspect, runpy as _runpy
_claim = _runpy.run_path({path!r})[{name!r}]
_claim(*(globals()[name] for name in _inspect.signature(_claim).parameters));
"""


class ExtraCell(IPyNbCell):
    def reportinfo(self):
        return self.path, 0, f"{self.path.name}::{self.name}"


def claims(notebook):
    """Return the file of a lesson's or a homework's claims, and their names."""
    number = notebook.name.partition("_")[0]
    folder = "homework" if number.startswith("hw") else "lessons"
    path = Path(__file__).parents[1] / folder / f"claims_{number}.py"
    if not path.exists():
        return path, []
    tree = ast.parse(path.read_text(encoding="utf-8"))
    return path, [node.name for node in tree.body if isinstance(node, ast.FunctionDef)]


def exercises(cells):
    """Return (exercise cell, solution code) for each cell tagged "exercise"."""
    return [
        (cell, "\n".join(re.findall(r"```python\n(.*?)```", after.source, re.DOTALL)))
        for cell, after in pairwise(cells)
        if "exercise" in cell.metadata.get("tags", [])
    ]


def _extra_cells(notebook):
    path, names = claims(notebook)
    for name in names:
        yield name, CALL_CLAIM.format(path=str(path), name=name), ""
    for number, (cell, solution) in enumerate(exercises(nbformat.read(notebook, 4).cells), 1):
        checks = [
            node for node in ast.parse(cell.source).body if not isinstance(node, ast.FunctionDef)
        ]
        source = "\n".join([solution, *map(ast.unparse, checks)])
        yield f"solution {number}", source, "Correct.\n"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    extended = []
    for parent, group in groupby(items, key=lambda item: item.parent):
        extended += group
        last = extended[-1]
        if not isinstance(last, IPyNbCell):
            continue
        for name, source, printed in _extra_cells(parent.path):
            outputs = [nbformat.v4.new_output("stream", text=printed)] if printed else []
            cell = nbformat.v4.new_code_cell(source, execution_count=1, outputs=outputs)
            options = {"check": True, "check_exception": False, "skip": False}
            extended.append(
                ExtraCell.from_parent(parent, name=name, cell_num=0, cell=cell, options=options)
            )
    items[:] = extended
