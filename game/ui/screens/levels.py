"""Choosing a level, and how to play it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Final

from game.errors import GameError
from game.files import home, printable
from game.play.seats import versus_seats
from game.progress.earnings import record_key
from game.progress.voyage import Campaign
from game.simulation.seeds import new_seed
from game.ui.draw import palette
from game.ui.screen import Screen
from game.ui.screens.carousel import Carousel
from game.ui.screens.level_list import ListedLevel, listed_levels
from game.ui.screens.run import Setup, options_from
from game.ui.screens.settings import difficulty_picker
from game.ui.widgets import Box, Button, Canvas, Dialog, Hint, Menu, Picker, TextField, toggle
from game.ui.widgets.hints import BACK, CHANGE, MOVE, SELECT
from game.ui.window import GameWindow

_OPTIONS, _SEEDS = (Box(x, 484, 420, 48).stack(3) for x in (60, 496))
_PLAYERS: Final = {1: "One", 2: "Two", 3: "Three", 4: "Four"}
_PLAY: Final = Box(932, 484, 288, 164)
_OWN: Final = Box(1030, 36, 190, 42)
_ABOUT: Final = Box(60, 414, 1160, 52)


class LevelsScreen(Screen):
    heading = "All levels"

    def __init__(self, window: GameWindow, dropped: Path | None = None) -> None:
        """A `dropped` level or pack is listed first."""
        super().__init__(window)
        entries = listed_levels(window.registry)
        if dropped:
            entries.insert(0, ListedLevel(dropped, "Dropped here", window.registry))
        self._own = [place for place, entry in enumerate(entries) if entry.is_own]
        self.carousel = Carousel(Box(26, 106, 1228, 296), window, entries, self._play)
        self._players = Picker(_OPTIONS[1], "Players", _PLAYERS, 1, lambda _: None)
        self._players.about = (
            "They share the lives and can rescue each other. Each has a set of keys or a pad."
        )
        self._practice = toggle(_OPTIONS[2], "Practice", False, lambda _: None)
        self._practice.about = "Hold a key to rewind a mistake. Practice has high scores of its own."
        self._seed = TextField(_SEEDS[0], "Seed", "", on_accept=self._play, limit=18, digits=True)
        self._seed.about = "The same seed gives the same mazes. Leave it empty for new ones."
        voyage = "Play a pack one level at a time, on a map and for stars."
        self._voyage = Button(_SEEDS[2], "Play as a voyage", self._play_voyage, about=voyage)
        self._bests: dict[tuple[ListedLevel, str, int], str] = {}
        self.carousel.best_of = self._best_of
        self._folder = printable(home() / "levels")
        own = f"Those in {self._folder}. You can also drop a level or a pack on this window."
        self._start = Button(_PLAY, "Play", self._play, main=True)
        self.menu = Menu(
            [
                self.carousel,
                difficulty_picker(window, _OPTIONS[0]),
                self._players,
                self._practice,
                self._seed,
                Button(_SEEDS[1], "Shuffle", self._shuffle, about="Draw another seed."),
                self._voyage,
                self._start,
                self.back_button(),
                Button(_OWN, f"Your levels ({len(self._own)})", self.show_own, about=own),
            ]
        )
        self._shuffle()

    @property
    def seed(self) -> int:
        return int(self._seed.text) if self._seed.text else self._random_seed

    def show_own(self) -> None:
        if self._own:
            self.carousel.show_from(self._own[0])
            self.menu.focus = self.carousel
        else:
            text = f"Make one in the editor, drop a file on this window, or put it in\n{self._folder}"
            buttons = {"Open the editor": self._open_editor, "Cancel": None}
            self.open(Dialog("No levels of yours yet", text, buttons, width=760))

    def _open_editor(self) -> None:
        self.window.pop()
        self.window.go("editor")

    def on_show_view(self) -> None:
        super().on_show_view()
        self._bests.clear()

    def _best_of(self, entry: ListedLevel) -> str:
        """At the chosen difficulty, and with that many players."""
        key = entry, self.window.settings.difficulty, self._players.value
        if key not in self._bests:
            storage, table = self.window.storage, self._setup(entry, False).table(self.window.registry, False)
            best, record = storage.scores.best(table), storage.progress.current.levels.get(record_key(table))
            self._bests[key] = (f"Best {best:,}" + " · Won" * bool(record and record.wins)) * bool(best)
        return self._bests[key]

    def _setup(self, entry: ListedLevel, practice: bool) -> Setup:
        return Setup(
            entry.levels, self.seed, options_from(self.window.settings, self._players.value), practice
        )

    def _playable(self) -> ListedLevel:
        entry = self.carousel.entry
        if not entry.picture(self.seed):
            raise GameError(entry.error)
        return entry

    def _play_voyage(self) -> None:
        entry = self._playable()
        self.window.go("voyage", Campaign(entry.title, entry.levels, self.window.registry))

    def _shuffle(self) -> None:
        self._seed.set("")
        self._new_seed()

    def _new_seed(self) -> None:
        self._random_seed = new_seed()
        self._seed.placeholder = str(self._random_seed)

    def _play(self) -> None:
        setup = self._setup(self._playable(), self._practice.value)
        self.window.go("seats" if versus_seats(setup.levels, self.window.registry) else "play", setup)
        self._new_seed()

    def update(self, seconds: float) -> None:
        self.carousel.seed = self.seed
        self.carousel.refresh_one_picture()
        self._voyage.enabled = not all(level.builtin for level in self.carousel.entry.levels)

    def paint(self, canvas: Canvas) -> None:
        entry = self.carousel.entry
        count = f"{self.carousel.selected + 1} of {len(self.carousel.entries)}"
        canvas.text(count, _OWN.x - 16, _OWN.centre_y, 15, palette.DIM, align="right")
        if entry.error:
            canvas.paragraph(entry.error, _ABOUT, 18, palette.WARNING, align="center")
        else:
            canvas.text(entry.about, _ABOUT.centre_x, _ABOUT.y + 14, 18, align="center", width=_ABOUT.width)
            self.explain(_ABOUT.y + 40)

    def hints(self) -> Sequence[Hint]:
        if self.menu.focus is self.carousel:
            return Hint("◄ ►", "Level", "◄ ►"), Hint("▼", "Options", "▼"), Hint("Enter", "Play", "A"), BACK
        return MOVE, CHANGE if isinstance(self.menu.focus, Picker) else SELECT, BACK
