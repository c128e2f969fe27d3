"""Fills the empty seats of a game in which the seats play against each other.

The bots give commands as people do, so a replay holds their moves and needs no bot to be verified.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from game.levels import Level
from game.levels.legend import resolve
from game.mods import Registry
from resources import Options


def versus_seats(levels: Sequence[Level], registry: Registry) -> int:
    """How many seats a full game has; 0 where the players are on one side."""
    seats: int = registry.modes[resolve(levels[0], registry).mode].script.versus_seats  # type: ignore[attr-defined]
    return seats


def fill_seats(
    levels: Sequence[Level], registry: Registry, options: Options, bots: Mapping[int, str]
) -> tuple[Options, dict[int, str]]:
    """The options and the bot in each seat, once bots have taken those after `options.players`."""
    empty = range(options.players, versus_seats(levels, registry))
    name = "expert" if options.difficulty == "hard" else "casual"
    return replace(options, players=options.players + len(empty)), {**bots, **dict.fromkeys(empty, name)}
