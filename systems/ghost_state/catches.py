"""Who catches whom. It is judged in every tick of a contact, not only the first."""

from typing import Final

import esper

from components import EATEN, Caught, Ghost, GhostEaten, Mover, Player, Position, Spared
from resources import Resources
from systems.ghost_state import waves

CHAIN: Final = (200, 400, 800, 1600)
"""Points for each ghost in one flight. The last repeats."""


def judge(res: Resources) -> None:
    for pair in sorted(res.contacts):
        if any(res.roster.is_removed(entity) for entity in pair):
            continue
        for player_id, ghost_id in (pair, pair[::-1]):
            player, ghost = esper.try_component(player_id, Player), esper.try_component(ghost_id, Ghost)
            if not player or not ghost or ghost.mode is EATEN:
                continue
            if ghost.edible:
                _eat(res, player_id, ghost_id, ghost)
            elif player.safe_until > res.tick:
                res.events.emit(Spared(player_id, ghost_id))
            else:
                res.events.emit(Caught(player_id, ghost_id))


def _eat(res: Resources, player_id: int, ghost_id: int, ghost: Ghost) -> None:
    points = CHAIN[min(res.life.chain, len(CHAIN) - 1)]
    res.life.chain += 1
    res.events.emit(
        GhostEaten(ghost_id, player_id, points, esper.component_for_entity(ghost_id, Position).tile)
    )
    ghost.mode, ghost.edible, ghost.turn_back = EATEN, False, False
    mover = esper.component_for_entity(ghost_id, Mover)
    mover.speed, mover.doors, mover.held_until = res.pace.eyes, True, 0
    if not res.rules.ghosts_return:
        res.remove(ghost_id)
    if not any(other.edible for _, other, _, _ in res.ghosts):
        waves.calm(res)
