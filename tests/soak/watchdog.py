"""A mod that changes nothing, and raises in the first tick in which the game breaks a promise."""

from dataclasses import dataclass, field

import esper

from components import (
    EATEN,
    HALF,
    HOUSED,
    LEAVING,
    TILE,
    Caught,
    ClearBonus,
    Collected,
    Collectible,
    GhostEaten,
    Mover,
    Position,
    Seat,
    Spared,
    StreakBonus,
)
from game.modes.frenzy.state import Brushed
from systems import Phase
from systems.pathfinding.decisions import finder_of

POINTS = (Collected, GhostEaten, StreakBonus, ClearBonus)
PATIENCE = 60
"""Ticks for which a ghost that is free to move may stand still. Eyes rest for most of that at home."""


@dataclass
class Notes:
    tiles: dict = field(default_factory=dict)
    meetings: list = field(default_factory=list)
    still: dict = field(default_factory=dict)
    commuted: dict = field(default_factory=dict)


@dataclass
class Ledger:
    points: int = 0


class BeforeMoving(esper.Processor):
    def process(self, res):
        res[Notes].tiles = {entity: position.tile for entity, position, _ in res.query(Position, Mover)}


class AfterColliding(esper.Processor):
    def process(self, res):
        was, meetings = res[Notes].tiles, []
        for player, _, here, _ in res.players:
            left = [item for item in res.items_at(here.tile) if esper.has_component(item, Collectible)]
            assert not left, f"the player passed over an item at {here.tile}"
            for entity, ghost, there, _ in res.ghosts:
                swapped = (here.tile, there.tile) == (was[entity], was[player])
                if ghost.mode is not EATEN and (swapped or here.tile == there.tile):
                    meetings.append((player, entity))
        res[Notes].meetings = meetings


class AtTheEnd(esper.Processor):
    def process(self, res):
        nobody_is_in_a_wall(res)
        every_meeting_is_judged(res)
        no_ghost_is_stuck(res)
        res[Ledger].points += sum(each.points for each in res.events if type(each) in POINTS)
        assert res.score == res[Ledger].points or res.mode != "default", "the score does not add up"


def nobody_is_in_a_wall(res):
    maze = res.maze
    for _, position, mover in res.query(Position, Mover):
        way = position.heading if position.offset > 0 else position.heading.opposite
        for x, y in (position.tile, maze.beside(position.tile, way)) if position.offset else (position.tile,):
            may_be_there = {" ": True, "-": mover.doors, "#": mover.walls}[maze.rows[y][x]]
            assert may_be_there and min(x, y) >= 0 and abs(position.offset) <= HALF, (
                f"{position} is in a wall"
            )


def every_meeting_is_judged(res):
    for player, ghost in res[Notes].meetings:
        verdicts = [each for each in res.events if type(each) in (Caught, Spared, GhostEaten, Brushed)]
        assert any(
            each.ghost == ghost and (each.player == player or type(each) is GhostEaten) for each in verdicts
        ), f"player {player} and ghost {ghost} passed through each other"


def no_ghost_is_stuck(res):
    """One that searches keeps moving, and one on its way into or out of a house gets there."""
    notes, maze = res[Notes], res.maze
    for entity, ghost, position, mover in res.ghosts:
        place = position.tile, position.offset
        last, since = notes.still.get(entity, (None, 0))
        held = ghost.mode is HOUSED or mover.held_until > res.tick or mover.speed * mover.boost < 100
        held |= esper.has_component(entity, Seat)
        if place != last or held or not finder_of(res, ghost).plans or not maze.exits(position.tile, mover):
            notes.still[entity] = place, res.tick
        else:
            assert res.tick - since <= PATIENCE, f"{ghost} stands still at {position}"
        if ghost.mode not in (EATEN, LEAVING):
            notes.commuted[entity] = 0
        elif place != last:
            notes.commuted[entity] = units = notes.commuted.get(entity, 0) + mover.speed
            assert units < 4 * TILE * maze.width * maze.height, f"{ghost} goes round in circles"


def setup(mod):
    mod.resource(Notes, lasts="life")
    mod.resource(Ledger)
    mod.system(Phase.STEER, BeforeMoving)
    mod.system(Phase.COLLIDE, AfterColliding)
    mod.system(Phase.AFTER, AtTheEnd)
