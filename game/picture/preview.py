"""A picture of a level as it starts, without the cost of making entities: for menus, and for the editor."""

from collections.abc import Container, Iterable
from itertools import cycle
from typing import Final

from components import LEFT, TILE, Ghost, Look, Player, Tile
from game.levels.legend import resolve
from game.levels.model import Level
from game.levels.round_map import Placement, round_map
from game.mods import Registry
from game.picture import Board, Figure, Item, Picture, is_shown
from resources import Prefab
from resources.layout import Layout
from resources.spawning import DEAL, PLAYER_LOOKS, with_personality

PLACEHOLDER: Final = Look("square", "grey")
"""For what has no look of its own."""


def preview(level: Level, seed: int, registry: Registry) -> Picture:
    """Round 1. It works for a level that cannot be played, too."""
    made = round_map(resolve(level, registry), seed)
    rows: list[list[Item]] = [[] for _ in made.rows]
    for prefab, tiles in made.items:
        if (look := prefab.get(Look)) and is_shown(look):
            for x, y in tiles:
                rows[y].append(Item(x, look))
    items, maze = tuple(tuple(sorted(row, key=lambda item: item.x)) for row in rows), made.maze()
    housed = set(map(maze.graph().tile, Layout(maze, [tile for _, tile in made.starts]).house))
    figures = opening_figures([*made.starts[:1], *made.ghosts], housed, level.rules.personality, registry)
    return Picture(Board(maze.rows, items, level.rules.wrap), figures)


def opening_figures(
    actors: Iterable[Placement], housed: Container[Tile], personality: str, registry: Registry
) -> tuple[Figure, ...]:
    """Given in reading order. Ghosts are dealt their personalities, and players their colours, as in play."""
    deal, figures = cycle([personality] if personality else DEAL), []
    looks: dict[tuple[int, str], Look] = {}
    in_turn = sorted(actors, key=lambda actor: (not actor[0].get(Player), actor[1] in housed))
    for number, (prefab, (x, y)) in enumerate(in_turn):
        ghost, player = prefab.get(Ghost), prefab.get(Player)
        dealt = next(deal) if ghost and not ghost.personality else ""
        if (id(prefab), dealt) not in looks:
            looks[id(prefab), dealt] = dressed(prefab, registry, dealt).get(Look) or PLACEHOLDER
        look = looks[id(prefab), dealt]
        if look == PLAYER_LOOKS[0]:
            look = PLAYER_LOOKS[number % len(PLAYER_LOOKS)]
        figures.append(
            Figure(
                number, "player" if player else "ghost" if ghost else "other", x * TILE, y * TILE, LEFT, look
            )
        )
    return tuple(figures)


def dressed(prefab: Prefab, registry: Registry, otherwise: str = "") -> Prefab:
    """A ghost with the components of its personality, or of `otherwise` if it has none."""
    ghost = prefab.get(Ghost)
    name = ghost and registry.personalities.full_name(ghost.personality or otherwise)
    return with_personality(prefab, registry.personalities[name]) if name else prefab
