"""What happens between a stage's ticks."""

from typing import Final

import esper

from components import TILE, Lamp, Stage
from components.goals import Challenge, Goal, Regrowth, Tally, Voyage
from game.levels.goals import amount_of, tagged, target_of
from game.modes.default import GameMode
from resources import Resources
from resources.pace import pace_for

_READY_STEPS: Final = 60
_GHOST_PERCENT: Final = {"easy": 85, "normal": 100, "hard": 106}
"""Of the speed that the stage gives its ghosts."""


class VoyageMode(GameMode):
    """A stage is the same wherever it comes in a pack: it has its own lives, and the first round's pace."""

    def begin_round(self, res: Resources) -> None:
        super().begin_round(res)
        stage, tally, made = res[Voyage], res[Tally], self.playlist.round_map(res.level, res.round)
        tally.amount, tally.target = amount_of(stage, made), target_of(stage, made)
        tally.score_before = res.score
        res[Regrowth].pellets = res[Regrowth].pellets_left = len(tagged(made, "pellet"))
        res.lives = res.rules.lives
        if stage.goal is not Goal.CLEAR and stage.challenge is not Challenge.DOTS:
            res.dots_total = 0  # so that the HUD does not count them

    def begin_life(self, res: Resources) -> None:
        if not res.deaths:
            res.pace = pace = pace_for(1, res.options.difficulty, res.rules, res.dots_total)
            if res.rules.ghost_speed is not None:
                pace.ghost = max(1, pace.ghost * _GHOST_PERCENT[res.options.difficulty] // 100)
        super().begin_life(res)
        res[Tally].life_began = res[Tally].ticks
        if tiles := res[Voyage].lamp:
            for player, _, _, _ in res.players:
                esper.add_component(player, Lamp(tiles * TILE))

    def enter(self, res: Resources, stage: Stage) -> None:
        super().enter(res, stage)
        if stage is Stage.READY:
            res.freeze = _READY_STEPS
