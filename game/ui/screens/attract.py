"""The bots' game beside the title's menu. It is silent, and nothing is kept of it."""

from collections.abc import Sequence

from components import Stage
from game.levels import Level
from game.mods import Registry
from game.play.clock import TickClock
from game.play.seats import versus_seats
from game.play.session import Session
from game.simulation.seeds import new_seed
from game.ui.draw import GameView
from game.ui.window import GameWindow
from resources import Options


class Attract:
    def __init__(
        self, window: GameWindow, levels: Sequence[Level], registry: Registry, seed: int | None = None
    ) -> None:
        """Without a seed, each game has a new one."""
        self._levels, self._registry, self._seed = levels, registry, seed
        self._seats = versus_seats(levels, registry) or 1
        self.view = GameView(window.look)
        self.view.hud_visible = False
        self._clock = TickClock()
        self._begin()

    def _begin(self) -> None:
        options, bots = Options(players=self._seats), dict.fromkeys(range(self._seats), "expert")
        seed = new_seed() if self._seed is None else self._seed
        self._session = Session(self._levels, seed=seed, options=options, registry=self._registry, bots=bots)
        while self._session.simulation.res.stage is Stage.READY:
            self._session.simulation.step()
        self.view.show(self._session.step())

    def update(self, seconds: float) -> None:
        for _ in range(self._clock.advance(seconds)):
            self.view.show(picture := self._session.step())
            if picture.stage is Stage.OVER:
                self.close()
                self._begin()

    def draw(self) -> None:
        self.view.draw(self._clock.blend)

    def close(self) -> None:
        self._session.close()
