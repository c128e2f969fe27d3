"""A picture of a level as it starts, for menus."""

from components import LEFT, TILE, Ghost, Look
from game.levels.draft import draft
from game.levels.legend import resolve
from game.levels.model import Level
from game.mods import Registry
from game.picture import Board, Figure, Item, Picture, is_shown
from resources.casting import DEAL, dress


def preview(level: Level, seed: int, registry: Registry) -> Picture:
    """Round 1, without the cost of making entities. It works for a level that cannot be played, too."""
    made = draft(resolve(level, registry), seed)
    rows: list[list[Item]] = [[] for _ in made.rows]
    for prefab, tiles in made.items:
        if (look := prefab.get(Look)) and is_shown(look):
            for x, y in tiles:
                rows[y].append(Item(x, look))
    figures = []
    for number, (prefab, (x, y)) in enumerate([*made.starts[:1], *made.ghosts]):
        if ghost := prefab.get(Ghost):
            name = ghost.personality or level.rules.personality or DEAL[(number - 1) % len(DEAL)]
            prefab = dress(prefab, registry.personalities[name])
        look = prefab.get(Look) or Look()
        figures.append(Figure(number, "ghost" if ghost else "player", x * TILE, y * TILE, LEFT, look))
    items = tuple(tuple(sorted(row, key=lambda item: item.x)) for row in rows)
    return Picture(Board(made.maze().rows, items, level.rules.wrap), tuple(figures))
