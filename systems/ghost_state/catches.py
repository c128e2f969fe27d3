"""Who catches whom. It is judged in every tick of a contact, not only the first."""

from typing import Final

import esper

from components import EATEN, Caught, Defeated, Ghost, GhostEaten, Mover, Player, Position, Spared
from resources import Resources
from systems.ghost_state import waves

CHAIN: Final = (200, 400, 800, 1600)
"""Points for each ghost eaten on one pellet. The last repeats."""


def judge(res: Resources) -> None:
    for pair in sorted(res.contacts):
        if not all(map(res.exists, pair)):
            continue
        for player_id, ghost_id in (pair, pair[::-1]):
            player, ghost = esper.try_component(player_id, Player), esper.try_component(ghost_id, Ghost)
            if not player or not ghost or ghost.mode is EATEN:
                continue
            if ghost.edible:
                defeat(res, Defeated(ghost_id, player_id))
            elif player.safe_until > res.tick:
                res.events.emit(Spared(player_id, ghost_id))
            else:
                res.events.emit(Caught(player_id, ghost_id))


def defeat(res: Resources, defeated: Defeated) -> None:
    """Turn a ghost into eyes that go home."""
    entity, life = defeated.ghost, res.life
    ghost = esper.try_component(entity, Ghost)
    if not ghost or ghost.mode is EATEN or not res.exists(entity):
        return
    points = defeated.points
    if points is None:
        points = CHAIN[min(life.chain, len(CHAIN) - 1)]
        life.chain += 1
    tile = esper.component_for_entity(entity, Position).tile
    res.events.emit(GhostEaten(entity, defeated.player, points, tile, max(1, life.chain)))
    if ghost.edible:
        waves.prolong(res, res.pace.catch_ticks)
    ghost.mode, ghost.edible, ghost.turn_back = EATEN, False, False
    mover = esper.component_for_entity(entity, Mover)
    mover.speed, mover.doors, mover.held_until = res.pace.eyes, True, 0
    if not res.rules.ghosts_return:
        res.remove(entity)
    if life.flee_until and not any(other.edible for _, other, _, _ in res.ghosts):
        waves.calm(res)
