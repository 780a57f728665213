"""Charts of pandas tables and Series. Axes are labelled from their names unless told otherwise."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

import numpy as np
import pandas as pd

from wordrep_lab.plots.style import (
    COLOURS,
    GREY,
    MARKERS,
    Picture,
    add_legend,
    draw_points,
    label_points,
    picture,
    use_log_scale,
)

Data: TypeAlias = pd.DataFrame | pd.Series | Mapping[Any, Any]


def _as_table(data: Data | Sequence[float] | np.ndarray) -> pd.DataFrame:
    if isinstance(data, pd.DataFrame):
        return data
    if isinstance(data, Mapping) and not all(map(np.isscalar, data.values())):
        return pd.DataFrame({name: pd.Series(values) for name, values in data.items()})
    return pd.Series(data).to_frame()


def lines(
    data: Data | Sequence[float] | np.ndarray, *, x: str, y: str, log: str = "", alt: str = ""
) -> Picture:
    """Draw each column against the index. `log` is "x", "y" or "xy" for logarithmic axes."""
    table = _as_table(data).sort_index()
    with picture(alt or f"Line chart of {y} against {x}.", (7, 3.6)) as (figure, (axes,)):
        for i, (_, column) in enumerate(table.items()):
            column = column.dropna()
            marker = MARKERS[i % 10] if len(column) <= 25 and column.nunique() > 1 else None
            dashes = "-" if marker else ["-", "--", ":", "-."][i % 4]
            axes.plot(column.index, column.to_numpy(), dashes, marker=marker)
        axes.set(xlabel=x, ylabel=y)
        axes.grid()
        if pd.api.types.is_integer_dtype(table.index):
            axes.locator_params(axis="x", integer=True)
        use_log_scale(axes, log)
        if table.shape[1] > 1:
            add_legend(figure, axes.lines, table.columns)
    return figure


def bars(data: Data, *, x: str, alt: str = "") -> Picture:
    """Draw a horizontal bar for each row, and side by side for each column."""
    table = _as_table(data)
    rows, columns = table.shape
    size = 7, 0.8 + rows * (0.12 + 0.16 * columns)
    with picture(alt or f"Bar chart of {x}.", size) as (figure, (axes,)):
        for i, (_, column) in enumerate(table.items()):
            places = np.arange(rows) + (i - (columns - 1) / 2) * 0.8 / columns
            axes.barh(places, column.to_numpy(), 0.8 / columns)
        axes.set_yticks(range(rows), map(str, table.index))
        axes.set(xlabel=x, ylim=(rows - 0.5, -0.5))
        axes.grid(axis="x")
        if columns > 1:
            add_legend(figure, axes.containers, table.columns)
    return figure


def histogram(
    values: Any, *, x: str, y: str, marks: Sequence[float] = (), alt: str = ""
) -> Picture:
    """Draw a histogram, with a dashed line at each of `marks`."""
    with picture(alt or f"Histogram of {x}.", (6.4, 3)) as (figure, (axes,)):
        axes.hist(values, bins=40)
        axes.locator_params(axis="y", integer=True)
        for mark in marks:
            axes.axvline(mark, color=COLOURS[1], linestyle="--")
        axes.set(xlabel=x, ylabel=y)
    return figure


def scatter(
    table: pd.DataFrame,
    *,
    x: str,
    y: str,
    groups: str | None = None,
    labels: Sequence[str] | bool = False,
    log: str = "",
    boundary: tuple[float, float, float] | None = None,
    ray: str | None = None,
    join: bool = False,
    alt: str = "",
) -> Picture:
    """Plot two columns against each other, coloured by a third.

    Parameters
    ----------
    labels : True to write every row's index beside its point, or the list of those to write
    boundary : (a, b, c), to draw the line a x + b y + c = 0
    ray : the index of a row, to draw a line from the origin through its point
    join : whether to draw a line through the points, in order
    """
    points = table[[x, y]].to_numpy(float)
    with picture(alt or f"Scatter plot of {y} against {x}.", (7, 4.4)) as (figure, (axes,)):
        draw_points(axes, points, None if groups is None else table[groups].tolist())
        axes.set(xlabel=x, ylabel=y)
        use_log_scale(axes, log)
        if join:
            axes.plot(*points.T, linewidth=1, zorder=0)
        if boundary is not None:
            a, b, c = boundary
            on_line = -c * np.array([a, b]) / (a * a + b * b)
            limits = {"xlim": axes.get_xlim(), "ylim": axes.get_ylim()}
            axes.axline(tuple(on_line), tuple(on_line + np.array([b, -a])), color=GREY, ls="--")
            axes.set(**limits)
        if ray is not None:
            through = points[table.index.get_loc(ray)]
            end = through * np.linalg.norm(points, axis=1).max() / np.linalg.norm(through)
            axes.plot([0, end[0]], [0, end[1]], "k:", marker="+", markevery=[0], markersize=12)
        if groups is not None:
            add_legend(figure, axes.collections, table[groups])
        if labels:
            wanted = table.index if labels is True else labels
            label_points(axes, points, [str(n) if n in wanted else "" for n in table.index])
    return figure


def heatmap(
    table: pd.DataFrame,
    *,
    value: str,
    x: str = "",
    y: str = "",
    digits: int | None = 2,
    zeros: bool = True,
    alt: str = "",
) -> Picture:
    """Shade a table's cells, and write their values unless `digits` is None.

    With zeros=False, a value of exactly 0 is not written.
    """
    values = table.to_numpy(float)
    rows, columns = values.shape
    cell = (0.55, 0.36) if digits is not None else (0.22, 0.2)
    upright = max(len(str(name)) for name in table.columns) <= (5 if digits is not None else 2)
    size = min(2.8 + cell[0] * columns, 9), (0.8 if upright else 1.5) + cell[1] * rows
    top = float(np.abs(values).max()) or 1
    colours, bottom = ("RdBu", -top) if values.min() < 0 else ("Blues", 0)
    with picture(alt or f"Heat map of {value}.", size) as (figure, (axes,)):
        image = axes.imshow(values, cmap=colours, vmin=bottom, vmax=top, aspect="auto")
        figure.colorbar(image, label=value)
        slant: dict[str, Any] = {"rotation": 40, "ha": "right", "rotation_mode": "anchor"}
        axes.set_xticks(
            range(columns), map(str, table.columns), size=9, **({} if upright else slant)
        )
        axes.set_yticks(range(rows), map(str, table.index), size=9)
        axes.set(xlabel=x, ylabel=y)
        for (row, column), number in np.ndenumerate(values) if digits is not None else []:
            ink = "white" if abs(number) > 0.6 * top else "black"
            text = f"{number:z.{digits}f}" if zeros or number else ""
            axes.text(column, row, text, ha="center", va="center", color=ink, size=8.5)
    return figure


def images(rows: Mapping[str, np.ndarray], *, alt: str = "") -> Picture:
    """Draw named rows of small images. Each row is an array of shape (images, height, width).

    Each image is shaded relative to its own largest value.
    """
    count = max(len(row) for row in rows.values())
    size = 0.8 + 0.76 * count, 0.9 * len(rows)
    with picture(alt or "Rows of small images.", size, (len(rows), count)) as (figure, panels):
        for axes in panels:
            axes.set_visible(False)
        for r, (name, row) in enumerate(rows.items()):
            for axes, image in zip(panels[r * count :], row, strict=False):
                axes.imshow(image, cmap="Blues", vmin=0)
                axes.set(visible=True, xticks=[], yticks=[])
                axes.spines[:].set(visible=True, color="#BBBBBB")
            panels[r * count].set_ylabel(name, rotation=0, ha="right", va="center")
    return figure


def estimates(table: pd.DataFrame, *, x: str, line: float | None = None, alt: str = "") -> Picture:
    """Draw each row's first column with its interval, from the columns `low` and `high`.

    Any other columns are drawn as marks to compare with. `line` marks a value such as chance.
    """
    values, places = table.drop(columns=["low", "high"]), np.arange(len(table))
    size = 7.4, 0.9 + 0.3 * len(table)
    with picture(alt or f"Each {x}, with its 95% interval.", size) as (figure, (axes,)):
        axes.hlines(places, table.low, table.high, color=COLOURS[0])
        for i, (_, column) in enumerate(values.items()):
            axes.plot(column.to_numpy(), places, MARKERS[i], fillstyle="none" if i else "full")
        if values.shape[1] > 1:
            add_legend(figure, axes.lines, values.columns)
        if line is not None:
            axes.axvline(line, color=GREY, linestyle="--", linewidth=1)
        axes.set_yticks(places, map(str, table.index))
        axes.set(xlabel=f"{x}, with 95% interval", ylim=(len(table) - 0.5, -0.5))
        axes.grid()
    return figure


def intervals(board: pd.DataFrame, *, x: str = "", alt: str = "") -> Picture:
    """Draw a `wl.scoreboard`: a panel for each test, and each model's score with its interval."""
    tests, models = (list(board.index.unique(level)) for level in (0, 1))
    value = board.columns[0]
    x = x or {"spearman": "Spearman correlation"}.get(value, value)
    size = min(2.6 + 1.6 * len(tests), 9), 1.25 + 0.3 * len(models)
    alt = alt or f"Each model's {x}, with its 95% interval."
    with picture(alt, size, (1, len(tests)), sharex=True, sharey=True) as (figure, panels):
        for axes, test in zip(panels, tests, strict=True):
            scores = board.loc[test]
            for model, row in scores.iterrows():
                place = models.index(model)
                axes.plot([row.low, row.high], [place, place], color=COLOURS[0])
                axes.plot(row[value], place, "o", color=COLOURS[0])
            if value == "difference":
                axes.axvline(0, color=COLOURS[1], linewidth=1)
                axes.locator_params(axis="x", nbins=4)
            axes.set_title(
                f"{test}\n{scores.pairs.iloc[0]:,} pairs ({scores.coverage.iloc[0]:.0%})"
            )
            axes.grid()
        panels[0].set_yticks(range(len(models)), map(str, models))
        panels[0].set_ylim(len(models) - 0.5, -0.5)
        figure.supxlabel(f"{x}, with 95% interval", size=10)
    return figure
