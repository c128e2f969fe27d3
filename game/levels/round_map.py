"""One round's maze: a level with its `?` regions filled, and mods' items scattered."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Final

from components import Ghost, Mover, Player, Tile
from game.levels.generate import fill
from game.levels.legend import ResolvedLevel, TileDefinition, definition_of
from game.levels.model import RANDOM
from resources import Maze, Prefab
from resources.layout import Layout
from resources.maze import FLOOR, WALL
from resources.state import Placement

_GENERATED: Final = {WALL: "\x01", FLOOR: "\x02", ".": "\x03", "o": "\x04"}
"""Glyphs for what the generator made. No legend can hold them, so none can change their meaning."""
_FIRST_SCATTERED: Final = 0x10F000
_CLEARANCE: Final = 6
"""Nothing is scattered within this many tiles of a player's start."""


@dataclass(frozen=True)
class RoundMap:
    resolved: ResolvedLevel
    rows: tuple[str, ...]
    definitions: dict[str, TileDefinition]

    @cached_property
    def tiles(self) -> dict[str, list[Tile]]:
        """Where each glyph that holds anything is, in reading order."""
        holding = {glyph for glyph, definition in self.definitions.items() if definition.prefabs}
        tiles = defaultdict(list)
        for y, row in enumerate(self.rows):
            for x, glyph in enumerate(row):
                if glyph in holding:
                    tiles[glyph].append((x, y))
        return dict(tiles)

    @cached_property
    def items(self) -> list[tuple[Prefab, list[Tile]]]:
        return [
            (prefab, tiles)
            for glyph, tiles in self.tiles.items()
            for prefab in self.definitions[glyph].prefabs
            if not prefab.get(Mover)
        ]

    @cached_property
    def actors(self) -> list[Placement]:
        """In reading order."""
        actors = [
            (prefab, tile)
            for glyph, tiles in self.tiles.items()
            for prefab in self.definitions[glyph].prefabs
            if prefab.get(Mover)
            for tile in tiles
        ]
        return sorted(actors, key=lambda actor: actor[1][::-1])

    @property
    def starts(self) -> list[Placement]:
        return [actor for actor in self.actors if actor[0].get(Player)]

    @property
    def ghosts(self) -> list[Placement]:
        return [actor for actor in self.actors if actor[0].get(Ghost)]

    @property
    def dots(self) -> list[Tile]:
        """Power pellets included."""
        return [
            tile for glyph, tiles in self.tiles.items() if self.definitions[glyph].is_needed for tile in tiles
        ]

    def generated(self, bare: str) -> TileDefinition:
        """What a wall, floor, dot or pellet in a filled `?` region is."""
        return self.definitions[_GENERATED[bare]]

    @cached_property
    def layout(self) -> Layout:
        return Layout(self._maze, [tile for _, tile in self.starts])

    def maze(self) -> Maze:
        """A copy that the caller may change."""
        return self._maze.copy()

    @cached_property
    def _maze(self) -> Maze:
        table = {ord(glyph): definition.terrain for glyph, definition in self.definitions.items()}
        return Maze([row.translate(table) for row in self.rows], self.resolved.rules.wrap)


def round_map(resolved: ResolvedLevel, seed: int, round_: int = 1) -> RoundMap:
    """The same seed and round give the same maze, however the game has gone."""
    rng = Random(f"maze {seed} {round_}")
    if resolved.is_random:
        made = with_fill(resolved, fill(resolved.bare_rows, rng, resolved.rules.wrap))
    else:
        made = RoundMap(resolved, resolved.level.rows, resolved.definitions)
    scattered = [prefab for prefab in resolved.registry.prefabs.values() if prefab.scatter]
    return _scattered(made, scattered, rng) if scattered and resolved.level.builtin else made


def with_fill(resolved: ResolvedLevel, filled: Sequence[str]) -> RoundMap:
    """The level with each `?` replaced by what the generator made there."""
    rows = tuple(
        "".join(
            [_GENERATED[new] if bare == RANDOM else old for old, bare, new in zip(*versions, strict=True)]
        )
        for versions in zip(resolved.level.rows, resolved.bare_rows, filled, strict=True)
    )
    definitions = resolved.definitions | {
        _GENERATED[WALL]: TileDefinition(WALL),
        _GENERATED[FLOOR]: TileDefinition(FLOOR),
    }
    for glyph, name in ((".", "dot"), ("o", "pellet")):
        # The legend may have changed what a dot is worth.
        own = definition_of(glyph, resolved.level, resolved.registry)
        definitions[_GENERATED[glyph]] = (
            own if own.bare == glyph else TileDefinition(FLOOR, (resolved.registry.prefabs[name],))
        )
    return RoundMap(resolved, rows, definitions)


def _scattered(made: RoundMap, prefabs: list[Prefab], rng: Random) -> RoundMap:
    """Each takes the place of a dot. Half of the dots at least are left."""
    starts = [tile for _, tile in made.starts]
    spots = [
        (x, y)
        for glyph, tiles in made.tiles.items()
        if made.definitions[glyph].bare == "."
        for x, y in tiles
        if all(abs(x - start_x) + abs(y - start_y) > _CLEARANCE for start_x, start_y in starts)
    ]
    rng.shuffle(spots)
    del spots[len(spots) // 2 :]
    rows, definitions = list(made.rows), dict(made.definitions)
    for code, prefab in enumerate(prefabs, _FIRST_SCATTERED):
        definitions[chr(code)] = TileDefinition(FLOOR, (prefab,))
        for _ in range(min(prefab.scatter, len(spots))):
            x, y = spots.pop()
            rows[y] = rows[y][:x] + chr(code) + rows[y][x + 1 :]
    return RoundMap(made.resolved, tuple(rows), definitions)
