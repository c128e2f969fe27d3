"""Builds a round's maze and items in the current esper world."""

from typing import Final

import esper

from game.levels.round_map import RoundMap
from game.levels.settings import settings_for
from resources import Resources
from resources.catalog import Lifetime
from resources.items import Items, is_needed
from resources.pace import pace_for

_ITEMS_AT_ONCE: Final = 4000
_ITEMS_A_STEP: Final = 600


def build_maze(res: Resources, made: RoundMap) -> None:
    """Everything but the actors. In a later round, a huge maze's items wait for `place_items`."""
    esper.clear_database()
    res.rules, res.maze, res.layout, res.items = made.resolved.rules, made.maze(), made.layout, Items()
    res.theme, res.origin, res.actors = res.rules.theme, None, ()
    res.starts = tuple([tile for _, tile in made.starts])
    res.dots_total = sum(len(tiles) for prefab, tiles in made.items if is_needed(prefab.components))
    res.deaths = res.fruit_shown = 0
    res.unplaced = sum(len(tiles) for _, tiles in made.items)
    if res.unplaced <= _ITEMS_AT_ONCE or res.round == res.options.round:
        place_items(res, made, steps_left=1)
    res.pace = pace_for(res.round, res.options.difficulty, res.rules, res.dots_total)
    renew_resources(res, "round")
    res.states |= settings_for(res.catalog, res.options.settings, made.resolved.settings)


def place_items(res: Resources, made: RoundMap, steps_left: int) -> None:
    """Make this step's share of the items that the round still lacks."""
    count = max(_ITEMS_A_STEP, -(-res.unplaced // max(1, steps_left)))
    skip = sum(len(tiles) for _, tiles in made.items) - res.unplaced
    for prefab, tiles in made.items:
        if share := tiles[max(0, skip) : max(0, skip + count)]:
            res.items.scatter(prefab, share)
        skip -= len(tiles)
    res.unplaced = max(0, res.unplaced - count)
    res.items.appeared.clear()


def renew_resources(res: Resources, lifetime: Lifetime) -> None:
    """Each is made anew when it is next used."""
    lifetimes = res.catalog.resources
    res.states = {kind: state for kind, state in res.states.items() if lifetimes.get(kind) != lifetime}
