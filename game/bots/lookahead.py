"""For bots that search: run a game on from one choice to the next, and make those choices."""

from collections.abc import Container
from typing import NamedTuple

import esper

from components import Direction, Ghost, Mover, Position, Seat, Stage
from game.simulation import Simulation
from resources import Resources, arriving
from systems.pathfinding.decisions import allowed_exits, finder_of


class Choice(NamedTuple):
    entity: int
    ways: tuple[Direction, ...]
    is_ghost: bool
    """Otherwise the choice is the seat's."""


def run_to_choice(
    game: Simulation, seat: int = 0, ghosts: Container[int] = (), limit: int = 600
) -> Choice | None:
    """Step until the seat enters a junction or stands still, or one of these ghosts is about to choose.

    Until then the seat follows its corridor. Returns None if a life, the round or the game ends first, or
    after `limit` steps. Play that is frozen at the start is waited out.
    """
    res = game.res
    while res.freeze and not game.over:
        game.step()
    game.activate()
    for _ in range(limit):
        steered = res.steered_by(seat)
        if res.stage is not Stage.PLAYING or not steered:
            return None
        if ghosts and not res.freeze and (choice := _ghost_choice(res, ghosts)):
            return choice
        position, mover = (
            esper.component_for_entity(steered[0], Position),
            esper.component_for_entity(steered[0], Mover),
        )
        tile = position.tile
        game.step()
        if res.stage is Stage.PLAYING and not res.freeze and (position.tile != tile or not mover.moving):
            ways = res.maze.exits(position.tile, mover)
            onward = [way for way in ways if way is not position.heading.opposite]
            if len(onward) != 1 or not mover.moving:
                return Choice(steered[0], tuple(ways), is_ghost=False)
            choose(game, steered[0], onward[0])
    return None


def choose(game: Simulation, entity: int, way: Direction) -> None:
    """Have a seat's mover press this way in the next step, or a ghost take it at its next junction."""
    game.activate()
    if seat := esper.try_component(entity, Seat):
        queued = [*game.res.queued, *[None] * (seat.index + 1 - len(game.res.queued))]
        game.res.queued = (*queued[: seat.index], way, *queued[seat.index + 1 :])
    else:
        esper.component_for_entity(entity, Ghost).order = way


def _ghost_choice(res: Resources, ghosts: Container[int]) -> Choice | None:
    for entity, ghost, position, mover in arriving(res):
        if entity in ghosts and ghost.order is None and mover.held_until <= res.tick + 1:
            ways = allowed_exits(res, finder_of(res, ghost), res.maze.graph(mover), ghost, position, mover)
            if len(ways) > 1:
                return Choice(entity, ways, is_ghost=True)
    return None
