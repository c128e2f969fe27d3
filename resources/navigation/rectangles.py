"""Open floor as rectangles, so that a search crosses a whole room in one step.

Each row is cut into runs of open cells, and a run that repeats the one above it extends that one's rectangle.
So rectangles meet only along their tops and bottoms, or through a tunnel.
"""

from bisect import bisect_left

Opening = tuple[int, int, int, int, int]
"""A way into another rectangle: that rectangle, the first and last x, the y entered, and a number.

The way back has the same number, which is never 0. A tunnel's is negative, and its x or y is off the map.
"""
_Run = tuple[int, int, int]
"""The first and last x, and the rectangle."""


class Rectangles:
    """They are numbered from 0. Every move must be two-way."""

    def __init__(self, width: int, height: int, enterable: bytes, wraps_x: bool, wraps_y: bool) -> None:
        self.width, self.height = width, height
        self.openings: list[list[Opening]] = []
        """The ways out of each rectangle."""
        self._enterable, self._wraps = enterable, (wraps_x, wraps_y)
        self._rows: list[list[_Run]] = []
        self._last_number = 0
        self._variant: tuple[frozenset[int], Rectangles] | None = None
        runs: list[_Run] = []
        last_row, had_tunnel = b"", False
        for y in range(height):
            row = enterable[y * width : (y + 1) * width]
            has_tunnel = wraps_x and row[0] == row[-1] == 1
            if has_tunnel or row != last_row:  # a row with a tunnel has rectangles of its own
                above, runs = runs, self._cut(row, [] if has_tunnel or had_tunnel else runs)
                self._join(above, runs, y - 1, y)
            if has_tunnel:
                self._add_side_tunnel(runs[0][2], runs[-1][2], y)
            self._rows.append(runs)
            last_row, had_tunnel = row, has_tunnel
        if wraps_y:
            self._join(runs, self._rows[0], -1, height)
        counts = list(map(len, self.openings))
        self.branching = sum(count * count for count in counts) // max(1, sum(counts))
        """The mean number of openings beyond an opening. A search is slow if it is high, as among pillars."""

    def at(self, x: int, y: int) -> int:
        """The rectangle of an open cell."""
        runs = self._rows[y]
        return runs[bisect_left(runs, (x + 1,)) - 1][2]

    def without(self, cells: frozenset[int]) -> "Rectangles":
        """As if these cells were walls. The last answer is kept, since fleeing ghosts all ask the same."""
        if not cells:
            return self
        if not self._variant or self._variant[0] != cells:
            enterable = bytearray(self._enterable)
            for cell in cells:
                enterable[cell] = 0
            self._variant = cells, Rectangles(self.width, self.height, bytes(enterable), *self._wraps)
        return self._variant[1]

    def _cut(self, row: bytes, extendable: list[_Run]) -> list[_Run]:
        by_first = {run[0]: run for run in extendable}
        runs, first = [], 0
        for floor in row.split(b"\0"):
            if floor:
                last = first + len(floor) - 1
                if first in by_first and by_first[first][1] == last:
                    runs.append(by_first[first])
                else:
                    runs.append((first, last, len(self.openings)))
                    self.openings.append([])
                first = last + 1
            first += 1
        return runs

    def _join(self, above: list[_Run], below: list[_Run], upper_y: int, lower_y: int) -> None:
        """Make an opening wherever a run overlaps one in the row below."""
        is_tunnel = upper_y < 0
        i = j = 0
        while i < len(above) and j < len(below):
            upper_first, upper_last, upper = above[i]
            first, last, lower = below[j]
            if upper_first > first:
                first = upper_first
            if upper_last < last:
                last = upper_last
                i += 1
            else:
                j += 1
            if first <= last and (upper != lower or is_tunnel):
                self._last_number += 1
                number = -self._last_number if is_tunnel else self._last_number
                self.openings[upper].append((lower, first, last, lower_y, number))
                self.openings[lower].append((upper, first, last, upper_y, number))

    def _add_side_tunnel(self, left: int, right: int, y: int) -> None:
        self._last_number += 1
        self.openings[left].append((right, -1, -1, y, -self._last_number))
        self.openings[right].append((left, self.width, self.width, y, -self._last_number))
