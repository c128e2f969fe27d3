"""Follows the players down: scrolls the board, lets the creatures out, and counts depth and zones."""

from typing import Final

import esper

from components import TICKS_PER_SECOND, Cleared, Collectible, Ghost, Look, Player, Position, Stage
from game.creatures import CREATURES
from game.modes.abyss import choice
from game.modes.abyss.lamp import multiplier
from game.modes.abyss.state import AbyssEvent, Dive, Vent
from game.modes.abyss.terrain import band
from game.modes.abyss.zones import BAND, enter_zone, most_creatures, zone_of
from resources import Prefab, Resources

BOARD_BANDS: Final = 14
_SCROLL_BANDS: Final = 4
"""A scroll is costly, so it is done seldom and by many rows."""
_SIGHT: Final = 14
"""Rows below the deepest player that must be there, and at which creatures come out."""
_TOW: Final = 8
"""A player this many rows above another is brought down to him."""
_ROW_POINTS: Final = 10
"""Times the zone's number and the lamp's multiplier."""
_PEARL: Final = Prefab("pearl", (Collectible("pearl", 500), Look("pearl", "white")))
_VENT: Final = Prefab("vent", (Look("vent", "grey"),))


def top_row(res: Resources) -> int:
    """The row of the world at the top of the board."""
    return res[Dive].first_row + (res.origin[1] if res.origin else 0)


def rows_of(res: Resources, bands: range) -> list[str]:
    return [row for number in bands for row in band(res[Dive].seed, number).rows]


def add_items(res: Resources, bands: range) -> None:
    """Add the pearls and vents of these bands, which are on the board."""
    for number in bands:
        for name, (x, y) in band(res[Dive].seed, number).things:
            tile = x, number * BAND + y - top_row(res)
            res.spawn(_PEARL if name == "pearl" else _VENT.with_([Vent(x + number)]), tile)


class ScrollSystem(esper.Processor):
    def process(self, res: Resources) -> None:
        dive, top = res[Dive], top_row(res)
        if dive.deepest + _SIGHT >= top + res.maze.height:
            first = top // BAND + BOARD_BANDS
            bands = range(first, first + _SCROLL_BANDS)
            res.scroll(rows_of(res, bands))
            add_items(res, bands)
        elif (dive.last_spawned_band + 1) * BAND + 1 <= dive.deepest + _SIGHT:
            dive.last_spawned_band += 1
            for name, (x, y) in band(dive.seed, dive.last_spawned_band).creatures:
                _let_out(res, name, (x, dive.last_spawned_band * BAND + y - top))


def _let_out(res: Resources, name: str, tile: tuple[int, int]) -> None:
    dive = res[Dive]
    is_new = name in CREATURES and name not in dive.met
    if is_new or len(res.ghosts) < most_creatures(res):
        res.spawn("ghost", tile, Ghost(personality=f":{name}", name=name))
    if is_new:
        dive.met, dive.met_at = (*dive.met, name), res.tick


class DepthSystem(esper.Processor):
    def process(self, res: Resources) -> None:
        players = sorted(esper.get_components(Player, Position))
        if not players or res.stage is not Stage.PLAYING:
            return
        leader, (_, lowest) = max(players, key=lambda row: row[1][1].y)
        dive, row = res[Dive], top_row(res) + lowest.y
        dive.column = lowest.x
        if row > dive.deepest:
            res.award((row - dive.deepest) * _ROW_POINTS * res.round * multiplier(dive), leader)
            dive.deepest = row
        for entity, (player, position) in players:
            if lowest.y - position.y >= _TOW:
                res.teleport(entity, leader)
                player.safe_until = max(player.safe_until, res.tick + TICKS_PER_SECOND)
                res.events.emit(AbyssEvent("teleport", lowest.tile))
        if zone_of(dive.deepest // BAND) > res.round:
            _leave_zone(res)


def _leave_zone(res: Resources) -> None:
    """In a pack, or after the level's last round, the end of a zone is a clear."""
    if res.round == res.last_round or len(res.levels) > 1:
        res.stage = Stage.CLEARED
        res.events.emit(Cleared(res.round))
    else:
        enter_zone(res, res.round + 1)
        res.events.emit(AbyssEvent("zone"))
        choice.offer(res)
