"""Pictures of vector spaces."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.patches import Circle

from wordrep_lab.models.change.timeline import Timeline
from wordrep_lab.models.hierarchies.ball import Embedding
from wordrep_lab.plots.style import (
    COLOURS,
    GREY,
    Picture,
    add_legend,
    draw_points,
    label_points,
    picture,
)
from wordrep_lab.runtime.options import as_list, require_one_of
from wordrep_lab.vectors.vectors import Vectors, require_vectors

MAX_WORDS = 2000
_LINK = {"arrowstyle": "->", "color": "#999999", "shrinkA": 4, "shrinkB": 4}


def arrows(table: pd.DataFrame, *, alt: str = "") -> Picture:
    """Draw each row of a two-column table as an arrow from the origin, on equal scales."""
    points = table.to_numpy(float)
    if points.shape[1] != 2:
        raise ValueError(f"Arrows need a table of two columns, not {points.shape[1]}.")
    low, high = np.minimum(points.min(axis=0), 0), np.maximum(points.max(axis=0), 0)
    room = 0.2 * (high - low).max() or 1
    width, height = high - low + [1.5 * room, room / 2]
    size = 7, min(0.7 + 6.3 * height / width, 5)
    with picture(alt or "Vectors drawn as arrows.", size) as (figure, (axes,)):
        for i, point in enumerate(points):
            look = {"arrowstyle": "-|>", "color": COLOURS[i % 10], "lw": 1.8, "shrinkA": 0}
            on_top = 3 + 1 / (1 + float(np.linalg.norm(point)))  # short arrows over long ones
            axes.annotate("", tuple(point), (0, 0), arrowprops=look | {"shrinkB": 0}, zorder=on_top)
            name, colour = str(table.index[i]), COLOURS[i % 10]
            axes.annotate(name, tuple(point), (9, 4), textcoords="offset points", color=colour)
        axes.set(xlim=(low[0], high[0] + 1.5 * room), ylim=(low[1], high[1] + room / 2))
        axes.set(xlabel=table.columns[0], ylabel=table.columns[1], aspect="equal")
        axes.grid()
    return figure


def _cosine_table(vectors: Vectors, words: Iterable[str]) -> tuple[list[str], np.ndarray]:
    require_vectors(vectors)
    words = list(dict.fromkeys(as_list(words)))
    if not 3 <= len(words) <= MAX_WORDS:
        raise ValueError(f"A picture needs from 3 to {MAX_WORDS:,} words, not {len(words):,}.")
    return words, vectors.select(words).cosines(np.arange(len(words))).astype(float).clip(-1, 1)


def word_map(
    vectors: Vectors,
    words: Iterable[str] | Mapping[str, str] | pd.Series,
    *,
    method: str = "pca",
    perplexity: float | Sequence[float] = 15,
    labels: bool = True,
    links: Iterable[tuple[str, str]] = (),
    seed: int = 0,
    alt: str = "",
) -> Picture:
    """Flatten some words' unit vectors to two dimensions, by "pca" or "tsne".

    `words` may map each word to a group, which sets its colour. For t-SNE, several perplexities
    give a panel each. `links` are pairs of words to join with arrows.
    """
    require_one_of(["pca", "tsne"], method=method)
    groups = dict(words) if isinstance(words, Mapping | pd.Series) else None
    names, cosines = _cosine_table(vectors, words if groups is None else groups)
    links = list(links)
    settings = np.atleast_1d(perplexity).tolist() if method == "tsne" else [None]
    size = (8.4, 5.6) if len(settings) == 1 else (9, 3.1)
    alt = alt or f"A map of {len(names)} words."
    with picture(alt, size, (1, len(settings))) as (figure, panels):
        maps = []
        for axes, setting in zip(panels, settings, strict=True):
            if setting is None:
                points, shares = _principal_components(cosines)
                _name_components(axes, shares)
            else:
                points = _tsne(cosines, setting, seed)
                axes.set(xticks=[], yticks=[], title=f"t-SNE, perplexity {setting:g}")
                axes.set(xlabel="(the axes mean nothing)")
            draw_points(axes, points, None if groups is None else [groups[n] for n in names])
            for pair in links:
                start, end = (tuple(points[names.index(word)]) for word in pair)
                axes.annotate("", end, start, arrowprops=_LINK)
            maps.append(points)
        if groups is not None:
            add_legend(figure, panels[0].collections, groups.values())
        for axes, points in zip(panels, maps, strict=True) if labels else []:
            label_points(axes, points, names)
    return figure


def word_moves(before: Vectors, after: Vectors, words: Iterable[str], *, alt: str = "") -> Picture:
    """Draw an arrow from each word's old vector to its new one, on one PCA map of both."""
    names = _cosine_table(before, words)[0]
    require_vectors(after)
    if before.dim != after.dim:
        raise ValueError(f"The two sets have {before.dim} and {after.dim} dimensions.")
    both = np.vstack([before[names], after[names]]).astype(float)
    points, shares = _principal_components(both @ both.T)
    starts, ends = np.split(points, 2)
    with picture(alt or f"How {len(names)} words moved.", (7.4, 4.4)) as (figure, (axes,)):
        draw_points(
            axes, np.vstack([ends, starts]), np.repeat(["after", "before"], len(names)).tolist()
        )
        for start, end in zip(starts, ends, strict=True):
            axes.annotate("", tuple(end), tuple(start), arrowprops=_LINK)
        _name_components(axes, shares)
        add_legend(figure, axes.collections[::-1], ["before", "after"])
        label_points(axes, points, names + [""] * len(names))
    return figure


