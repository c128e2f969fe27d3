"""A grid as another game wrote it, before its cells mean anything."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Final

BLANK: Final = " "
"""A space, or an empty cell."""
PADDING: Final = ""
"""Past the end of a short row. It is floor, or a dot where blanks are dots."""
MAX_KINDS: Final = 1000


@dataclass(frozen=True)
class CellGrid:
    rows: tuple[tuple[str, ...], ...]
    """All the same length. A cell is a character, a number or a word."""
    places: tuple[tuple[int, int], ...] = ()
    """The line and column at which each row begins, from 1."""
    is_split: bool = False
    """Something such as a comma stands between its cells."""
    stray_line: int = 0
    """A line outside it that looks like one of its rows."""
    notes: str = ""
    """The text around it, which may say what its cells are."""

    @property
    def size(self) -> tuple[int, int]:
        return len(self.rows[0]), len(self.rows)

    @cached_property
    def counts(self) -> dict[str, int]:
        """Of each kind of cell, the commonest first."""
        return {cell: count for cell, count in Counter(chain(*self.rows)).most_common() if cell != PADDING}
