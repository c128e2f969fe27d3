"""Builds the dive, and puts the players back after a death."""

from dataclasses import replace
from typing import Final

from components import CHASE, DOWN, FOREVER, TICKS_PER_SECOND, Lamp, Look, Mover, RoundBegan, Stage
from game.levels.building import build_maze
from game.levels.legend import TileDefinition
from game.levels.round_map import RoundMap
from game.modes import GameMode
from game.modes.abyss import choice
from game.modes.abyss.descent import BOARD_BANDS, add_items, rows_of, top_row
from game.modes.abyss.lamp import reach
from game.modes.abyss.state import FULL_LAMP, Crusher, Dive, Offer
from game.modes.abyss.terrain import WIDTH
from game.modes.abyss.zones import BAND, START_BAND, enter_zone, first_band
from resources import Prefab, Resources
from resources.maze import WALL
from resources.state import Placement

_HEAD_START: Final = 9
"""Rows between the crusher and the players as a life begins."""
_CRUSHER_WAITS: Final = 2 * TICKS_PER_SECOND


class AbyssMode(GameMode):
    def begin_round(self, res: Resources) -> None:
        """The maze comes from the seed, whatever the level's map."""
        level = self.playlist.levels[res.level]
        rules = replace(level.rules, wrap=False, ghosts_return=False, rush=False)
        solid = (WALL * WIDTH,) * (BOARD_BANDS * BAND)
        build_maze(res, RoundMap(replace(level, rules=rules), solid, {WALL: TileDefinition(WALL)}))
        res.origin, res.items.recycles, res.pace.waves = (0, 0), True, ((CHASE, FOREVER),)
        enter_zone(res, res.round)
        if not rules.rounds and len(res.levels) == 1:
            res.last_round = 0  # `simulate` plays one round by default, which would be only the first zone

        start = first_band(res.round)
        bands = range(start - START_BAND, start - START_BAND + BOARD_BANDS)
        res.states[Dive] = Dive(
            self.playlist.seed,
            bands.start * BAND,
            start * BAND,
            WIDTH // 2,
            last_spawned_band=start,
            began_at=res.tick,
        )
        res.replace_tiles((0, 0), rows_of(res, bands))
        add_items(res, bands)
        self.begin_life(res)
        res.opening = (RoundBegan(res.round),)
        self.enter(res, Stage.READY)

    def begin_life(self, res: Resources) -> None:
        dive = res[Dive]
        dive.oil, dive.sonar_at, dive.crusher_at = FULL_LAMP // 2, 0, res.tick + _CRUSHER_WAITS
        super().begin_life(res)

    def actors(self, res: Resources) -> list[Placement]:
        """The players, in the deepest corridor that they have reached, and the crusher above them."""
        dive = res[Dive]
        y = dive.deepest - dive.deepest % BAND - top_row(res)
        columns = sorted(range(WIDTH), key=lambda x: abs(x - dive.column))
        tiles = [(x, y) for x in columns if res.maze.is_open((x, y))]
        res.starts = tuple([tiles[5 * seat % len(tiles)] for seat in range(res.options.players)])
        player = res.catalog.prefabs["player"].with_([Lamp(reach(dive))])
        mover = Mover(walls=True, turn=DOWN)
        crusher = Prefab("crusher", (Crusher(), mover, Look("crusher", "red")))
        return [*[(player, tile) for tile in res.starts], (crusher, (WIDTH // 2, y - _HEAD_START))]

    def stage_ended(self, res: Resources) -> None:
        if res.stage is Stage.PLAYING and res[Offer].offer:
            choice.wait(res)
        else:
            super().stage_ended(res)
