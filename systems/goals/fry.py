"""Fry follow a player in a line, dart back into hiding from a ghost, and leave the maze at a nest."""

from typing import Final

import esper

from components import EATEN, Ghost, Mover, Player, Position, Seeker, Tile, Touched
from components.goals import Fry, FryEvent, Nest
from resources import Resources

_FOLLOWING: Final = 95
_DARTING: Final = 170
"""Percent of a player's speed."""


class FrySystem(esper.Processor):
    needs = (Fry,)

    def process(self, res: Resources) -> None:
        school = res.query(Fry, Position, Seeker, Mover)
        for _, fry, position, _, _ in school:
            fry.hideout = fry.hideout or position.tile
        for touch in res.events.of(Touched):
            if fry := esper.try_component(touch.mover, Fry):
                _answer_touch(res, touch.mover, fry, touch.other)
            elif esper.has_component(touch.other, Nest):
                for _, fry, _, _, _ in school:
                    if fry.leader == touch.mover:
                        fry.nest = _tile_of(touch.other)
        last_in_line: dict[int, int] = {}
        for entity, fry, position, seeker, mover in sorted(school, key=lambda row: row[1].joined):
            if not res.exists(fry.leader):
                fry.leader, fry.nest = 0, None
            is_following = fry.leader and not fry.nest
            mover.speed = res.pace.player * (_FOLLOWING if is_following else _DARTING) // 100
            if is_following:
                ahead = _tile_of(last_in_line.get(fry.leader, fry.leader))
                last_in_line[fry.leader] = entity
                seeker.goal = position.tile if res.maze.graph().span(position.tile, ahead) <= 1 else ahead
            else:
                seeker.goal = fry.nest or fry.hideout
            if position.tile == fry.nest:
                res.remove(entity)
                res.events.emit(FryEvent("rescue", entity, position.tile))


def _answer_touch(res: Resources, entity: int, fry: Fry, other: int) -> None:
    ghost = esper.try_component(other, Ghost)
    if not fry.leader and esper.has_component(other, Player):
        fry.leader, fry.joined = other, res.tick
        res.events.emit(FryEvent("follow", entity, _tile_of(entity)))
    elif fry.leader and ghost and not ghost.edible and ghost.mode is not EATEN:
        fry.leader, fry.nest = 0, None
        res.events.emit(FryEvent("scare", entity, _tile_of(entity)))


def _tile_of(entity: int) -> Tile:
    return esper.component_for_entity(entity, Position).tile
