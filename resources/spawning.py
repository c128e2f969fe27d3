"""Makes an entity from a prefab. A player gets a seat and a colour; a ghost a personality and a home."""

from dataclasses import replace
from typing import Any, Final

import esper

from components import HOUSED, Ghost, Look, Mover, Player, Position, Seat, Tile
from resources.catalog import Prefab
from resources.items import is_needed
from resources.placing import open_tile, snap
from resources.state import GameState

PERSONALITIES: Final = ("chaser", "ambusher", "flanker", "drifter")
"""Assigned in turn to the ghosts that have none."""
PLAIN_GHOST: Final = Look("ghost", "white")
"""A ghost that looks like this takes its personality's look instead."""
PLAYER_LOOKS: Final = tuple(Look("player", colour) for colour in ("yellow", "mint", "pink", "cyan"))


def spawn(res: GameState, prefab: str | Prefab, tile: Tile, *components: Any) -> int:
    """Make an entity. `components` are added to the prefab's, or replace those of their type."""
    res.maze.cell(tile)
    if isinstance(prefab, str):
        prefab = res.catalog.prefabs[prefab]
    if components:
        for component in components:
            if isinstance(component, type):
                raise TypeError(f"give an instance, such as {component.__name__}(...), not the class")
        prefab = prefab.with_(components)
    if ghost := prefab.get(Ghost):
        entity = _spawn_ghost(res, prefab, ghost, tile)
    elif prefab.get(Player):
        entity = _spawn_player(res, prefab, tile)
    else:
        entity = _create(res, prefab, open_tile(res, tile) if is_needed(prefab.components) else tile)
    if prefab.get(Mover):
        res.placed[entity] = 0
        snap(res, entity)
    return entity


def with_personality(prefab: Prefab, personality: Prefab) -> Prefab:
    """A ghost's prefab with those of the personality's components that it does not have already."""
    return prefab.with_(
        component
        for component in personality.components
        if prefab.get(type(component)) in (None, PLAIN_GHOST)
    )


def default_personality(rule: str, assigned: int) -> str:
    """For a ghost that has none, after so many others were assigned theirs."""
    return rule or PERSONALITIES[assigned % len(PERSONALITIES)]


def player_look(look: Look, index: int) -> Look:
    """Players after the first get colours of their own, unless the level has chosen one."""
    if look.colour != PLAYER_LOOKS[0].colour:
        return look
    return replace(look, colour=PLAYER_LOOKS[index % len(PLAYER_LOOKS)].colour)


def home_for(res: GameState, tile: Tile) -> Tile:
    """Where a ghost that starts on this tile revives: in the nearest house, if it can reach one."""
    layout = res.layout
    if not layout.house_entrances or res.maze.cell(tile) not in layout.field:
        return tile
    return min(layout.house_entrances, key=lambda entrance: res.maze.graph().span(entrance, tile))


def _create(res: GameState, prefab: Prefab, tile: Tile) -> int:
    return res.items.create((Position(*tile), *prefab.build()))


def _spawn_ghost(res: GameState, prefab: Prefab, template: Ghost, tile: Tile) -> int:
    life = res.life
    name = template.personality or default_personality(res.rules.personality, life.personalities_assigned)
    life.personalities_assigned += not template.personality
    personality = res.catalog.personalities[name]
    entity = _create(res, with_personality(prefab, personality), tile)
    ghost, mover = esper.component_for_entity(entity, Ghost), esper.component_for_entity(entity, Mover)
    ghost.personality = personality.name
    ghost.finder = res.options.finder or ghost.finder or _default_finder(res)
    ghost.index, ghost.home = life.ghosts_made, home_for(res, tile)
    life.ghosts_made += 1
    if res.maze.cell(tile) in res.layout.house:
        ghost.mode, mover.doors = HOUSED, True
    else:
        ghost.mode, mover.speed = res.pace.waves[life.wave][0], res.pace.ghost
    return entity


def _default_finder(res: GameState) -> str:
    in_pack = res.life.ghosts_made < res.pace.pack
    return (in_pack and res.catalog.finders.full_name(":pack")) or res.rules.finder


def _spawn_player(res: GameState, prefab: Prefab, tile: Tile) -> int:
    seat = prefab.get(Seat) or Seat(len(res.players))
    look = prefab.get(Look)
    entity = _create(res, prefab.with_([seat, player_look(look, seat.index)] if look else [seat]), tile)
    esper.component_for_entity(entity, Player).index = seat.index
    esper.component_for_entity(entity, Mover).speed = res.pace.player
    return entity
