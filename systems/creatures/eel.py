"""An eel coils when it sees a player down a corridor, then lunges to the end of it and is dazed."""

import esper

from components import Mover, Position
from components.creatures import Alerted, Eel
from resources import Resources
from systems.creatures.common import at_centre, corridor_end, creatures, daze, face, line_of_sight, players


class EelSystem(esper.Processor):
    needs = (Eel,)

    def process(self, res: Resources) -> None:
        for entity, eel, ghost, position, mover, hunting in creatures(res, Eel):
            if not hunting:
                eel.lunges_at = 0
            elif not eel.lunges_at:
                mover.boost = eel.speed
                _look(res, entity, eel, position, mover)
            else:
                mover.boost = eel.lunge if res.tick >= eel.lunges_at else 0
            if eel.lunges_at:
                ghost.goal, ghost.turn_back = corridor_end(res, position), False
                if mover.boost and ghost.goal == position.tile and at_centre(position, mover):
                    position.offset = 0
                    daze(res, entity)


def _look(res: Resources, entity: int, eel: Eel, position: Position, mover: Mover) -> None:
    """It sees ahead at any time, and to the sides and behind from a tile's centre."""
    for player in players():
        way = line_of_sight(res, position, player, eel.sight)
        if way and (way is position.heading or at_centre(position, mover)):
            if way is not position.heading:
                face(position, mover, way)
            eel.lunges_at, mover.boost = res.tick + eel.warning, 0
            res.events.emit(Alerted(entity, position.tile))
            return
