"""Finds the grid in a text, among titles, size lines, comments, source code and other data."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain, groupby, pairwise
from typing import Final, NamedTuple

from game.errors import LevelError
from game.levels.importing.grid import BLANK, MAX_KINDS, PADDING, CellGrid
from game.levels.importing.splitting import CellRow, Splitting, splittings
from game.levels.model import MAX_SIZE
from game.levels.read import check_size

_SMALLEST: Final = 3
_MOST_LINES: Final = 20_000
_MOST_CHARACTERS: Final = 8 * MAX_SIZE * MAX_SIZE
_MOST_NOTES: Final = 5000
"""Characters on each side of a grid in which its legend is looked for."""
_PUNCTUATION: Final = str.maketrans("", "", " \t,;|\"'[]{}()")
_NUMBERS: Final = re.compile(r"\s*\d{1,3}(\s*[\sx×,;*]\s*\d{1,3}){0,2}\s*", re.IGNORECASE)  # noqa: RUF001
_WORD: Final = re.compile(r"(?i)[aeiouy][b-df-hj-np-tv-z]|[b-df-hj-np-tv-z][aeiouy]|[^\W\d_a-z]")
_RULERS: Final = frozenset("=-~*_")


class _Block(NamedTuple):
    rows: list[CellRow]
    is_split: bool
    stray_line: int
    size: int
    """Its characters, less punctuation, so that different splittings can be compared."""


def find_grid(text: str, source: str) -> CellGrid | None:
    """Raises `LevelError` past a limit."""
    if text.count("\n") > _MOST_LINES or len(text) > _MOST_CHARACTERS:
        raise LevelError(f"{source}: too long to hold one grid; the limit is {MAX_SIZE} x {MAX_SIZE} tiles")
    blocks = [block for splitting in splittings(text) if (block := _largest_block(splitting))]
    if not blocks:
        return None
    most = max(block.size for block in blocks)
    return _as_grid(next(block for block in blocks if block.size >= 0.8 * most), text, source)


def _as_grid(block: _Block, text: str, source: str) -> CellGrid:
    indent = min(next(x for x, cell in enumerate(row.cells) if cell != BLANK) for row in block.rows)
    width = max(len(row.cells) for row in block.rows)
    check_size(width - indent, len(block.rows), source)
    has_empty_cells = block.is_split and any(BLANK in row.cells[indent:] for row in block.rows)
    padding = BLANK if has_empty_cells else PADDING
    lines = text.split("\n")
    above, below = "\n".join(lines[: block.rows[0].line - 1]), "\n".join(lines[block.rows[-1].line :])
    grid = CellGrid(
        tuple((*row.cells[indent:], *[padding] * (width - len(row.cells))) for row in block.rows),
        tuple((row.line, row.column + indent * (not block.is_split)) for row in block.rows),
        block.is_split,
        block.stray_line,
        f"{above[-_MOST_NOTES:]}\n{below[:_MOST_NOTES]}",
    )
    if len(grid.counts) > MAX_KINDS:
        raise LevelError(
            f"{source}: there are {len(grid.counts):,} kinds of cell; the limit is {MAX_KINDS:,}"
        )
    return grid


def _largest_block(splitting: Splitting) -> _Block | None:
    rows = _without_stray_blanks(splitting.rows)
    is_prose = [_is_prose(row.cells) for row in rows]
    plain = [row.cells for row, prose in zip(rows, is_prose, strict=True) if not prose]
    widths = Counter[int]()
    for cells in plain:
        may_be_row = len(cells) > _SMALLEST or (len(cells) == _SMALLEST and not _is_size_line(cells))
        widths[len(cells)] += len(cells) if may_be_row else 0
    width = max(widths, key=widths.__getitem__, default=0)
    if width < _SMALLEST:
        return None
    lines_with = Counter(chain.from_iterable(set(cells) for cells in plain if 2 * len(cells) >= width))
    belongs: list[bool] = []
    for y, row in enumerate(rows):
        continues = y and belongs[-1] and _is_walled_like(row.cells, rows[y - 1].cells)
        belongs.append(bool(continues) or (not is_prose[y] and _is_row(row.cells, width, lines_with)))
    for y in range(1, len(rows) - 1):  # ghosts' initials can make a row look like a word
        if belongs[y - 1] and belongs[y + 1] and not belongs[y] and len(rows[y].cells) > width / 2:
            belongs[y] = len(rows[y].cells) == width or _shared_fraction(rows[y].cells, lines_with) >= 0.4
    runs = [[rows[y] for y in run] for kept, run in groupby(range(len(rows)), belongs.__getitem__) if kept]
    best = max(runs, key=_size_of, default=[])
    if len(best) < _SMALLEST or not _repeats_enough(best):
        return None
    if splitting.is_split and 2 * sum(len(row.cells) == width for row in best) <= len(best):
        return None
    strays = (row.line for run in runs if run is not best for row in run if len(row.cells) == width)
    return _Block(best, splitting.is_split, next(strays, 0), _size_of(best))


def _without_stray_blanks(rows: list[CellRow]) -> list[CellRow]:
    """Without the blank lines that cut through an outer wall. One after a closing wall ends a grid."""
    filled = [row for row in rows if not row.is_blank]
    if sum(after.is_blank and not row.is_blank for row, after in pairwise(rows)) > max(2, 0.7 * len(filled)):
        return filled  # some web pages are copied with a gap after each line
    kept: list[CellRow] = []
    blanks: list[CellRow] = []
    for row in rows:
        if row.is_blank:
            blanks.append(row)
            continue
        if blanks and not _is_cut(kept[-3:], row.cells):
            kept += blanks
        kept.append(row)
        blanks = []
    return kept


def _is_cut(above: list[CellRow], below: Sequence[str]) -> bool:
    last = above[-1].cells if above else ()
    if len(below) < _SMALLEST or below[0] != below[-1] or not _is_walled_like(below, last):
        return False
    is_whole = len(above) == _SMALLEST and all(len(row.cells) == len(last) for row in above)
    return not (is_whole and last.count(last[0]) >= 0.8 * len(last))


def _is_prose(cells: Sequence[str]) -> bool:
    """Words, in which few cells repeat. A maze's rows repeat a great deal."""
    filled, kinds = len(cells) - cells.count(BLANK), len(set(cells) - {BLANK})
    return kinds >= min(0.45 * filled, 12) and bool(_WORD.search("".join(cells)))


