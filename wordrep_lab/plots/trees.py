"""Drawings of trees: WordNet's hypernyms, a Huffman code, word classes and a parse."""

from collections.abc import Iterable, Mapping
from functools import cache

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from wordrep_lab.lexicon.wordnet import InformationContent, Synset
from wordrep_lab.models.brown import BrownClusters
from wordrep_lab.models.predictive.outputs import HierarchicalSoftmax
from wordrep_lab.plots.style import BLUE, GREY, ORANGE, PALE_BLUE, PALE_ORANGE, Picture, picture

Point = tuple[float, float]


def _node(axes: Axes, at: Point, text: str, colour: str) -> None:
    box = {"boxstyle": "round,pad=0.3", "facecolor": colour, "edgecolor": GREY, "lw": 0.6}
    axes.text(*at, text, ha="center", va="center", size=9, bbox=box)


def hypernym_graph(
    synsets: Iterable[Synset], *, ic: InformationContent | None = None, alt: str = ""
) -> Picture:
    """Draw some synsets and everything above them, with information content if it is given."""
    chosen = list(synsets)
    if not chosen or not all(isinstance(synset, Synset) for synset in chosen):
        raise ValueError("Expected a list of synsets, as in [wordnet.synset('dog.n.01')].")
    nodes = list(dict.fromkeys(ancestor for synset in chosen for ancestor in synset.ancestors))

    @cache
    def depth(synset: Synset) -> int:
        return 1 + max(map(depth, synset.related("hypernyms")), default=-1)

    places: dict[Synset, Point] = {}
    for level in range(max(map(depth, nodes)) + 1):
        # Each node goes under its parents, and a row is then spread about its own middle.
        wishes = {
            node: np.mean([places[p][0] for p in node.related("hypernyms")] or [0])
            for node in nodes
            if depth(node) == level
        }
        xs: list[float] = []
        row = sorted(wishes, key=wishes.__getitem__)
        for node in row:
            xs.append(max(float(wishes[node]), xs[-1] + 1) if xs else float(wishes[node]))
        shift = float(np.mean(list(wishes.values())) - np.mean(xs))
        places |= {node: (x + shift, -level) for node, x in zip(row, xs, strict=True)}

    left, bottom = np.min(list(places.values()), axis=0)
    right = max(x for x, _ in places.values())
    size = max(5, 2.5 * (right - left + 1)), 0.5 - 0.43 * bottom
    with picture(alt or "A graph of hypernyms.", size) as (figure, (axes,)):
        for node, at in places.items():
            for parent in node.related("hypernyms"):
                axes.plot(*zip(at, places[parent], strict=True), color=GREY, lw=1)
            text = node.name if ic is None else f"{node.name}   {ic[node]:.1f}"
            _node(axes, at, text, PALE_ORANGE if node in chosen else PALE_BLUE)
        axes.set(xlim=(left - 0.55, right + 0.55), ylim=(bottom - 0.4, 0.4))
        axes.set_axis_off()
    return figure


def huffman_tree(counts: Mapping[str, int], *, highlight: str = "", alt: str = "") -> Picture:
    """Draw the Huffman tree of a few words, with the path to one of them picked out."""
    tree = HierarchicalSoftmax(np.array(list(counts.values())))
    paths = np.split(tree.turns.astype(int), tree.starts[1:-1])
    words = {"".join(map(str, path)): word for path, word in zip(paths, counts, strict=True)}
    leaves = sorted(words)

    def place(code: str) -> Point:
        if code in words:
            return leaves.index(code), -len(code)
        return (place(code + "0")[0] + place(code + "1")[0]) / 2, -len(code)

    picked = next((code for code, word in words.items() if word == highlight), "")
    with picture(alt or "A Huffman tree.", (6.4, 3.2)) as (figure, (axes,)):
        for code in sorted({leaf[:n] for leaf in leaves for n in range(1, len(leaf) + 1)}):
            ends = np.array([place(code[:-1]), place(code)])
            colour, width = (ORANGE, 3) if picked.startswith(code) else (GREY, 1)
            axes.plot(*ends.T, color=colour, lw=width)
            axes.plot(*ends[0], "o", color=GREY, markersize=9, zorder=3)
            x, y = ends.mean(axis=0)
            axes.text(x + (0.1 if code[-1] == "1" else -0.1), y + 0.1, code[-1], ha="center")
        for code, word in words.items():
            colour = PALE_ORANGE if code == picked else PALE_BLUE
            _node(axes, place(code), f"{word}\n{counts[word]:,}", colour)
        axes.set(xlim=(-0.5, len(leaves) - 0.5), ylim=(-0.5 - max(map(len, leaves)), 0.2))
        axes.set_axis_off()
    return figure


def class_tree(clusters: BrownClusters, under: str = "", *, n: int = 5, alt: str = "") -> Picture:
    """Draw the Brown classes whose paths start with `under`, each with its n commonest words."""
    table = clusters.top_words(n)
    leaves = [path for path in table.index if path.startswith(under)]
    if not 2 <= len(leaves) <= 100:
        raise ValueError(f"{len(leaves)} classes are under {under!r}. A picture needs 2 to 100.")
    depth = max(map(len, leaves))

    def draw(axes: Axes, path: str) -> float:
        if path in leaves:
            y = leaves.index(path)
            axes.plot([len(path), depth + 0.2], [y, y], ":", color=GREY, lw=0.8)
            label = f"{path:{depth}}  {' '.join(table.loc[path])}"
            axes.text(depth + 0.3, y, label, va="center", size=8.5, family="monospace")
            return y
        ys = [draw(axes, path + bit) for bit in "01"]
        axes.plot(len(path) + np.array([1, 0, 0, 1]), np.repeat(ys, 2), color=BLUE, lw=1.2)
        return float(np.mean(ys))

    size = 8.6, 0.3 + 0.2 * len(leaves)
    with picture(alt or "A tree of word classes.", size) as (figure, (axes,)):
        draw(axes, under)
        axes.set(
            xlim=(len(under) - 0.2, 4 * depth - 3 * len(under)), ylim=(len(leaves) - 0.5, -0.5)
        )
        axes.set_axis_off()
    return figure


def parse(sentence: pd.DataFrame, *, alt: str = "") -> Picture:
    """Draw a sentence of a `Treebank`, with an arrow from each head to its dependent."""
    arcs = [
        (i, row.head, row.relation) for i, row in enumerate(sentence.itertuples()) if row.head >= 0
    ]
    tallest = max((abs(i - head) for i, head, _ in arcs), default=1)
    # A long sentence closes up to fit the page, but only until two neighbours would touch.
    letters = sentence.word.str.len().rolling(2, min_periods=1).mean().max()
    spacing = max(min(1.05, 10 / len(sentence)), 0.2 + 0.07 * letters)
    size = spacing * len(sentence), 0.8 + 0.36 * tallest
    with picture(alt or "A dependency parse.", size) as (figure, (axes,)):
        for i, word in enumerate(sentence.word):
            _node(axes, (i, -0.4), word, PALE_BLUE)
        for i, head, relation in arcs:
            height, start = abs(i - head), head + 0.14 * np.sign(i - head) / abs(i - head)
            axes.plot([start, start, i, i], [0.05, height, height, 0.1], color=GREY, lw=1)
            axes.plot(i, 0.15, "v", color=GREY, markersize=5)
            axes.text((i + start) / 2, height + 0.1, relation, ha="center", size=9, color=ORANGE)
        axes.set(xlim=(-0.6, len(sentence) - 0.4), ylim=(-0.9, tallest + 0.6))
        axes.set_axis_off()
    return figure
