"""Finds contacts on the tile grid, and keeps everyone on tiles where they may be."""

import esper

from components import Mover, Position, Touched
from resources import Resources

Arrival = tuple[int, int, Mover]
"""A mover that has entered a tile: its entity, the cell that it left, and its component."""


class CollisionSystem(esper.Processor):
    def process(self, res: Resources) -> None:
        maze, roster = res.maze, res.roster
        width, version = maze.width, maze.version * 4
        arrivals: list[Arrival] = []
        for entity, position, mover in roster.movers:
            cell = position.y * width + position.x
            access = version + (1 if mover.doors else 0) + (2 if mover.walls else 0)
            if cell == mover.cell and access == mover.access:
                continue
            if access != mover.access or not _may_stand(res, position, mover, cell):
                res.snap(entity)
                cell, mover.access = position.y * width + position.x, access
            if cell != mover.cell:
                arrivals.append((entity, mover.cell, mover))
                mover.cell = cell
        if roster.new_items:
            _touch_new_items(res, arrivals)
        if arrivals or res.contacts:
            _touch_items(res, arrivals)
            _touch_movers(res, arrivals)


def _may_stand(res: Resources, position: Position, mover: Mover, cell: int) -> bool:
    enterable = res.maze.graph(mover).enterable
    return 0 <= position.x < res.maze.width and 0 <= cell < len(enterable) and enterable[cell] == 1


def _touch_items(res: Resources, arrivals: list[Arrival]) -> None:
    for entity, _, mover in arrivals:
        for item in res.roster.items.get(mover.cell, ()):
            if item != mover.landed_on:
                res.events.emit(Touched(entity, item))
        mover.landed_on = 0


def _touch_new_items(res: Resources, arrivals: list[Arrival]) -> None:
    """An item that appears under a mover touches it too."""
    new, arrived = set(res.roster.new_items), {entity for entity, _, _ in arrivals}
    res.roster.new_items.clear()
    for entity, _, mover in res.roster.movers:
        for item in res.roster.items.get(mover.cell, ()):
            if item in new and entity not in arrived:
                res.events.emit(Touched(entity, item))


def _touch_movers(res: Resources, arrivals: list[Arrival]) -> None:
    """Two movers are in contact while they share a tile, and in the tick in which they swap tiles."""
    roster = res.roster
    contacts = set()
    for entity, _, mover in roster.others:
        cell, left = mover.cell, -1
        for arrival in arrivals:
            if arrival[0] == entity:
                left = arrival[1]
        for other, _, its in roster.movers:
            if (its.cell == cell and other != entity) or (
                its.cell == left and (other, cell, its) in arrivals
            ):
                contacts.add((min(entity, other), max(entity, other)))
    if contacts:
        for first, second in sorted(contacts - res.contacts):
            res.events.emit(Touched(first, second))
            res.events.emit(Touched(second, first))
    res.contacts = contacts
