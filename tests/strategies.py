"""Random levels, and an independent model of their walls, for property tests."""

import networkx as nx
from hypothesis import strategies as st

from components import DIRECTIONS

commands = st.sampled_from([None, *DIRECTIONS])
presses = st.lists(st.tuples(commands, st.integers(1, 12)), min_size=10, max_size=40)


@st.composite
def grids(draw, glyphs="#  ", largest=12):
    """Any size from 1x1, with open edges, cut-off parts, rooms and dead ends."""
    width, height = draw(st.integers(1, largest)), draw(st.integers(1, largest))
    rng = draw(st.randoms(use_true_random=True))
    return ["".join(rng.choice(glyphs) for _ in range(width)) for _ in range(height)]


@st.composite
def boards(draw, actors="PGGG"):
    """As text for `World`."""
    rng = draw(st.randoms(use_true_random=True))
    width, height = rng.randint(3, 11), rng.randint(2, 9)
    cells = [rng.choice("####.......__o-") for _ in range(width * height)]
    for cell, actor in zip(rng.sample(range(len(cells)), len(actors)), actors, strict=True):
        cells[cell] = actor
    return "\n".join("".join(cells[y * width : (y + 1) * width]) for y in range(height))


def reference_graph(rows, wrap=True, passable=" "):
    width, height = len(rows[0]), len(rows)
    graph = nx.grid_2d_graph(width, height, periodic=(wrap and width > 2, wrap and height > 2))
    graph.remove_nodes_from([(x, y) for x, y in list(graph) if rows[y][x] not in passable])
    return graph
