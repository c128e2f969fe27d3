"""Where ghosts could be by each of a player's next moves, were each to take every turn at once."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from components import TILE
from game.bots.patch import Cells, Patch

_TURN_BACK: Final = 3
"""Ghosts seldom turn back, so one is taken to do so only after this many tiles' delay."""


class Threat(NamedTuple):
    """A ghost, or a crowd of them."""

    cells: Cells
    next_cells: Cells
    """Where it can go from there without turning back."""
    progress: float
    """Sub-tile units since it entered its tile."""
    speed: float
    harmless: int = 0
    """Ticks for which it cannot catch anyone."""


def danger(patch: Patch, threats: Iterable[Threat], times: list[float]) -> list[Cells]:
    """For each of these ticks from now, the cells that a ghost could have entered by then."""
    dangers = [0] * len(times)
    for cells, next_cells, progress, speed, harmless in threats:
        reached, front, moves = cells, next_cells, 0
        for index, time in enumerate(times):
            if time < harmless:
                continue
            while (moves + 1) * TILE <= progress + speed * time:
                moves += 1
                reached |= front
                front = patch.after(front | cells if moves == _TURN_BACK else front) & ~reached
            dangers[index] |= reached
    return dangers


def moves_left(patch: Patch, start: Cells, dangers: list[Cells], havens: Cells) -> int:
    """How many moves a player is sure to survive. One who gets to a haven survives them all."""
    cells = start
    for move in range(1, len(dangers)):
        cells = patch.after(cells) & ~dangers[move]
        if not cells:
            return move - 1
        if cells & havens:
            break
    return len(dangers) - 1


def escapes(patch: Patch, dangers: list[Cells], havens: Cells) -> list[Cells]:
    """For each move, the cells from which the player could still survive the last, or get to a haven."""
    safe = [~dangers[-1]]
    for cells in reversed(dangers[:-1]):
        safe.append((patch.before(safe[-1]) | havens) & ~cells)
    return safe[::-1]
