"""Playback through a fixed number of pyglet players. A device that fails is given up, and all is silent."""

import logging
import math
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Final

from pyglet import clock
from pyglet.media import Player, Source
from pyglet.media.codecs import AudioData, AudioFormat

from game.sound.clips import Clip

VOICES: Final = 6
"""Effects at once, besides the background loop."""


class _Stream(Source):
    """Gives pyglet a clip, then `repeat` for ever, if there is one. pyglet's own looping leaves a gap."""

    def __init__(self, clip: Clip, repeat: Clip | None = None) -> None:
        self.audio_format = AudioFormat(clip.channels, clip.width * 8, clip.rate)  # type: ignore[assignment]
        self.repeat = repeat
        self._left = memoryview(clip.samples)

    def is_precise(self) -> bool:
        return True

    def seek(self, timestamp: float) -> None:
        """pyglet rewinds a source as it drops it, and ours are never used again."""

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData | None:
        while self.repeat and len(self._left) < num_bytes:
            self._left = memoryview(bytes(self._left) + self.repeat.samples)
        data, self._left = bytes(self._left[:num_bytes]), self._left[num_bytes:]
        return AudioData(data, len(data)) if data else None


class _Voice(Player):
    """A player that keeps its hold on the device from one sound to the next."""

    busy_until = 0.0

    def start(self, stream: _Stream, seconds: float, gain: float) -> None:
        used = self.source is not None
        self.pause()
        self.queue(stream)
        if used:
            self.next_source()
        self.volume = gain
        self.play()
        self.busy_until = time.monotonic() + seconds

    def stop(self) -> None:
        """Pausing in the middle of a wave clicks, so let the driver ramp the volume down first."""
        if self.busy_until:
            self.busy_until = 0.0
            clock.schedule_once(lambda _: self.on_eos(), 0.1)
            self.volume = 0.0

    def on_eos(self) -> None:
        """Rest, unless the news comes so late that the next sound has begun."""
        if time.monotonic() >= self.busy_until:
            with suppress(Exception):  # the next sound will find out that the device has failed
                self.pause()


class Speaker:
    def __init__(self) -> None:
        self._voices = [_Voice() for _ in range(VOICES)]
        self._background, self._fading = _Voice(), _Voice()
        self._gain = 1.0
        self._loop: _Stream | None = None
        self._failed = False

    def set_gain(self, gain: float) -> None:
        self._gain = gain
        with self._device():
            for voice in (*self._voices, self._background):
                if voice.busy_until:
                    voice.volume = gain

    def play(self, clip: Clip) -> None:
        """With every voice busy, the one nearest its end gives way."""
        if not self._failed:
            with self._device():
                voice = min(self._voices, key=lambda voice: voice.busy_until)
                voice.start(_Stream(clip), clip.seconds, self._gain)

    def loop(self, clip: Clip | None, *, at_seam: bool = False) -> None:
        """Change the background, at once or where the present loop ends."""
        if at_seam and self._loop:
            self._loop.repeat = clip
        elif self._loop or (clip and not self._failed):
            self._loop = _Stream(clip, repeat=clip) if clip else None
            with self._device():
                self._background.stop()
                self._background, self._fading = self._fading, self._background
                if self._loop:
                    self._background.start(self._loop, math.inf, self._gain)

    def stop(self) -> None:
        for voice in self._voices:
            with suppress(Exception):  # one that fails must not leave the others sounding
                voice.stop()
        self.loop(None)

    @contextmanager
    def _device(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # each driver has errors of its own, with no common base
            logging.getLogger(__name__).info("The sound device failed: %s", error)
            self._failed = True
            self.stop()
