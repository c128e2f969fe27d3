"""The device: one stream of music and a fixed number of effects. If it fails, it is tried again each second.

This drives the driver's own players. pyglet's `Player.play` and `pause` use the clock, which belongs to the
main thread.
"""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from typing import Any, Final

from pyglet.media import Player, Source, get_audio_driver
from pyglet.media.codecs import AudioData, AudioFormat
from pyglet.media.drivers.base import AbstractAudioPlayer

from game.sound.clips import RATE

VOICES: Final = 12
"""Effects at once."""
RETRY: Final = 1.0
"""Seconds."""
_FRAME = 4

Reader = Callable[[int], bytes]
"""Gives that many frames of 16-bit stereo, or fewer at its end."""


def _driver() -> Any:
    return get_audio_driver()  # type: ignore[no-untyped-call]


def has_device() -> bool:
    return _driver() is not None and type(_driver()).__name__ != "SilentDriver"


class _Feed(Source):
    def __init__(self) -> None:
        self.audio_format = AudioFormat(2, 16, RATE)  # type: ignore[assignment]
        self.read: Reader = lambda frames: b""

    def is_precise(self) -> bool:
        return True

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData | None:
        data = self.read(num_bytes // _FRAME)
        return AudioData(data, len(data)) if data else None


class _Voice(Player):
    """Owns one of the driver's players. It is never dropped, since the driver refers to it weakly."""

    def __init__(self) -> None:
        super().__init__()
        self.busy_until = 0.0
        self.is_running = self.is_stale = False
        self._feed = _Feed()
        self._output: Any = None

    def start(self, read: Reader, gain: float) -> None:
        if self._output:
            self._output.stop()
            self._output.clear()
        else:
            self._output = _driver().create_audio_player(self._feed, self)
        self._feed.read = read
        self._output.set_volume(gain)
        self._output.prefill_audio()
        self._output.play()
        self.is_running = True

    def set_gain(self, gain: float) -> None:
        if self.is_running:
            self._output.set_volume(gain)

    def rest(self) -> None:
        if self.is_running:
            self.is_running = False
            self._output.stop()
            self._feed.read = lambda frames: b""

    def release(self) -> None:
        output, self._output = self._output, None
        self.busy_until, self.is_running, self.is_stale = 0.0, False, False
        if output:
            with suppress(Exception):  # its device may be gone
                output.delete()

    def on_eos(self) -> None:
        """`Speaker` knows when a sound ends."""

    def on_driver_reset(self) -> None:
        """Windows has an output device again."""
        self.is_stale = True


class Speaker:
    """The mixer's `Output`. It holds 0.2 to 0.3 s of music, so a shorter stall leaves no gap."""

    lag = 0.25

    def __init__(self) -> None:
        AbstractAudioPlayer.audio_buffer_length = 0.3  # pyglet's 0.9 s would make the music slow to answer
        # pyglet would pad and skip samples to follow the clock of a `Player`, which ours never start.
        AbstractAudioPlayer.audio_desync_time_critical = AbstractAudioPlayer.audio_desync_time_minor = 1e9
        self._voices = [_Voice() for _ in range(VOICES)]
        self._music = _Voice()
        self._effects_gain = 1.0
        self._retry_at = 0.0

    def play(self, samples: bytes) -> None:
        """With every voice busy, the one nearest its end gives way."""
        now = time.monotonic()
        if now >= self._retry_at:
            with self._device():
                free = (voice for voice in self._voices if voice.busy_until < now)
                voice = next(free, None) or min(self._voices, key=lambda voice: voice.busy_until)
                source = BytesIO(samples)
                voice.start(lambda frames: source.read(frames * _FRAME), self._effects_gain)
                voice.busy_until = now + len(samples) / _FRAME / RATE + 0.1

    def stream(self, read: Reader | None, gain: float) -> None:
        """Keep the music going or stopped. Call it often: it also rests voices and retries the device."""
        now = time.monotonic()
        if now >= self._retry_at:
            with self._device():
                for voice in self._voices:
                    if voice.busy_until < now:
                        voice.rest()
                if not read:
                    self._music.rest()
                elif self._music.is_running:
                    self._music.set_gain(gain)
                else:
                    self._music.start(read, gain)

    def set_effects_gain(self, gain: float) -> None:
        self._effects_gain = gain
        with self._device():
            for voice in self._voices:
                if voice.busy_until > time.monotonic() + 0.1:
                    voice.set_gain(gain)

    def cut_effects(self) -> None:
        """Stopping in the middle of a wave clicks, so the driver first ramps the volume down."""
        with self._device():
            for voice in self._voices:
                voice.set_gain(0)
                voice.busy_until = min(voice.busy_until, time.monotonic() + 0.1)

    def close(self) -> None:
        for voice in (*self._voices, self._music):
            voice.release()

    @contextmanager
    def _device(self) -> Iterator[None]:
        if any(voice.is_stale for voice in (*self._voices, self._music)):
            self.close()
        try:
            yield
        except Exception as error:  # each driver has errors of its own, with no common base
            logging.getLogger(__name__).info("The sound device failed: %s", error)
            self._retry_at = time.monotonic() + RETRY
            self.close()
