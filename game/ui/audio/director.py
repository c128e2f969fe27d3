"""Decides what is heard: the sounds that a picture begins, and the loop behind them."""

from itertools import cycle
from threading import Thread
from typing import TYPE_CHECKING

from components import EATEN, Stage
from game.picture import Picture
from game.sound import clips
from game.sound.tunes import MUNCHES, SIREN_STEPS

if TYPE_CHECKING:
    from game.ui.audio.speaker import Speaker

SOUNDS_A_TICK = 3
"""More than this at once is noise, and would hold up the frame."""


def background(picture: Picture) -> tuple[str, int] | None:
    """The loop that suits this moment, and how many semitones it is raised."""
    if picture.stage != Stage.PLAYING:
        return None
    if any(figure.mode == EATEN for figure in picture.figures):
        return "eyes", 0
    if picture.flee_left > 0 and any(figure.edible for figure in picture.figures):
        return "flee", 0
    eaten = picture.dots_total - picture.dots_left
    step = eaten * len(SIREN_STEPS) // max(picture.dots_total, 1)
    return "siren", SIREN_STEPS[max(0, min(step, len(SIREN_STEPS) - 1))]


class Audio:
    """All of the game's sound. Make one for the window; `assets` finds mods' files and may be replaced."""

    def __init__(self, assets: clips.Assets, speaker: "Speaker | None" = None) -> None:
        if speaker is None:
            from game.ui.audio.speaker import Speaker  # importing pyglet.media opens the device

            speaker = Speaker()
        self.assets = assets
        self._speaker = speaker
        self._munches = cycle(MUNCHES)
        self._background: tuple[str, int] | None = None
        self._muted = False
        self._volume = 100

    def prepare(self) -> None:
        """Make the built-in sounds on another thread, so that no frame has to."""
        Thread(target=clips.prepare, name="synthesiser").start()

    @property
    def volume(self) -> int:
        """Percent, as in the settings."""
        return self._volume

    @volume.setter
    def volume(self, percent: int) -> None:
        self._volume = max(0, min(percent, 100))
        self._speaker.set_gain((self._volume / 100) ** 1.5)  # the curve makes the steps sound more even

    @property
    def muted(self) -> bool:
        return self._muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        self._muted = muted
        if muted:
            self.hush()

    def play(self, name: str) -> None:
        """Start a built-in sound, notes such as `C5 E5 G5`, or a mod's `.wav`. Anything else is silent."""
        if self._muted:
            return
        if clip := clips.find(next(self._munches) if name == "munch" else name, self.assets):
            self._speaker.play(clip)

    def hear(self, picture: Picture) -> None:
        """Call once for each tick that is played."""
        if self._muted:
            return
        for name in list(dict.fromkeys(picture.sounds))[-SOUNDS_A_TICK:]:
            self.play(name)
        before, now = self._background, background(picture)
        if now != before:
            self._background = now
            same_tune = bool(before and now and before[0] == now[0])
            self._speaker.loop(clips.loop(*now) if now else None, at_seam=same_tune)

    def hush(self) -> None:
        """Stop everything, as for a pause. The next `hear` brings the background back."""
        self._background = None
        self._speaker.stop()
