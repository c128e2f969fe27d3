"""The bot's game behind the title. It is silent, and nothing is kept of it."""

from components import Stage
from game.mods import load_mods
from game.play.clock import TickClock
from game.simulation import Simulation
from game.simulation.seeds import new_seed
from game.ui.draw import GameView
from game.ui.window import GameWindow


class Attract:
    def __init__(self, window: GameWindow) -> None:
        self._registry = load_mods()  # none, so that a broken mod cannot spoil the menu that switches it off
        self.view = GameView(window.look)
        self.view.hud_visible = False
        self._clock = TickClock()
        self._begin()

    def _begin(self) -> None:
        seed = new_seed()
        self._simulation = Simulation(self._registry.levels["remix"], seed=seed, registry=self._registry)
        self._bot = self._registry.bots["expert"](seed)
        while self._simulation.observe().stage == Stage.READY:
            self._simulation.step([None])
        self.view.show(self._simulation.observe())

    def update(self, seconds: float) -> None:
        for _ in range(self._clock.advance(seconds)):
            self._simulation.step([self._bot.command(self._simulation)])
            picture = self._simulation.observe()
            self.view.show(picture)
            if picture.stage == Stage.OVER:
                self.close()
                self._begin()

    def draw(self) -> None:
        self.view.draw(self._clock.blend)

    def close(self) -> None:
        self._simulation.close()
