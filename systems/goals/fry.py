"""Fry follow a player in a line, drop out of it when a ghost touches them, and leave the maze at a nest."""

from dataclasses import replace
from typing import Final

import esper

from components import EATEN, Ghost, Look, Mover, Player, Position, Seeker, Tile, Touched
from components.goals import Fry, FryEvent, Nest
from resources import Resources

_FOLLOWING: Final = 95
_HOMING: Final = 170
"""Percent of a player's speed."""
WAITING_COLOUR: Final = "pink"
FOLLOWING_COLOUR: Final = "mint"


class FrySystem(esper.Processor):
    needs = (Fry,)

    def process(self, res: Resources) -> None:
        school = res.query(Fry, Position, Seeker, Mover)
        for touch in res.events.of(Touched):
            if fry := esper.try_component(touch.mover, Fry):
                _answer_touch(res, touch.mover, fry, touch.other)
            elif esper.has_component(touch.other, Nest):
                for _, fry, _, _, _ in school:
                    if fry.leader == touch.mover:
                        fry.nest = _tile_of(touch.other)
        last_in_line: dict[int, int] = {}
        for entity, fry, position, seeker, mover in sorted(school, key=lambda row: row[1].joined):
            seeker.goal, mover.speed = (
                fry.nest,
                res.pace.player * (_HOMING if fry.nest else _FOLLOWING) // 100,
            )
            if position.tile == fry.nest:
                res.remove(entity)
                res.events.emit(FryEvent("rescue", entity, position.tile))
            elif fry.leader and not fry.nest and res.exists(fry.leader):
                ahead = _tile_of(last_in_line.get(fry.leader, fry.leader))
                last_in_line[fry.leader] = entity
                if res.maze.graph().span(position.tile, ahead) > 1:
                    seeker.goal = ahead


def _answer_touch(res: Resources, entity: int, fry: Fry, other: int) -> None:
    ghost = esper.try_component(other, Ghost)
    if not res.exists(fry.leader) and esper.has_component(other, Player):
        fry.leader, fry.joined = other, res.tick
        _show(res, entity, "follow", FOLLOWING_COLOUR)
    elif fry.leader and not fry.nest and ghost and not ghost.edible and ghost.mode is not EATEN:
        fry.leader = 0
        _show(res, entity, "scare", WAITING_COLOUR)


def _show(res: Resources, entity: int, what: str, colour: str) -> None:
    if look := esper.try_component(entity, Look):
        esper.add_component(entity, replace(look, colour=colour))
    res.events.emit(FryEvent(what, entity, _tile_of(entity)))


def _tile_of(entity: int) -> Tile:
    return esper.component_for_entity(entity, Position).tile
