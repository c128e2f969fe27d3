"""Decides what is heard, and hands that to the sound thread, so that a frame never waits for sound."""

import atexit
import sys
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

from game.assets import Asset, Assets
from game.picture import Picture
from game.sound.cues import Cue, Mix
from game.sound.score import Layer
from game.themes import find_theme
from game.ui.audio.listener import Listener

DUCKED = 0.3
"""The music's gain during a pause."""


class Audio:
    """All of the game's sound. Make one for the window.

    `assets` finds the files of mods and of the level, and may be replaced. `themes` gives `registry.themes`.
    """

    def __init__(self, assets: Assets, themes: Callable[[], Mapping[str, Path]] = dict) -> None:
        self.assets, self._themes = assets, themes
        self._orders: SimpleQueue[Cue | Mix | None] = SimpleQueue()
        self._thread: Thread | None = None
        self._listener = Listener()
        self._mix = Mix()
        self._theme: str | None = None
        self._music: str | Asset = ""
        self._layers, self._hushed = Layer(0), False
        self._volume = self._music_volume = self._effects_volume = 100
        self._muted = False

    def prepare(self) -> None:
        """Start the sound thread, if there is a device. Call it after the first frame."""
        from game.ui.audio.speaker import has_device  # importing pyglet.media opens the device

        if not self._thread and has_device():
            self._orders.put(self._mix)
            self._thread = Thread(target=self._run, name="sound", daemon=True)
            self._thread.start()
            atexit.register(self.close)  # before pyglet closes the device

    def close(self) -> None:
        if thread := self._thread:
            self._thread = None
            self._orders.put(None)
            thread.join(2)

    def _run(self) -> None:
        sys.setprofile(_take_turns())
        from game.sound.mixer import Mixer
        from game.ui.audio.speaker import Speaker

        sys.setprofile(None)
        Mixer(lambda name: self.assets(name), Speaker()).run(self._orders)

    # Settings. Volumes are percentages.

    @property
    def volume(self) -> int:
        return self._volume

    @volume.setter
    def volume(self, percent: int) -> None:
        self._volume = percent
        self._update()

    @property
    def music_volume(self) -> int:
        return self._music_volume

    @music_volume.setter
    def music_volume(self, percent: int) -> None:
        self._music_volume = percent
        self._update()

    @property
    def effects_volume(self) -> int:
        return self._effects_volume

    @effects_volume.setter
    def effects_volume(self, percent: int) -> None:
        self._effects_volume = percent
        self._update()

    @property
    def muted(self) -> bool:
        return self._muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        self._muted = muted
        self._update()

    # What is heard.

    def play(self, name: str, pan: float = 0, rank: int = 0) -> None:
        """Start a built-in sound, notes such as `C5 E5 G5`, or a mod's `.wav`. Anything else is silent."""
        if self._thread and self._mix.effects_gain:
            self._orders.put(Cue(name, pan, rank))

    def hear(self, picture: Picture) -> None:
        """Call once for each tick that is played."""
        cues, layers = self._listener.hear(picture)
        if picture.theme != self._theme or layers != self._layers or self._hushed:
            if picture.theme != self._theme:
                theme = find_theme(picture.theme, self._themes(), self.assets)
                self._theme, self._music = picture.theme, theme.files.get(theme.music, theme.music)
            self._layers, self._hushed = layers, False
            self._update()
        for cue in cues:
            self.play(*cue)

    def menu(self) -> None:
        """Play the title theme, or go on playing it."""
        self._theme, self._music, self._layers, self._hushed = None, "title", Layer.BASE, False
        self._update()

    def hush(self) -> None:
        """Cut effects short and turn the music down, as for a pause, until the next `hear` or `menu`."""
        if not self._hushed:
            self._hushed = True
            self._update()

    def _update(self) -> None:
        master = 0 if self._muted else _gain(self._volume)
        music = master * _gain(self._music_volume) * (DUCKED if self._hushed else 1)
        mix = Mix(self._music, self._layers, music, master * _gain(self._effects_volume), self._hushed)
        if mix != self._mix:
            self._mix = mix
            if self._thread:
                self._orders.put(mix)


def _gain(percent: int) -> float:
    """The curve makes the steps of a slider sound more even."""
    return float((max(0, min(percent, 100)) / 100) ** 1.5)


def _take_turns() -> Callable[..., None]:
    """A profile hook that rests its thread for 2 ms in every 3.

    Importing numpy is a tenth of a second of Python. In one piece, it would keep the interpreter from the
    thread that draws for several frames.
    """
    rest_at = 0.0

    def hook(*_: object) -> None:
        nonlocal rest_at
        if time.perf_counter() > rest_at:
            time.sleep(0.002)
            rest_at = time.perf_counter() + 0.001

    return hook
