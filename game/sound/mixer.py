"""The sound thread: it turns cues into samples, and keeps the music's track, layers and gain as ordered."""

import time
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Final, Protocol

from game.assets import Assets
from game.sound import clips, effects, notation, synth, tunes
from game.sound.cues import Cue, Mix
from game.sound.music import Deck, Recording, Sequencer, Track
from game.sound.pieces import PIECES

DEFAULT: Final = PIECES["reef"]
"""Stands in for a file that cannot be played."""
_STEP = 0.01
"""Seconds between the steps of a fade."""
_FADE = 0.15
"""Seconds from silence to full gain."""
_IDLE = 0.5
_BACKLOG = 8
_ENDINGS = "victory", "game-over"
"""The title theme, which is in another key, waits for these to finish."""


class Output(Protocol):
    """A device. It takes 16-bit stereo."""

    lag: float
    """Seconds from when music is read until it is heard."""

    def play(self, samples: bytes) -> None: ...
    def stream(self, read: Callable[[int], bytes] | None, gain: float) -> None: ...
    def set_effects_gain(self, gain: float) -> None: ...
    def cut_effects(self) -> None: ...
    def close(self) -> None: ...


class Mixer:
    def __init__(self, assets: Assets, speaker: Output) -> None:
        self._assets = assets
        self._deck = Deck()
        self._speaker = speaker
        self._mix = Mix()
        self._track: Track | None = None
        self._piece = DEFAULT
        self._music_gain = 0.0
        self._headroom = effects.Headroom()
        self._is_on = False
        self._munches = 0
        self._ending_until = 0.0

    def run(self, orders: SimpleQueue[Cue | Mix | None]) -> None:
        """Until it is given None. With a backlog, effects are dropped: they would be heard too late."""
        while True:
            with suppress(Empty):
                order = orders.get(timeout=_IDLE if self._music_gain == self._wanted_gain else _STEP)
                if order is None:
                    return self._speaker.close()
                if isinstance(order, Mix):
                    self.change(order)
                elif orders.qsize() < _BACKLOG:
                    self.play(order)
            self.step()

    def change(self, mix: Mix) -> None:
        if mix.music != self._mix.music:
            self._track = None
            self._piece = PIECES.get(mix.music, DEFAULT) if isinstance(mix.music, str) else DEFAULT
        if not self._track and mix.music and mix.music_gain:
            clip = None if isinstance(mix.music, str) else clips.read_wav(mix.music)
            self._track = Recording(clip) if clip else Sequencer(self._piece)
        if self._track:
            self._track.layers = mix.layers
        if mix.hushed and not self._mix.hushed:
            self._speaker.cut_effects()
            self._headroom = effects.Headroom()
        if mix.effects_gain != self._mix.effects_gain:
            self._speaker.set_effects_gain(mix.effects_gain)
        self._mix = mix

    def play(self, cue: Cue) -> None:
        sound = clips.find(cue.name, self._assets)
        if sound is tunes.EFFECTS["munch"]:
            self._munches += 1
            sound = tunes.munch(self._chord(), self._munches, max(cue.rank, 0))
        elif sound is tunes.EFFECTS["eat-ghost"]:
            sound = tunes.eat_ghost(cue.rank)
        if sound:
            stereo = effects.render(sound, self._piece.transpose, cue.pan)
            self._speaker.play(synth.to_bytes(self._headroom.fit(stereo, time.monotonic())))
            if cue.name in _ENDINGS:
                self._ending_until = time.monotonic() + stereo.shape[1] / clips.RATE - 1  # less its echo

    def _chord(self) -> notation.Chord:
        if self._music_gain and isinstance(self._track, Sequencer):
            return self._track.chord(self._speaker.lag)
        return notation.chord(self._piece.key)

    def step(self) -> None:
        """Bring the music in or out, and move its gain towards what is wanted."""
        self._deck.wanted = self._track if self._is_playing else None
        most = _STEP / _FADE if self._is_on else 1  # a fade would soften the first beat
        self._music_gain = min(max(self._wanted_gain, self._music_gain - most), self._music_gain + most)
        self._is_on = bool(self._track and self._mix.music_gain) or self._music_gain > 0
        self._speaker.stream(self._read if self._is_on else None, self._music_gain)

    @property
    def _is_playing(self) -> bool:
        is_waiting = self._mix.music == "title" and time.monotonic() < self._ending_until
        return bool(self._mix.layers) and not is_waiting

    @property
    def _wanted_gain(self) -> float:
        return self._mix.music_gain if self._is_playing else 0

    def _read(self, frames: int) -> bytes:
        return synth.to_bytes(self._deck.read(frames))
