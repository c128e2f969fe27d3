"""A thin Gymnasium wrapper round `Simulation`."""

from collections.abc import Iterable
from copy import deepcopy
from pathlib import Path
from typing import Any, Self

import esper
import gymnasium
import numpy as np
from numpy.typing import NDArray

from components import DIRECTIONS, TICKS_PER_SECOND, Ghost, Stage
from game.bots.bot import presses_of
from game.gym.planes import PLANES, Planes
from game.levels import load_levels
from game.mods import Mod, load_mods
from game.simulation import Simulation
from resources import Options, Resources
from systems import Phase

Observation = NDArray[np.uint8]

_COMMANDS = (None, *DIRECTIONS)
_PLAYING = Stage.PLAYING


class NoGhostsSystem(esper.Processor):
    needs = (Ghost,)

    def process(self, res: Resources) -> None:
        for entity, _ in esper.get_component(Ghost):
            res.remove(entity)


class MazechaseEnv(gymnasium.Env[Observation, np.int64], gymnasium.utils.EzPickle):
    metadata = {"render_modes": ["rgb_array", "human"], "render_fps": 15}  # noqa: RUF012

    def __init__(
        self,
        level: str | Path = "remix",
        *,
        mods: Iterable[str | Path] = (),
        maze_seed: int | None = None,
        ghosts: bool = True,
        ticks: int = 4,
        bot: str = "casual",
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        """`maze_seed` fixes the game's seed. `bot` plays any seats but the first. `options` are `Options`."""
        if ticks < 1 or render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError("ticks must be 1 or more, and render_mode None, 'rgb_array' or 'human'")
        if "mode" in options:
            raise ValueError("a level chooses its mode, so give one such as level='frenzy'")
        mods = [mods] if isinstance(mods, str | Path) else list(mods)
        gymnasium.utils.EzPickle.__init__(
            self, level, mods=mods, maze_seed=maze_seed, ghosts=ghosts, ticks=ticks, bot=bot,
            render_mode=render_mode, **options,
        )  # fmt: skip
        self._registry = registry = load_mods(mods)
        if not ghosts:
            Mod(registry, "gym", Path()).system(Phase.AIM, NoGhostsSystem)
        self._levels, self._options = load_levels(level, registry), Options(**options)
        self._maze_seed, self._ghosts, self._ticks, self._bot = maze_seed, ghosts, ticks, registry.bots[bot]
        # A mode may build a maze of another size than its level's.
        trials = [Simulation(each, seed=0, registry=registry) for each in self._levels]
        self.buttons = list(dict.fromkeys(name for trial in trials for name in trial.buttons))
        width, height = max(each.maze.width for each in trials), max(each.maze.height for each in trials)
        self._planes = Planes(width, height)
        self.observation_space = gymnasium.spaces.Box(0, 1, (len(PLANES), height, width), np.uint8)
        self.action_space = gymnasium.spaces.Discrete(len(_COMMANDS) * (1 + len(self.buttons)))
        self.render_mode = render_mode
        self.metadata = self.metadata | {"render_fps": TICKS_PER_SECOND / ticks}
        self._simulation: Simulation | None = None
        self._bots: list[Any] = []
        self._viewer: Any = None

    @property
    def simulation(self) -> Simulation:
        """The game of the current episode."""
        if self._simulation is None:
            raise gymnasium.error.ResetNeeded("call reset first")
        return self._simulation

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        game_seed = int(self.np_random.integers(2**31)) if self._maze_seed is None else self._maze_seed
        self._simulation = game = Simulation(
            self._levels, seed=game_seed, options=self._options, registry=self._registry
        )
        self._bots = [self._bot(game_seed, seat) for seat in range(1, game.options.players)]
        return self._settle(game), self._info(game.res)

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        game = self.simulation
        button, way = divmod(int(action), len(_COMMANDS))
        if not 0 <= button <= len(self.buttons):
            raise ValueError(f"{action} is not in {self.action_space}")
        res, commands = game.res, [_COMMANDS[way]]
        pressed = [(0, self.buttons[button - 1])] if button else []
        before = self._score(res)
        for _ in range(self._ticks):
            if self._bots:
                commands[1:] = [bot.command(game) for bot in self._bots]
                pressed += [press for bot in self._bots for press in presses_of(bot, bot.player, game)]
            game.step(commands, pressed)
            pressed = []
            if res.freeze or res.stage is not _PLAYING:
                break
        return self._settle(game), float(self._score(res) - before), game.over, False, self._info(res)

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        if self._viewer is None:
            from game.ui.viewer import Viewer  # only rendering needs Arcade

            self._viewer = Viewer(self._registry, self._levels, visible=self.render_mode == "human")
        picture = self.simulation.observe()
        if self.render_mode == "human":
            return self._viewer.show(picture, 1 / self.metadata["render_fps"])
        return np.array(self._viewer.image(picture))

    def close(self) -> None:
        if self._viewer:
            self._viewer.close()
        self._simulation = self._viewer = None

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        """An independent environment at the same point of its episode. A pickled one needs a reset."""
        twin = object.__new__(type(self))
        memo |= {id(self._registry): self._registry, id(self._levels): self._levels, id(self._viewer): None}
        twin.__dict__.update(deepcopy(self.__dict__, memo))
        return twin

    def _settle(self, game: Simulation) -> Observation:
        """Skip the steps in which play is frozen, and observe."""
        res = game.res
        while res.freeze:
            game.step()
        game.activate()
        if not self._ghosts:
            NoGhostsSystem().process(res)
            res.end_tick()
        if self.render_mode == "human":
            self.render()
        return self._planes.observe(res)

    def _score(self, res: Resources) -> int:
        return res.scores[0] if self._bots else res.score

    def _info(self, res: Resources) -> dict[str, Any]:
        return {
            "lives": res.lives,
            "round": res.round,
            "dots_left": res.dots_left,
            "won": res.outcome == "won",
        }
