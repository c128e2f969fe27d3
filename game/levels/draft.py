"""One round's maze: a plan with its `?` regions filled, and mods' items scattered."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Final

from components import Ghost, Mover, Player, Tile
from game.levels.generate import fill
from game.levels.legend import Meaning, Plan, meaning_of
from game.levels.model import RANDOM
from resources import Maze, Prefab
from resources.maze import FLOOR, WALL

_MADE: Final = {WALL: "\x01", FLOOR: "\x02", ".": "\x03", "o": "\x04"}
"""Glyphs for what the generator made. No legend can hold them, so none can change their meaning."""
_FIRST_SCATTERED: Final = 0x10F000
_ELBOW_ROOM: Final = 6
"""Nothing is scattered within this many tiles of a player's start."""

Placement = tuple[Prefab, Tile]


@dataclass(frozen=True)
class Draft:
    plan: Plan
    rows: tuple[str, ...]
    meanings: dict[str, Meaning]

    @cached_property
    def tiles(self) -> dict[str, list[Tile]]:
        """Where each glyph that holds anything is, in reading order."""
        holding = {glyph for glyph, meaning in self.meanings.items() if meaning.prefabs}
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
            for prefab in self.meanings[glyph].prefabs
            if not prefab.get(Mover)
        ]

    @cached_property
    def actors(self) -> list[Placement]:
        """In reading order."""
        actors = [
            (prefab, tile)
            for glyph, tiles in self.tiles.items()
            for prefab in self.meanings[glyph].prefabs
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
            tile for glyph, tiles in self.tiles.items() if self.meanings[glyph].is_needed for tile in tiles
        ]

    def made_as(self, bare: str) -> Meaning:
        """What a wall, floor, dot or pellet in a filled `?` region is."""
        return self.meanings[_MADE[bare]]

    def maze(self) -> Maze:
        table = {ord(glyph): meaning.terrain for glyph, meaning in self.meanings.items()}
        return Maze([row.translate(table) for row in self.rows], self.plan.rules.wrap)


def draft(plan: Plan, seed: int, round_: int = 1) -> Draft:
    """The same seed and round give the same maze, however the game has gone."""
    rng = Random(f"maze {seed} {round_}")
    made = _filled(plan, rng) if plan.is_random else Draft(plan, plan.level.rows, plan.meanings)
    scattered = [prefab for prefab in plan.registry.prefabs.values() if prefab.scatter]
    return _scattered(made, scattered, rng) if scattered and plan.level.builtin else made


def _filled(plan: Plan, rng: Random) -> Draft:
    filled = fill(plan.bare_rows, rng, plan.rules.wrap)
    rows = tuple(
        "".join([_MADE[new] if bare == RANDOM else old for old, bare, new in zip(*versions, strict=True)])
        for versions in zip(plan.level.rows, plan.bare_rows, filled, strict=True)
    )
    meanings = plan.meanings | {_MADE[WALL]: Meaning(WALL), _MADE[FLOOR]: Meaning(FLOOR)}
    for glyph, name in ((".", "dot"), ("o", "pellet")):
        own = meaning_of(glyph, plan.level, plan.registry)  # the legend may have changed what a dot is worth
        meanings[_MADE[glyph]] = own if own.bare == glyph else Meaning(FLOOR, (plan.registry.prefabs[name],))
    return Draft(plan, rows, meanings)


def _scattered(made: Draft, prefabs: list[Prefab], rng: Random) -> Draft:
    """Each takes the place of a dot. Half of the dots at least are left."""
    starts = [tile for _, tile in made.starts]
    spots = [
        (x, y)
        for glyph, tiles in made.tiles.items()
        if made.meanings[glyph].bare == "."
        for x, y in tiles
        if all(abs(x - start_x) + abs(y - start_y) > _ELBOW_ROOM for start_x, start_y in starts)
    ]
    rng.shuffle(spots)
    del spots[len(spots) // 2 :]
    rows, meanings = list(made.rows), dict(made.meanings)
    for code, prefab in enumerate(prefabs, _FIRST_SCATTERED):
        meanings[chr(code)] = Meaning(FLOOR, (prefab,))
        for _ in range(min(prefab.scatter, len(spots))):
            x, y = spots.pop()
            rows[y] = rows[y][:x] + chr(code) + rows[y][x + 1 :]
    return Draft(made.plan, tuple(rows), meanings)