def _is_size_line(cells: Sequence[str]) -> bool:
    text = cells if isinstance(cells, str) else " ".join(cells)
    return len(text) < 40 and bool(_NUMBERS.fullmatch(text)) and len(set(cells)) > 1


def _is_row(cells: Sequence[str], width: int, lines_with: Counter[str]) -> bool:
    kinds, shared = set(cells) - {BLANK}, _shared_fraction(cells, lines_with)
    is_underline = len(kinds) == 1 and kinds <= _RULERS and lines_with[min(kinds)] < _SMALLEST
    if not kinds or is_underline:
        return False
    if len(cells) != width:
        is_short = 2 * len(cells) < width and "".join(kinds).isalnum()
        return shared >= 0.75 and len(cells) > 1 and not is_short and not _is_size_line(cells)
    numbers_the_columns = width > 4 and list(cells[1:]) in [
        [str(x + first) for x in range(1, width)] for first in (0, 1)
    ]
    return not (numbers_the_columns or (shared < 0.6 and _is_size_line(cells)))


def _shared_fraction(cells: Sequence[str], lines_with: Counter[str]) -> float:
    """The share of its cells that other rows have too."""
    kinds = Counter(cells)
    kinds.pop(BLANK, None)
    return sum(count for cell, count in kinds.items() if lines_with[cell] > 1) / max(1, kinds.total())


def _is_walled_like(cells: Sequence[str], above: Sequence[str]) -> bool:
    return len(cells) == len(above) and cells[0] == above[0] and cells[-1] == above[-1]


def _repeats_enough(rows: list[CellRow]) -> bool:
    """A table of data has too many different cells to be a maze."""
    counts = Counter(chain.from_iterable(row.cells for row in rows))
    commonest = sum(count for _, count in counts.most_common(3))
    return 3 * commonest >= counts.total() and 2 * len(counts) <= counts.total() + 3


def _size_of(rows: list[CellRow]) -> int:
    return sum(len("".join(row.cells).translate(_PUNCTUATION)) + 1 for row in rows)
