"""The tiles being worked on, in one flat array with a border of wall so that no step falls off it."""

import copy
import re
from collections.abc import Container, Iterable
from typing import Self

WALL = ord("#")  # the author's wall or door, or a `?` that must be wall
ROCK = ord("?")  # may be dug; wall if it never is
FLOOR = ord(" ")  # open for good, and given no dot
DUG = ord(".")  # a dotted corridor of ours
PELLET = ord("o")
OPEN = frozenset((FLOOR, DUG))


class Grid:
    """A tile is an index into `tiles`: one step right is +1, one step down is +`stride`."""

    def __init__(self, plan: tuple[str, ...], wrap: bool) -> None:
        self.width, self.height = len(plan[0]), len(plan)
        self.stride = self.width + 2
        self.steps = (-self.stride, -1, 1, self.stride)
        rows = [re.sub(r"[^-#?]", " ", row) for row in plan]
        self.mirrored = all(row == row[::-1] for row in rows)
        border = "#" * self.stride
        self.tiles = bytearray(
            border + "".join(f"#{row}#" for row in rows).replace("-", "#") + border, "ascii"
        )
        self.across: dict[int, int] = {}  # each mouth of the author's tunnels, to the one that it faces
        self.rim: set[int] = set()  # the `?`s on the edge, which are outer wall unless they are needed
        facing = [(self.at(0, y), self.at(self.width - 1, y)) for y in range(self.height)]
        facing += [(self.at(x, 0), self.at(x, self.height - 1)) for x in range(self.width)]
        for near, far in facing:
            if wrap and near != far and self.tiles[near] == self.tiles[far] == FLOOR:
                self.across[near], self.across[far] = far, near
            for tile in near, far:
                if self.tiles[tile] == ROCK:
                    self.tiles[tile] = WALL
                    self.rim.add(tile)

    def copy(self) -> Self:
        other = copy.copy(self)
        other.tiles = self.tiles.copy()
        return other

    def at(self, x: int, y: int) -> int:
        return (y + 1) * self.stride + x + 1

    def find(self, kind: int) -> list[int]:
        """Every tile of this kind, in reading order."""
        return [match.start() for match in re.finditer(re.escape(bytes([kind])), self.tiles)]

    def mirror(self, tile: int) -> int:
        """The tile's mirror image, or the tile itself in a maze that is not mirrored."""
        return tile + self.stride - 1 - 2 * (tile % self.stride) if self.mirrored else tile

    def put(self, tile: int, kind: int) -> None:
        """Change a tile and its mirror image."""
        self.tiles[tile] = self.tiles[self.mirror(tile)] = kind

    def exits(self, tile: int) -> list[int]:
        """The open tiles one move away."""
        found = [tile + step for step in self.steps if self.tiles[tile + step] in OPEN]
        return [*found, self.across[tile]] if tile in self.across else found

    def would_widen(self, tile: int) -> bool:
        """Whether digging this tile and its mirror image would leave a 2 x 2 block open."""
        mirror = self.mirror(tile)
        return any(
            all(self.tiles[near] in OPEN or near == mirror for near in (tile + dx, tile + dy, tile + dx + dy))
            for dx in (-1, 1)
            for dy in (-self.stride, self.stride)
        )

    def flood(self, starts: Iterable[int], kinds: Container[int], seen: bytearray) -> list[int]:
        """Spread over tiles of these kinds that are not yet `seen`; mark them and return them."""
        tiles, steps, across = self.tiles, self.steps, self.across
        found = list(starts)
        for tile in found:
            seen[tile] = True
        for tile in found:
            for step in (*steps, across[tile] - tile) if tile in across else steps:
                near = tile + step
                if not seen[near] and tiles[near] in kinds:
                    seen[near] = True
                    found.append(near)
        return found

    def blank(self) -> bytearray:
        """A flag for each tile, all unset."""
        return bytearray(len(self.tiles))

    def written_over(self, plan: tuple[str, ...]) -> list[str]:
        """The plan's rows with these tiles in place of its `?`s."""
        text = self.tiles.decode().replace("?", "#")
        rows = []
        for y, row in enumerate(plan):
            ours = text[self.at(0, y) : self.at(self.width, y)]
            if row.strip("#?"):  # it has glyphs that tiles do not tell apart
                ours = "".join([new if old == "?" else old for old, new in zip(row, ours, strict=True)])
            rows.append(ours)
        return rows
