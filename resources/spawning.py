"""Turns a prefab into a particular player or ghost: its number, colour, personality, finder and home."""

from dataclasses import replace
from typing import TYPE_CHECKING, Final

import esper

from components import HOUSED, Ghost, Look, Mover, Player, Tile
from resources.catalog import Prefab

if TYPE_CHECKING:
    from resources.resources import Resources

DEAL: Final = ("chaser", "ambusher", "flanker", "drifter")
PLAIN_GHOST: Final = Look("ghost", "white")
"""A ghost that looks like this takes its personality's look instead."""
PLAYER_LOOKS: Final = tuple(Look("player", colour) for colour in ("yellow", "mint", "violet", "lime"))


def with_personality(prefab: Prefab, personality: Prefab) -> Prefab:
    """A ghost's prefab with its personality's components, bar those that it has its own of."""
    return prefab.with_(
        component
        for component in personality.components
        if prefab.get(type(component)) in (None, PLAIN_GHOST)
    )


def spawn_ghost(res: "Resources", prefab: Prefab, template: Ghost, tile: Tile) -> int:
    life, layout = res.life, res.layout
    name = template.personality or res.rules.personality
    if not name:
        name = DEAL[life.ghosts_dealt % len(DEAL)]
        life.ghosts_dealt += 1
    personality = res.catalog.personalities[name]
    [entity] = res.roster.create(with_personality(prefab, personality), [tile])
    ghost, mover = esper.component_for_entity(entity, Ghost), esper.component_for_entity(entity, Mover)
    ghost.personality = personality.name
    ghost.finder = res.options.finder or ghost.finder or res.rules.finder
    ghost.index = life.ghosts_made
    life.ghosts_made += 1
    ghost.home = tile
    cell = res.maze.cell(tile)
    if cell in layout.house:
        ghost.mode, mover.doors = HOUSED, True
        return entity
    ghost.mode, mover.speed = res.pace.waves[life.wave][0], res.pace.ghost
    if layout.house_entrances and cell in layout.field:
        ghost.home = min(layout.house_entrances, key=lambda porch: res.maze.graph().span(porch, tile))
    return entity


def spawn_player(res: "Resources", prefab: Prefab, tile: Tile) -> int:
    index = len(res.players)
    if (look := prefab.get(Look)) and index and look.colour == PLAYER_LOOKS[0].colour:
        prefab = prefab.with_([replace(look, colour=PLAYER_LOOKS[index % len(PLAYER_LOOKS)].colour)])
    [entity] = res.roster.create(prefab, [tile])
    esper.component_for_entity(entity, Player).index = index
    esper.component_for_entity(entity, Mover).speed = res.pace.player
    return entity
