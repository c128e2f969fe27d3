"""The ways in which a text can be cut into rows of cells. `finding` picks the one that gives a grid."""

import re
from collections.abc import Iterator, Sequence
from math import gcd
from typing import Final, NamedTuple

from game.levels.importing.grid import BLANK

_WRAPPER: Final = re.compile(r"\"\"\"|'''|`+|</?(?:pre|code|br) ?/?>|\\n")
"""What ends a row in source code or a web page, besides the end of a line."""
_STRING: Final = r""""[^"\n]{0,4000}"|'[^'\n]{0,4000}'"""
_LITERAL: Final = re.compile(rf"({_STRING})([ \t]*:)?")
_LIST: Final = re.compile(rf"""[\[{{(]((?:{_STRING}|[^\[\]{{}}()"']++){{1,1100}}+)[\]}})]""")
_LIST_ENDS: Final = re.compile(r"[\]})]|\n[ \t]*\n")
_BEFORE_LIST: Final = re.compile(r"^[^,;\t]{0,200}[=:] *[\[{(]+")
_AFTER_LIST: Final = re.compile(r"[\]})]{1,3}[;,]?$")
_COMMENT: Final = re.compile(r"""(?<=[\]})"'\d],)[ \t]*+(?://|/\*|# ?\w\w|# \d+$).*""")
_WORD: Final = re.compile(r"\S|-?\w{1,20}")
_ODD_SPACES: Final = str.maketrans({"\xa0": " ", "\u3000": " ", "\ufe0f": None, "\ufeff": None})
_LONGEST_CELL: Final = 20
_MOST_PARTS: Final = 50_000
"""Brackets or quotes. With more, they cannot be what marks the rows."""


class TextLine(NamedTuple):
    line: int
    column: int
    text: str


class CellRow(NamedTuple):
    line: int
    column: int
    cells: Sequence[str]
    """Without blanks at its end. Empty if the line cannot be split this way."""
    is_blank: bool = False
    """The line holds nothing, or only separators."""


class Splitting(NamedTuple):
    rows: list[CellRow]
    is_split: bool


def splittings(text: str) -> Iterator[Splitting]:
    """The most particular first."""
    text = text.translate(_ODD_SPACES)
    if sum(map(text.count, "[{(")) < _MOST_PARTS and (lists := list(_lists(text))):
        yield Splitting(lists, is_split=True)
    lines = list(_lines(text))
    yield from _separated(lines)
    if 0 < text.count('"') + text.count("'") < _MOST_PARTS:
        literals = list(_literals(text))
        yield from _separated(literals)
        yield _characters(literals)
    yield _characters(lines)


def _lines(text: str) -> Iterator[TextLine]:
    for number, line in enumerate(text.split("\n"), 1):
        yield from _unwrapped(number, 1, _COMMENT.sub("", line))


def _unwrapped(line: int, column: int, text: str) -> list[TextLine]:
    pieces = [piece for piece in _WRAPPER.split(text) if piece not in ("", "\\")] or [""]
    return [TextLine(line, column, piece.rstrip()) for piece in pieces]


def _literals(text: str) -> Iterator[TextLine]:
    """The strings of source code, other than the keys of a table."""
    for number, line in enumerate(text.split("\n"), 1):
        found = [each for each in _LITERAL.finditer(line) if not each[2]]
        for each in found:
            yield from _unwrapped(number, each.start() + 2, each[1][1:-1].replace("\\\\", "\\"))
        if not found:
            yield TextLine(number, 1, "")


def _lists(text: str) -> Iterator[CellRow]:
    """The innermost lists of source code or JSON, on one line or several."""
    line, scanned, last_end = 1, 0, 0
    for found in _LIST.finditer(text):
        cells = _cells(found[1].split("," if "," in found[1] else None))
        if len(cells) > 2:
            line += text.count("\n", scanned, found.start())
            if _LIST_ENDS.search(re.sub(r"\[\w*\]", "", text[last_end : found.start()])):
                yield CellRow(line, 1, ())
            scanned, last_end = found.span()
            yield CellRow(line, 1, cells)


def _separated(lines: list[TextLine]) -> Iterator[Splitting]:
    for separator in ",;\t|":
        if sum(separator in each.text for each in lines) > 1:
            yield Splitting([_split_at(separator, each) for each in lines], is_split=True)
    if sum(" " in each.text for each in lines) > 1:
        yield from _in_columns(lines)
        yield Splitting([_words(each) for each in lines], is_split=True)


def _split_at(separator: str, each: TextLine) -> CellRow:
    text = _AFTER_LIST.sub("", _BEFORE_LIST.sub("", each.text)) if separator == "," else each.text
    cells = _cells(text.split(separator)) if separator in text else []
    return CellRow(each.line, each.column, cells, not each.text.strip(f" {separator}"))


def _cells(pieces: list[str]) -> list[str]:
    cleaned = {piece: _unquoted(piece.strip()) for piece in set(pieces)}
    if any(len(cell) > _LONGEST_CELL for cell in cleaned.values()):
        return []
    cells = [cleaned[piece] for piece in pieces]
    while cells and cells[-1] == BLANK:
        cells.pop()
    return cells


def _unquoted(cell: str) -> str:
    is_quoted = len(cell) > 1 and cell[0] == cell[-1] and cell[0] in "\"'"
    return (cell[1:-1].strip() if is_quoted else cell) or BLANK


def _in_columns(lines: list[TextLine]) -> Iterator[Splitting]:
    """Single characters at even steps, so that a space may be a cell too."""
    spaced = {each.text for each in lines if not re.search(r"\S\S", each.text) and len(each.text.split()) > 2}
    columns = {found.start() for text in spaced for found in re.finditer(r"\S", text)}
    first = min(columns, default=0)
    if (step := gcd(*(column - first for column in columns))) > 1:
        rows = []
        for line, column, text in lines:
            cells = text[first % step :: step]
            fits = "".join(cells.split()) == "".join(text.split())
            rows.append(CellRow(line, column, cells if fits else (), not text))
        yield Splitting(rows, is_split=True)


def _words(each: TextLine) -> CellRow:
    words = each.text.split()
    return CellRow(each.line, each.column, words if all(map(_WORD.fullmatch, set(words))) else (), not words)


def _characters(lines: list[TextLine]) -> Splitting:
    rows = [CellRow(line, column, text.lstrip().rjust(len(text)), not text) for line, column, text in lines]
    return Splitting(rows, is_split=False)
