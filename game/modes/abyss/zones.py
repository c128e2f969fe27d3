"""What changes with depth. A zone is a round: the first is number 1."""

from random import Random
from typing import Final, NamedTuple

from components import TICKS_PER_SECOND
from resources import Resources

BAND: Final = 3
"""Rows: one of corridors, and two of shafts."""
START_BAND: Final = 4
ZONE_BANDS: Final = 30
METRES_PER_ROW: Final = 5


class ZoneStyle(NamedTuple):
    theme: str
    shafts: tuple[int, int]
    """The fewest and the most in a band."""
    run: int
    """Bands for which shafts stay in their columns."""
    joined: int
    """Percent of the gaps between shafts that a corridor crosses."""
    margin: int = 0
    """Columns left solid at each side."""
    vents: bool = False


STYLES: Final = (
    ZoneStyle("reef", shafts=(4, 5), run=1, joined=75),
    ZoneStyle("kelp", shafts=(4, 6), run=2, joined=55),
    ZoneStyle("wreck", shafts=(3, 4), run=1, joined=90),
    ZoneStyle("vents", shafts=(4, 5), run=1, joined=70, vents=True),
    ZoneStyle("trench", shafts=(3, 4), run=1, joined=80, margin=1),
)
_TIERS: Final = (("crab", "jelly", "eel"), ("urchin", "puffer", "ray", "mimic"), ("squid", "shark"))


class _Difficulty(NamedTuple):
    creature_speed: int
    crusher_percent: int
    pellet_seconds: int
    most_creatures: int


_DIFFICULTIES: Final = {
    "easy": _Difficulty(-12, 75, 7, 4),
    "normal": _Difficulty(0, 100, 5, 10),
    "hard": _Difficulty(14, 140, 3, 12),
}


def zone_of(band: int) -> int:
    return max(0, band - START_BAND) // ZONE_BANDS + 1


def first_band(zone: int) -> int:
    return START_BAND + (zone - 1) * ZONE_BANDS


def style_of(zone: int) -> ZoneStyle:
    return STYLES[(zone - 1) % len(STYLES)]


def name_of(zone: int) -> str:
    theme = style_of(zone).theme
    return f"The {theme}" if zone <= len(STYLES) else f"The deep {theme}"


def metres(row: int) -> int:
    return (row - START_BAND * BAND) * METRES_PER_ROW


def creature_order(seed: int) -> list[str]:
    """The one that each zone brings. Neighbouring tiers overlap, so the order differs from dive to dive."""
    rng = Random(f"abyss creatures {seed}")
    ranks = {name: 10 * tier + rng.randrange(18) for tier, names in enumerate(_TIERS) for name in names}
    first = min(_TIERS[0], key=ranks.__getitem__)
    return sorted(ranks, key=lambda name: (name != first, ranks[name]))


def crusher_speed(res: Resources) -> int:
    """It has no top speed that a player can match, so every dive ends."""
    speed = 8 + res.round + res.round**2 // 6
    return speed * _DIFFICULTIES[res.options.difficulty].crusher_percent // 100


def most_creatures(res: Resources) -> int:
    """On the board at one time."""
    return _DIFFICULTIES[res.options.difficulty].most_creatures


def enter_zone(res: Resources, zone: int) -> None:
    """Set the round, its theme and its speeds."""
    difficulty, pace = _DIFFICULTIES[res.options.difficulty], res.pace
    res.round, res.theme = zone, res.catalog.themes.full_name(f":{style_of(zone).theme}") or ""
    pace.player, pace.hunt, pace.flee = 80, 92, 42
    pace.ghost = pace.tunnel = min(53 + 3 * zone, 72) + difficulty.creature_speed
    pace.flee_ticks = difficulty.pellet_seconds * TICKS_PER_SECOND