def _name_components(axes: Axes, shares: np.ndarray) -> None:
    axes.set_xlabel(f"first component ({shares[0]:.0%} of the variance)")
    axes.set_ylabel(f"second component ({shares[1]:.0%})")


def _principal_components(cosines: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    # PCA needs only the points' dot products, so long sparse vectors cost no more than short ones.
    centred = cosines - cosines.mean(axis=0) - cosines.mean(axis=1)[:, None] + cosines.mean()
    variances, directions = np.linalg.eigh(centred)
    variances, directions = variances[::-1].clip(0), directions[:, :-3:-1]
    directions *= np.sign(directions[abs(directions).argmax(axis=0), [0, 1]])
    return directions * np.sqrt(variances[:2]), variances / (variances.sum() or 1)


def _tsne(cosines: np.ndarray, perplexity: float, seed: int) -> np.ndarray:
    from sklearn.manifold import TSNE

    distances = np.sqrt(2 - 2 * cosines)
    perplexity = min(perplexity, len(cosines) - 1)
    tsne = TSNE(perplexity=perplexity, metric="precomputed", init="random", random_state=seed)
    return tsne.fit_transform(distances)


def dendrogram(vectors: Vectors, words: Iterable[str], *, alt: str = "") -> Picture:
    """Join the closest groups of words again and again, by mean cosine distance."""
    from scipy.cluster import hierarchy

    names, cosines = _cosine_table(vectors, words)
    merges = hierarchy.linkage(1 - cosines[np.triu_indices(len(names), k=1)], "average")
    size = 6.4, 0.8 + 0.21 * len(names)
    with picture(alt or f"A tree of {len(names)} words.", size) as (figure, (axes,)):
        hierarchy.dendrogram(
            merges,
            labels=names,
            orientation="right",
            link_color_func=lambda _: GREY,
            leaf_font_size=9.5,
            ax=axes,
        )
        axes.set_xlabel("mean cosine distance (1 − cosine) at which two groups join")
    return figure


def disk(
    points: Embedding | Mapping[str, np.ndarray],
    links: Iterable[tuple[str, str]] = (),
    *,
    groups: Mapping[str, str] | pd.Series | None = None,
    labels: Iterable[str] = (),
    alt: str = "",
) -> Picture:
    """Draw two-dimensional points in the Poincaré disk, with a straight line for each link.

    `groups` maps words to names, which set their colours. Any other word is grey.
    """
    words = points.words if isinstance(points, Embedding) else list(points)
    places, labels = np.array([points[word] for word in words]), as_list(labels)
    if places.shape[1:] != (2,) or (np.linalg.norm(places, axis=1) >= 1).any():
        raise ValueError("A disk needs points of two dimensions, each less than 1 from the centre.")
    groups = {} if groups is None else dict(groups)
    size = 7.2 if groups else 5.6, 5.6
    with picture(alt or "Points in the Poincaré disk.", size) as (figure, (axes,)):
        if groups:
            draw_points(axes, np.array([points[word] for word in groups]), list(groups.values()))
            add_legend(figure, axes.collections, groups.values())
        axes.add_patch(Circle((0, 0), 1, fill=False, color=GREY))
        lines = [(points[first], points[second]) for first, second in links]
        axes.add_collection(LineCollection(lines, color="#CCCCCC", linewidth=0.6, zorder=0))
        x, y = places[[word not in groups for word in words]].T
        axes.scatter(x, y, s=8, color=GREY if groups else COLOURS[0], linewidth=0, zorder=0.5)
        axes.set(xlim=(-1.15, 1.15), ylim=(-1.15, 1.15), aspect="equal")
        axes.set_axis_off()
        if labels:
            named = np.array([points[word] for word in labels])
            axes.scatter(named[:, 0], named[:, 1], s=26, color="black")
            label_points(axes, named, [re.sub(r"\.n\.\d\d$", "", word) for word in labels])
    return figure


def trajectory(timeline: Timeline, word: str, *, n: int = 3, alt: str = "") -> Picture:
    """Draw a word's path through the periods, among each period's n nearest words.

    A neighbour is drawn where it was in the period when it was first among the nearest.
    """
    path = {f"{word} {name}": v[word] for name, v in timeline.periods.items() if word in v}
    around: dict[str, np.ndarray] = {}
    for name, nearest in timeline.neighbours(word, n).iterrows():
        around = {other: timeline[name][other] for other in nearest.dropna()} | around
    groups = dict.fromkeys(path, word) | dict.fromkeys(around, "neighbours")
    both = Vectors(groups, [*path.values(), *around.values()])
    return word_map(
        both, groups, links=pairwise(path), alt=alt or f"The path of {word} through time."
    )
