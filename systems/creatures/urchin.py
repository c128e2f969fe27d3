"""An urchin stays where it is. When another ghost touches it, both are beaten."""

import esper

from components import Ghost, Mover, Position
from components.creatures import Urchin
from resources import Resources
from systems.creatures.common import AT_LARGE, defeat, player_within

_LURE = 8
"""A ghost swims round an urchin unless it is this close behind a player."""


class UrchinSystem(esper.Processor):
    needs = (Urchin,)

    def process(self, res: Resources) -> None:
        urchins = {}
        for entity, _, ghost, position, mover in res.query(Urchin, Ghost, Position, Mover):
            mover.boost = 0 if ghost.mode in AT_LARGE else 100
            if not mover.boost:
                urchins[position.tile] = entity
        for entity, (ghost, position) in sorted(esper.get_components(Ghost, Position)):
            urchin = urchins.get((position.x, position.y))
            if not urchin or ghost.mode not in AT_LARGE or esper.has_component(entity, Urchin):
                continue
            if player_within(res, position, _LURE):
                span = res.maze.graph().span
                _, nearest = min((span(at.tile, position.tile), player) for player, _, at, _ in res.players)
                defeat(res, entity, nearest)
                defeat(res, urchin, nearest)
