"""An urchin stays where it is. When another ghost touches it, both are beaten."""

import esper

from components import CHASE, FLEE, SCATTER, Defeated, Ghost, Mover, Position
from components.creatures import Bounty, Urchin
from resources import Resources
from systems.creatures.common import player_within

_AT_LARGE = (CHASE, SCATTER, FLEE)
_LURE = 8
"""A ghost swims round an urchin unless it is this close behind a player."""


class UrchinSystem(esper.Processor):
    needs = (Urchin,)

    def process(self, res: Resources) -> None:
        urchins = {}
        for entity, _, ghost, position, mover in res.query(Urchin, Ghost, Position, Mover):
            mover.boost = 0 if ghost.mode in _AT_LARGE else 100
            if not mover.boost:
                urchins[position.tile] = entity
        for entity, (ghost, position) in sorted(esper.get_components(Ghost, Position)):
            urchin = urchins.get((position.x, position.y))
            if not urchin or ghost.mode not in _AT_LARGE or esper.has_component(entity, Urchin):
                continue
            if player_within(res, position, _LURE):
                player = min(res.players, key=lambda row: res.maze.graph().span(row[2].tile, position.tile))[
                    0
                ]
                for beaten in (entity, urchin):
                    bounty = esper.try_component(beaten, Bounty) or Bounty()
                    res.events.emit(Defeated(beaten, player, bounty.points))
