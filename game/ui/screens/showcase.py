"""The title's games: a preview of the one in focus, played by bots, and how each is started."""

from dataclasses import replace
from functools import reduce
from operator import or_
from typing import Final

from game.levels import Level, load_levels
from game.play.seats import versus_seats
from game.progress import daily
from game.progress.earnings import record_key
from game.progress.voyage import Campaign, VoyageStage
from game.simulation.seeds import new_seed
from game.storage.progress import LevelRecord
from game.ui.draw import palette
from game.ui.screens.attract import Attract
from game.ui.screens.characters import GHOSTS
from game.ui.screens.run import Setup, options_from, stage_setup
from game.ui.widgets import Box, Canvas
from game.ui.window import GameWindow
from resources.rules import MAX_PLAYERS

_MAZE: Final = Box(650, 20, 594, 520)
_CAPTION_HEIGHT: Final = 70
_FOCUS_DELAY: Final = 0.2
"""Seconds for which the focus must stay on a game before its preview starts."""
_CHASE_HEIGHT, _LEAST_CHASE_HEIGHT = 170, 110
_REMIX_LINE: Final = "A new maze every round, and ghosts that really search."


class Showcase:
    """Its games have no mod, so that a broken one cannot break the menu that switches it off."""

    def __init__(self, window: GameWindow) -> None:
        self._window, self.campaign = window, Campaign.built_in()
        self.attract: Attract | None = None
        self.stage_note = self.theme = self._showing = self._wanted = ""
        self._focused_for = self._shown_for = 0.0
        self._caption, self._maze = ("", ""), _MAZE

    @property
    def _stage(self) -> VoyageStage:
        return VoyageStage(self.campaign, self.campaign.suggested(self._window.storage.progress.current))

    def play(self, name: str) -> None:
        window = self._window
        if name == "voyage":
            window.go("play", stage_setup(self._stage, window.settings))
        elif versus_seats((setup := self._setup(name)).levels, window.registry):
            window.go("seats", setup)
        else:
            window.go("play", setup)

    def _setup(self, name: str) -> Setup:
        registry = self._window.registry
        levels = load_levels(self.campaign.registry.levels[name], registry)
        return Setup(levels, new_seed(), options_from(self._window.settings))

    def update(self, wanted: str, seconds: float) -> None:
        self._focused_for, self._wanted = self._focused_for + seconds if wanted == self._wanted else 0, wanted
        if not self.attract or (wanted != self._showing and self._focused_for > _FOCUS_DELAY):
            self._show(wanted)
        else:
            self.attract.update(seconds)
            self._shown_for += seconds

    def _show(self, name: str) -> None:
        self.close()
        level, line, best = self._describe(name)
        seed = daily.today().seed if name == "daily" else None
        self.attract = Attract(self._window, [level], self.campaign.registry, seed)
        self._showing, self._caption, stage = name, (line, best), self._stage
        self.theme = "trench" if name == "abyss" else level.rules.theme.removeprefix(":")
        width, height = level.size
        is_tall = height * _MAZE.width > width * _MAZE.height
        spare = 0 if is_tall else _MAZE.height - _MAZE.width * height / width
        self._maze = _MAZE._replace(
            y=_MAZE.y + (1 if spare >= _LEAST_CHASE_HEIGHT else 0.72) * spare, height=_MAZE.height - spare
        )
        self.stage_note = f"Stage {stage.place + 1} · {stage.info.level.name}"

    def _describe(self, name: str) -> tuple[Level, str, str]:
        """The level, a line about it, and the player's best."""
        storage = self._window.storage
        if name == "voyage":
            stage, count = self._stage, len(self.campaign.levels)
            done = sum(record.finished for record in self.campaign.records(storage.progress.current))
            return stage.info.level, "From the sunlit reef down to the trench.", f"{done} of {count} stages"
        if name == "daily":
            dive = daily.today()
            line = "One maze and one twist for everybody today."
            return dive.level(self.campaign.registry), line, _best(storage.scores.best(dive.table))
        setup = self._setup(name)
        level, table = setup.levels[0], setup.table(self._window.registry, slowed=False)
        record = storage.progress.current.levels.get(record_key(table))
        depth = f" · Deepest dive {record.depth:,} m" if record and record.depth else ""
        best = _best(storage.scores.best(table)) + depth
        if versus_seats([level], self.campaign.registry):
            tables = (replace(table, players=seats) for seats in range(2, MAX_PLAYERS + 1))
            records = (
                storage.progress.current.levels.get(record_key(each), LevelRecord()) for each in tables
            )
            total = reduce(or_, records)
            best = f"Won {total.wins} of {total.games}" if total.games else "Play alone or with friends"
        return level, _REMIX_LINE if name == "remix" else level.about, best

    def draw(self) -> None:
        if self.attract:
            self.attract.view.fit(self._window.page_canvas.to_window(self._maze))
            self.attract.draw()

    def paint(self, canvas: Canvas) -> None:
        (line, best), box = (
            self._caption,
            self._maze._replace(y=self._maze.bottom + 8, height=_CAPTION_HEIGHT),
        )
        canvas.text(best, box.centre_x, box.y + 12, 17, palette.ACCENT, face="outlined", align="center")
        canvas.paragraph(line, box._replace(y=box.y + 26, height=48), 17, palette.TEXT, align="center")
        if self.attract and self._maze.y - _MAZE.y >= _LEAST_CHASE_HEIGHT:
            self._paint_chase()

    def _paint_chase(self) -> None:
        """In the water above a wide maze. It comes late, so that the menu's sprites are baked first."""
        if (shown := min(1, 3 * self._shown_for - 1)) <= 0:
            return
        sprites, sway, tint = self._window.sprites, self._window.sway, palette.faded(palette.WHITE, shown)
        middle, zoom = (_MAZE.y + self._maze.y) / 2 + 6, min(1, (self._maze.y - _MAZE.y) / _CHASE_HEIGHT)
        for number, ghost in enumerate(GHOSTS):
            x, y = _MAZE.right - 272 - 88 * number, middle + (20 if number % 2 else -4)
            sprites.look(
                ghost, x, y + 7 * sway(2.1 + 0.23 * number), (92 - 6 * number) * zoom, tint, angle=0.14
            )
        x, y = _MAZE.right - 104 + 6 * sway(0.9), middle + 6 * sway(1.7)
        sprites.glow(x + 50 * zoom, y - 52 * zoom, 220 * zoom, palette.faded(palette.ACCENT, 0.6 * shown))
        sprites.fish(x, y, 164 * zoom, tint=tint, angle=0.05 * sway(1.7))

    def close(self) -> None:
        if self.attract:
            self.attract.close()
        self.attract, self._caption, self._shown_for = None, ("", ""), 0


def _best(score: int) -> str:
    return f"Your best {score:,}" if score else "No score yet"
