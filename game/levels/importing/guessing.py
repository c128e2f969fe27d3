"""Guesses what each kind of cell is. A person always sees the guess, and can correct it."""

from collections.abc import Mapping
from math import dist
from typing import Final

from game.levels.importing.declared import declared, name_in
from game.levels.importing.grid import BLANK, PADDING, CellGrid
from game.levels.importing.walls import FEW, areas, guess_walls, tiles_with
from game.levels.model import TERRAIN
from resources import Catalog

_DOTS: Final = (".", "·", "∙", "C", "c", "d")
_FLOORS: Final = (BLANK, "_")
_PELLETS: Final = ("o", "O", "*", "●", "•", "@", "0")
_PLAYERS: Final = ("P", "p", "S", "9", "@", "C", "o", "M", "Y", "<", "s")
_GHOSTS: Final = ("G", "g", "E", "M", "A", "&")
_DOORS: Final = ("-", "=", "~", "^", "_")
_USUAL: Final = {
    "wall": ("#", "%", "X", "W", "█"),
    "floor": _FLOORS,
    "dot": _DOTS,
    "pellet": _PELLETS,
    "player": _PLAYERS,
    "ghost": _GHOSTS,
    "door": _DOORS,
}
_SAMPLE: Final = 96
"""The shapes of a larger grid are judged by its four corners, of this size in all."""


def guess(grid: CellGrid, registry: Catalog) -> dict[str, str]:
    """For each kind of cell, the commonest first, the name of a prefab or of terrain."""
    names = declared(grid) | {cell: name for cell in grid.counts if (name := named(cell, registry))}
    walls = {cell for cell, name in names.items() if name == "wall"}
    sample = _sample(grid)
    seen = names.keys() & sample.counts.keys()
    names = dict.fromkeys(guess_walls(sample, walls & seen, sorted(seen - walls)), "wall") | names
    _name_the_common(grid, names)
    _name_the_rare(grid, names, registry)
    return {cell: names[cell] for cell in grid.counts}


def least_certain(grid: CellGrid, names: Mapping[str, str]) -> str:
    """Of these guesses, the rarest cell that is not a usual character for its meaning; else the rarest."""
    return min(names, key=lambda cell: (cell in _USUAL.get(names[cell], ()), grid.counts[cell]))


def named(cell: str, registry: Catalog) -> str:
    """What a cell that is a word says that it is, if anything."""
    if len(cell) < 3:
        return ""
    return exact_name(cell, registry) or name_in(cell)


def exact_name(cell: str, registry: Catalog) -> str:
    return cell.lower() if cell.lower() in TERRAIN else registry.prefabs.full_name(cell) or ""


def _sample(grid: CellGrid) -> CellGrid:
    half = _SAMPLE // 2
    rows = grid.rows if grid.size[1] <= _SAMPLE else grid.rows[:half] + grid.rows[-half:]
    return CellGrid(tuple(row if len(row) <= _SAMPLE else row[:half] + row[-half:] for row in rows))


def _name_the_common(grid: CellGrid, names: dict[str, str]) -> None:
    """Dots and floor. The dot is the commonest of the rest, but a blank only if there are pellets."""
    rest = [cell for cell in grid.counts if cell not in names]
    common = [cell for cell in rest if grid.counts[cell] > FEW or cell in (*_FLOORS, ".", "·")]
    if not common and not {"dot", "floor"} <= set(names.values()):
        common = [cell for cell in rest[:1] if grid.counts[cell] > 1 or "dot" not in names.values()]
    if "0" in rest and "0" not in common and (all(map(str.isdigit, rest)) or not _is_spread(grid, "0")):
        common.append("0")
    common = [cell for cell in common if cell not in ("G", "g")]
    if "_" in common and len(common) > 2 and BLANK in common and grid.counts["_"] <= 4:
        common.remove("_")  # a door
    rare = [cell for cell in rest if cell not in (*common, *_GHOSTS) and 2 <= grid.counts[cell] <= FEW]
    has_pellets = any(_is_spread(grid, cell) for cell in rare[:FEW])
    rivals = [cell for cell in common if 2 * grid.counts[cell] > grid.counts.get("0", 0) and cell != "0"]
    blank = (*_FLOORS, "0") if rivals or not has_pellets else _FLOORS
    dots = [cell for cell in _DOTS if cell in common] + [cell for cell in common if cell not in blank]
    if not dots and not has_pellets:
        dots = [cell for cell in _DOTS if cell in rest and grid.counts[cell] > 1]
    if "dot" not in names.values() and (dots := dots or common * has_pellets):
        names[dots[0]] = "dot"
    names |= {cell: "floor" for cell in common if cell not in names}


def _name_the_rare(grid: CellGrid, names: dict[str, str], registry: Catalog) -> None:
    """A pellet comes about four times, a door shuts off a room, and an actor comes once."""

    def rest() -> list[str]:
        return [cell for cell in grid.counts if cell not in names]

    singles = [cell for cell in rest() if grid.counts[cell] == 1]
    if {"b", "i"} <= set(singles):  # ghosts by their initials
        player = next((cell for cell in ("P", "S", "9", "@", "C", "o", "p") if cell in singles), "")
        names |= {cell: "ghost" for cell in singles if cell in {*"bipcro"} - {player}}
    players = [cell for cell in _PLAYERS if cell in singles and cell not in names]
    if "player" not in names.values() and players:
        names[players[0]] = "player"
    is_ours = names.get("#") == "wall" and names.get(".") == "dot"
    own = {"?": "random", "-": "door", **registry.glyphs} if is_ours else {}
    for cell in rest():
        count = grid.counts[cell]
        if cell in own and (cell != "P" or count < 4):
            names[cell] = own[cell]
        elif cell in _GHOSTS:
            names[cell] = "ghost"
        elif count <= 4 and (cell in _DOORS or _shuts_off_a_room(grid, cell, names)):
            names[cell] = "door"
        elif cell in _PELLETS or (count > 1 and "pellet" not in names.values() and _is_spread(grid, cell)):
            names[cell] = "pellet"
    singles = [cell for cell in rest() if grid.counts[cell] == 1][:FEW]
    if "player" not in names.values() and singles:
        places = {cell: tiles_with(grid, {cell}).pop() for cell in singles}
        farthest = max(singles, key=lambda cell: sum(dist(places[cell], other) for other in places.values()))
        names[farthest] = "player"  # ghosts start together
    names |= dict.fromkeys(rest(), "ghost")


def _is_spread(grid: CellGrid, cell: str) -> bool:
    return len(list(areas(tiles_with(grid, {cell})))) == grid.counts[cell]


def _shuts_off_a_room(grid: CellGrid, cell: str, names: dict[str, str]) -> bool:
    """Whether it is one gap in a wall, behind which lies a small room with nothing to eat."""
    width, height = grid.size
    if width * height > _SAMPLE**2 or len(grid.counts) > 100:
        return False
    gap = tiles_with(grid, {cell})
    walls = {each for each, name in names.items() if name == "wall"}
    (left, top), (right, bottom) = min(gap), max(gap)
    ends = {(left - 1, top), (right + 1, top)}
    if top != bottom or right - left >= len(gap) or not ends <= tiles_with(grid, walls):
        return False
    sides = [
        area
        for area in areas(tiles_with(grid, {*grid.counts, PADDING} - walls) - gap)
        if (left, top - 1) in area or (left, top + 1) in area
    ]
    room = min(sides, key=len, default=[])
    return len(sides) == 2 and len(room) > 2 and all(names.get(grid.rows[y][x]) != "dot" for x, y in room)
