"""All the walks that a player could take from here, timed, and which of them get away.

Time is counted in beats. To cross a tile takes three, but to cut its corner only two: that is how a player
shakes off a ghost that is as fast. So each beat has two sets of cells, those entered along a row and those
entered along a column.
"""

from collections.abc import Mapping, Sequence
from typing import Final

from components import LEFT, RIGHT, Direction
from game.bots.patch import Cells, Patch

STRAIGHT: Final = 3
CORNER: Final = 2
REVERSE: Final = 1
"""To go back into a tile that has only just been left."""

Beats = Sequence[tuple[Cells, Cells]]
"""For each beat, the cells entered across and those entered down."""


class Walks:
    def __init__(
        self, patch: Patch, openings: Mapping[Direction, tuple[int, Cells]], free: list[Cells], refuges: Cells
    ) -> None:
        """`openings` gives the beat and the cell that each way out of the player's tile leads to, and `free`
        the cells beyond the ghosts' reach at each beat. A player who gets to one of the `refuges` is safe."""
        self._patch, self._openings, self._free = patch, openings, free
        self.beats = len(free) - 1
        """For how long the player can be sure of surviving."""
        self._safe = self._surviving(refuges)
        if not self.away():
            walks = self._forward([(cells, cells) for cells in free], 0)
            self.beats = max((beat for beat, cells in enumerate(walks) if any(cells)), default=0)
            self._safe = self._surviving(refuges)

    def away(self) -> list[Direction]:
        """The ways in which the safe walks begin."""
        return self._beginnings(self._safe)

    def toward(self, goals: Cells, beyond: int) -> list[Direction]:
        """The ways in which the quickest safe walks to a goal begin.

        If no walk gets to one, those that end nearest will do, when that is within `beyond` moves.
        """
        walks = self._forward(self._safe, goals)
        ends = 0
        for across, down in walks[-STRAIGHT:]:
            ends |= across | down
        while not ends & goals:
            wider = goals | self._patch.before(goals)
            if wider == goals or not beyond:
                return []
            goals, beyond = wider, beyond - 1
        return self._beginnings(self._backward(([0] * len(walks) + [goals] * STRAIGHT)[-len(walks) :], walks))

    def _surviving(self, refuges: Cells) -> Beats:
        free = self._free[: self.beats + 1]
        ends = ([refuges] * len(free) + [free[-1]] * STRAIGHT)[-len(free) :]
        return self._backward(ends, [(cells, cells) for cells in free])

    def _beginnings(self, walks: Beats) -> list[Direction]:
        return [
            way
            for way, (beat, cell) in self._openings.items()
            if beat < len(walks) and walks[beat][way not in (LEFT, RIGHT)] & cell
        ]

    def _forward(self, allowed: Beats, goals: Cells) -> Beats:
        """Where the player could be, keeping to what is allowed, up to the beat that reaches a goal."""
        after_across, after_down = self._patch.across.after, self._patch.down.after
        walks = [(0, 0)] * STRAIGHT
        for beat, (free, (may_across, may_down)) in enumerate(zip(self._free, allowed, strict=False)):
            straight, corner = walks[-STRAIGHT], walks[-CORNER]
            across = after_across((straight[0] | corner[1]) & free)
            down = after_down((straight[1] | corner[0]) & free)
            if beat <= STRAIGHT:
                for way, (when, cell) in self._openings.items():
                    if when == beat:
                        across, down = (
                            (across | cell, down) if way in (LEFT, RIGHT) else (across, down | cell)
                        )
            across, down = across & may_across, down & may_down
            walks.append((across, down))
            if (across | down) & goals:
                break
        return walks[STRAIGHT:]

    def _backward(self, ends: list[Cells], allowed: Beats) -> Beats:
        """Where the player must be, keeping to what is allowed, to enter one of the ends on its beat."""
        before_across, before_down = self._patch.across.before, self._patch.down.before
        walks = []
        leaving = [(0, 0)] * STRAIGHT
        for beat in reversed(range(len(ends))):
            straight, corner, end, free = leaving[-STRAIGHT], leaving[-CORNER], ends[beat], self._free[beat]
            across = (straight[0] | corner[1] | end) & allowed[beat][0]
            down = (straight[1] | corner[0] | end) & allowed[beat][1]
            walks.append((across, down))
            leaving.append((before_across(across) & free, before_down(down) & free))
        return walks[::-1]
