"""The button: a flash that throws back the ghosts near the player, and the player's whole train."""

from typing import Final

import esper

from components import CHASE, FLEE, SCATTER, TILE, Asleep, Ghost, Mover, Position, Pressed, Tile
from components.looks import Faint
from game.modes.frenzy.settings import Frenzy
from game.modes.frenzy.state import Flashed, Flashes, Follower, Thrown
from resources import Resources
from resources.navigation.graph import WAYS

FLASH: Final = "flash"
_FLIGHT: Final = 18
_DAZE: Final = 70
_THROWN_SPEED: Final = 280


class FlashSystem(esper.Processor):
    wakes_on = (Pressed,)

    def process(self, res: Resources) -> None:
        for press in res.events.of(Pressed):
            flashes = esper.try_component(press.entity, Flashes)
            if press.button == FLASH and flashes and flashes.left:
                flashes.left -= 1
                tile = throw_ghosts(res, press.entity)
                res.events.emit(Flashed(press.entity, tile, res[Frenzy].flash_reach))


def throw_ghosts(res: Resources, player: int) -> Tile:
    """Returns where they are thrown from."""
    origin, span = esper.component_for_entity(player, Position).tile, res.maze.graph().span
    thrown = Thrown(origin, res.tick + _FLIGHT, res.tick + _FLIGHT + _DAZE)
    for entity, ghost, position, _ in res.ghosts:
        follower = esper.try_component(entity, Follower)
        hit = (follower and follower.leader == player) or span(origin, position.tile) <= res[
            Frenzy
        ].flash_reach
        if hit and ghost.mode in (SCATTER, CHASE, FLEE) and not esper.has_component(entity, Asleep):
            esper.add_component(entity, thrown)
            esper.add_component(entity, Faint())
            if follower:
                follower.step -= _FLIGHT * _THROWN_SPEED // TILE
    return origin


class ThrowSystem(esper.Processor):
    """Overrules the steering of ghosts that have been thrown."""

    needs = (Thrown,)

    def process(self, res: Resources) -> None:
        graph = res.maze.graph()
        for entity, thrown, ghost, position, mover in res.query(Thrown, Ghost, Position, Mover):
            if res.tick >= thrown.until or ghost.mode not in (SCATTER, CHASE, FLEE):
                esper.remove_component(entity, Thrown)
                esper.remove_component(entity, Faint)
            elif res.tick >= thrown.lands:
                mover.held_until = max(mover.held_until, res.tick + 1)
            else:
                mover.speed, mover.boost = _THROWN_SPEED, 100
                cell, wave = graph.cell(*position.tile), graph.wave(graph.cell(*thrown.origin))
                ways = WAYS[graph.exits[cell]]
                mover.turn = max(
                    ways, key=lambda way: wave.distance(graph.step(cell, way)) or 0, default=None
                )
