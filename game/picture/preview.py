"""A picture of a level as it starts, without the cost of making entities: for menus, and for the editor."""

from collections.abc import Container, Iterable
from typing import Final

from components import LEFT, TILE, Ghost, Look, Player, Tile
from game.levels.legend import resolve
from game.levels.model import Level
from game.levels.round_map import round_map
from game.picture import Board, Figure, Item, Picture, is_shown
from resources import Catalog, Prefab
from resources.spawning import default_personality, player_look, with_personality
from resources.state import Placement

PLACEHOLDER: Final = Look("square", "grey")
"""For what has no look of its own."""


def preview(level: Level, seed: int, registry: Catalog) -> Picture:
    """Round 1. It works for a level that cannot be played, too."""
    made = round_map(resolve(level, registry), seed)
    rows: list[list[Item]] = [[] for _ in made.rows]
    for prefab, tiles in made.items:
        if (look := prefab.get(Look)) and is_shown(look):
            for x, y in tiles:
                rows[y].append(Item(x, look))
    items, maze = tuple(tuple(sorted(row, key=lambda item: item.x)) for row in rows), made.maze()
    housed = set(map(maze.graph().tile, made.layout.house))
    return level_picture(level, maze.rows, items, [*made.starts[:1], *made.ghosts], housed, registry)


def level_picture(
    level: Level,
    terrain: tuple[str, ...],
    items: tuple[tuple[Item, ...], ...],
    actors: Iterable[Placement],
    housed: Container[Tile],
    registry: Catalog,
) -> Picture:
    """From what stands in each row. The editor works that out row by row, as the level changes."""
    rules = level.rules
    figures = _opening_figures(actors, housed, rules.personality, registry)
    theme = registry.themes.full_name(rules.theme) or rules.theme
    return Picture(Board(terrain, items, rules.wrap), figures, theme=theme)


def _opening_figures(
    actors: Iterable[Placement], housed: Container[Tile], personality: str, registry: Catalog
) -> tuple[Figure, ...]:
    """Given in reading order. Ghosts get their personalities, and players their colours, as in play."""
    assigned, figures = 0, []
    looks: dict[tuple[int, str], Look] = {}
    in_turn = sorted(actors, key=lambda actor: (not actor[0].get(Player), actor[1] in housed))
    for number, (prefab, (x, y)) in enumerate(in_turn):
        ghost, player, name = prefab.get(Ghost), prefab.get(Player), ""
        if ghost and not ghost.personality:
            name, assigned = default_personality(personality, assigned), assigned + 1
        if (id(prefab), name) not in looks:
            looks[id(prefab), name] = with_its_personality(prefab, registry, name).get(Look) or PLACEHOLDER
        look = player_look(looks[id(prefab), name], number) if player else looks[id(prefab), name]
        figures.append(
            Figure(
                number, "player" if player else "ghost" if ghost else "other", x * TILE, y * TILE, LEFT, look
            )
        )
    return tuple(figures)


def with_its_personality(prefab: Prefab, registry: Catalog, otherwise: str = "") -> Prefab:
    """A ghost with the components of its personality, or of `otherwise` if it has none."""
    ghost = prefab.get(Ghost)
    name = ghost and registry.personalities.full_name(ghost.personality or otherwise)
    return with_personality(prefab, registry.personalities[name]) if name else prefab
