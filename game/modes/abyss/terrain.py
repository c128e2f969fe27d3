"""Makes any band of the endless maze from the seed alone.

A band is a row of corridors and the shafts below it. Every corridor has a shaft up and a shaft down, and
every shaft ends in a corridor. So there are no dead ends, and from each tile some way leads down without
ever going up. An urchin is put only in a shaft whose corridor has another.
"""

from functools import lru_cache
from itertools import pairwise
from random import Random
from typing import Final, NamedTuple

from components import Tile
from game.modes.abyss.zones import BAND, ZONE_BANDS, creature_order, first_band, style_of, zone_of

WIDTH: Final = 27
_COLUMNS: Final = range(1, WIDTH - 1, BAND)
_GHOSTS: Final = ("chaser", "ambusher", "flanker")
_CALM_BANDS: Final = 3
"""At the top of a zone, with no creatures."""
_DEBUT: Final = 7
"""The band of a zone in which its new creature first comes, which is out of sight from the zone's top."""
_PELLET_EVERY: Final = 15
"""Bands."""


class Band(NamedTuple):
    """Tiles count from its top left."""

    rows: tuple[str, ...]
    things: tuple[tuple[str, Tile], ...]
    """Each `pearl` and `vent`."""
    creatures: tuple[tuple[str, Tile], ...]
    """By personality."""


@lru_cache(maxsize=32)
def band(seed: int, number: int) -> Band:
    rng, zone = Random(f"abyss {seed} {number}"), zone_of(number)
    above, below = _shafts(seed, number - 1), _shafts(seed, number)
    joined = 100 if number == first_band(zone) else style_of(zone).joined
    corridors = _corridors(above, below, joined, rng)

    grid = [["#"] * WIDTH for _ in range(BAND)]
    fed = max(55, 83 - 3 * zone)
    for corridor in corridors:
        for left, right in pairwise(corridor):
            grid[0][left + 1 : right] = ("." if rng.randrange(100) < fed else "_") * (right - left - 1)
    for x in below:
        grid[1][x] = grid[2][x] = "." if rng.randrange(100) < fed else "_"
    junctions = sorted({*above, *below})
    for x in junctions:
        grid[0][x] = "." if "." in (grid[0][x - 1], grid[0][x + 1], grid[1][x]) else "_"

    rng.shuffle(junctions)
    things = []
    if number % _PELLET_EVERY == _PELLET_EVERY - 1:
        grid[0][junctions.pop()] = "o"
    elif rng.randrange(4) == 0:
        junctions.remove(x := rng.choice((min, max))(junctions))  # at one side, off the quickest way
        things.append(("pearl", (x, 0)))
    if style_of(zone).vents and number > first_band(zone):
        things += [("vent", (x, 2)) for x in rng.sample(below, 2)]

    spare = [
        x for corridor in corridors if len(down := [x for x in corridor if x in below]) > 1 for x in down
    ]
    creatures = []
    for name in _species(seed, number, rng):
        if name == "urchin" and spare:
            creatures.append((name, (rng.choice(spare), 1)))
            spare = []
        elif name != "urchin" and junctions:
            creatures.append((name, (junctions.pop(), 0)))
    for _, (x, y) in (*things, *[each for each in creatures if each[0] in ("urchin", "mimic")]):
        grid[y][x] = "_"
    return Band(tuple(map("".join, grid)), tuple(things), tuple(creatures))


def _shafts(seed: int, number: int) -> list[int]:
    """The columns in which a band opens into the next: one in each part of its width."""
    style = style_of(zone_of(number))
    rng = Random(f"abyss shafts {seed} {number - number % style.run}")
    columns = _COLUMNS[style.margin : len(_COLUMNS) - style.margin]
    count = rng.randint(*style.shafts)
    edges = [(len(columns) * part + count // 2) // count for part in range(count + 1)]
    return [rng.choice(columns[left:right]) for left, right in pairwise(edges)]


def _corridors(above: list[int], below: list[int], joined: int, rng: Random) -> list[list[int]]:
    """Groups the shafts' columns, from the left, so that each group has a way in and a way on."""

    def is_whole(corridor: list[int]) -> bool:
        return any(x in above for x in corridor) and any(x in below for x in corridor)

    corridors: list[list[int]] = []
    for x in sorted({*above, *below}):
        if corridors and (not is_whole(corridors[-1]) or rng.randrange(100) < joined):
            corridors[-1].append(x)
        else:
            corridors.append([x])
    if not is_whole(corridors[-1]):
        corridors[-2:] = [corridors[-2] + corridors[-1]]
    return corridors


def _species(seed: int, number: int, rng: Random) -> list[str]:
    """A zone has mostly its own creature, and some ghosts and creatures from the zones above."""
    zone = zone_of(number)
    into, known = number - first_band(zone), creature_order(seed)[:zone]
    has_debut = zone == len(known)
    if into < _CALM_BANDS or into == ZONE_BANDS - 1:
        return []
    if has_debut and into == _DEBUT:
        return [known[-1]]
    older = known[:-1] if has_debut else known
    newest = known[-1:] if has_debut and into > _DEBUT else []
    pools = [_GHOSTS, *[pool for pool in (older, older, newest, newest) if pool]]
    crowding = min(32 + 9 * zone, 130)
    return [rng.choice(rng.choice(pools)) for _ in range((crowding + rng.randrange(100)) // 100)]
