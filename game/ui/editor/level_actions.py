"""The commands that work on the whole level: dots, random regions, mods, and trying it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Final

from game.editor import brushes, edits
from game.levels import Level
from game.simulation.seeds import new_seed
from game.ui.editor.workspace import Workspace
from game.ui.screens.play import PlayScreen
from game.ui.screens.run import Setup, options_from
from game.ui.widgets import Dialog

_NO_RANDOM: Final = "Paint an area with the Random brush (8) first. It becomes a new maze in every round."


class LevelActions:
    def __init__(self, screen: Workspace, before_trial: Callable[[], object]) -> None:
        self._screen, self._window, self._before_trial = screen, screen.window, before_trial

    def add_dots(self) -> None:
        document = self._screen.document
        before = document.level
        document.apply(edits.dotted(before, self._window.registry))
        if document.level == before:
            self._window.toast("The player can reach no empty floor")

    def remove_stranded(self) -> None:
        screen = self._screen
        if tiles := screen.checked().stranded:
            screen.document.apply(
                edits.painted(screen.document.level, tiles, brushes.FLOOR, self._window.registry)
            )
            screen.checked()
        else:
            self._window.toast("No dot needs removing")

    def toggle_preview(self) -> None:
        self._screen.preview = not self._screen.preview and self._require_random()

    def reroll(self) -> None:
        self._screen.seed, self._screen.review = new_seed(), None
        self._screen.preview = self._require_random()

    def keep_roll(self) -> None:
        if self._require_random():
            self._screen.document.apply(self._screen.checked().filled)
            self._screen.preview = False

    def reload_mods(self) -> None:
        self._window.load_mods(afresh=True)
        if not self._screen.dialog:
            names = ", ".join(self._window.registry.mods)
            self._window.toast(
                f"Reloaded {names}" if names else "No mod is switched on. See Mods, on the title screen."
            )

    def try_level(self) -> None:
        screen, found = self._screen, self._screen.checked()
        if (
            found.needs_only_dots
            and (full := edits.dotted(found.level, self._window.registry)) != found.level
        ):
            buttons = {"Add dots and play": partial(self._try_with, full), "Cancel": None}
            screen.open(Dialog("There is nothing to eat", "Put a dot wherever the player can walk?", buttons))
        elif found.obstacle:
            screen.open(Dialog("It cannot be played yet", f"{found.obstacle}.", warning=True))
        else:
            self.try_levels([replace(found.level, name=screen.document.title)])

    def try_levels(self, levels: list[Level]) -> None:
        self._before_trial()
        trial = [replace(level, builtin=False, is_trial=True) for level in levels]
        setup = Setup(trial, self._screen.seed, options_from(self._window.settings))
        self._window.push(PlayScreen(self._window, setup, on_trial_end=self._screen.refresh))
        self._screen.name_window(f"Playing {levels[0].name}")

    def _try_with(self, level: Level) -> None:
        self._screen.document.apply(level)
        self.try_level()

    def _require_random(self) -> bool:
        self._screen.checked()
        if not self._screen.is_random():
            self._window.toast(_NO_RANDOM)
        return self._screen.is_random()
