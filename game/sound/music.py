"""Music as an endless stream. A piece is mixed a beat at a time, just before it is heard."""

from typing import Final

import numpy as np

from game.sound import instruments, synth
from game.sound.clips import RATE, Clip
from game.sound.notation import Chord
from game.sound.score import Layer, Piece
from game.sound.synth import Signal

CEILING: Final = 0.44
"""The music's peak. Effects have the rest of the range."""
_LEVEL = -23
"""Decibels: the RMS of a note that is written at 0."""
_LONGEST_NOTE = 5 * RATE
_FADE = RATE // 3


class Track:
    """Silence, and the base of what can be played."""

    layers = Layer.BASE

    def __init__(self) -> None:
        self._ready = np.zeros((2, 0), np.float32)

    def read(self, frames: int) -> Signal:
        while self._ready.shape[1] < frames:
            self._ready = np.concatenate((self._ready, self._more()), axis=1)
        block, self._ready = self._ready[:, :frames], self._ready[:, frames:]
        return block

    def stop(self) -> None:
        """Get ready to come in again."""

    def _more(self) -> Signal:
        return np.zeros((2, RATE // 4), np.float32)


class Sequencer(Track):
    """Plays a piece round and round. Only the notes of `layers` are begun, so a layer enters on a beat.

    Notes and reverb ring on into the next beat, and the first beat follows the last like any other.
    """

    def __init__(self, piece: Piece, beat: int = 0) -> None:
        super().__init__()
        self.piece = piece
        self.beat_frames = round(RATE * 60 / piece.tempo)
        self._beat = self._first = beat
        self._reverb = synth.Reverb(piece.room)
        self._ahead = np.zeros((3, _LONGEST_NOTE + self.beat_frames), np.float32)
        """Left, right and what goes to the reverb, from the next beat on."""

    def chord(self, lag: float) -> Chord:
        """The chord that was read `lag` seconds ago."""
        beat = int(self._beat - (self._ready.shape[1] + lag * RATE) / self.beat_frames)
        return self.piece.harmony[max(beat, self._first) % len(self.piece.harmony)]

    def stop(self) -> None:
        """It comes in again at the nearest start of a section, so that short lives hear all of it."""
        place = self._beat % len(self.piece.harmony)
        self._beat = self._first = min(self.piece.starts, key=lambda start: abs(start - place))
        self._ready = self._ready[:, :0]
        self._ahead[:] = 0

    def _more(self) -> Signal:
        piece, ahead, frames = self.piece, self._ahead, self.beat_frames
        notes = piece.notes(self._beat % len(piece.harmony), self.layers | Layer.BASE)
        for note in {(note.instrument, note.step, note.pitch): note for note in notes}.values():
            signal = instruments.note(note.instrument, note.pitch, note.length * frames / piece.steps / RATE)
            start = round((note.step + note.step % 2 * piece.swing) * frames / piece.steps)
            shares = *synth.balance(note.pan), instruments.INSTRUMENTS[note.instrument].send
            for bus, share in zip(ahead, shares, strict=True):
                bus[start : start + len(signal)] += signal * (share * synth.gain(note.level))
        reflections = self._reverb(ahead[2, :frames])
        ahead[:2, : reflections.shape[1]] += reflections
        block = ahead[:2, :frames] * synth.gain(_LEVEL + piece.level)
        for bus in ahead:
            bus[:-frames], bus[-frames:] = bus[frames:], 0
        self._beat += 1
        return block


class Recording(Track):
    """Plays a recording round and round."""

    def __init__(self, clip: Clip) -> None:
        super().__init__()
        self._clip = clip
        self._frame = 0

    def _more(self) -> Signal:
        block = synth.from_clip(self._clip, self._frame, RATE // 4)
        self._frame += RATE // 4
        return block * np.float32(0.75 * CEILING)


class Deck:
    """What the device reads. It fades one track out under the next.

    One thread sets `wanted` and another calls `read`, which alone touches a track's state.
    """

    def __init__(self) -> None:
        self._track = self._silence = Track()
        self._fading = np.zeros((2, 0), np.float32)
        self.wanted: Track | None = None

    def read(self, frames: int) -> Signal:
        wanted = self.wanted or self._silence
        if wanted is not self._track:
            fading = self._track.read(_FADE) * np.linspace(1, 0, _FADE, dtype=np.float32) ** 2
            fading[:, : self._fading.shape[1]] += self._fading
            self._track.stop()
            self._track, self._fading = wanted, fading
        block = self._track.read(frames)
        fading, self._fading = self._fading[:, :frames], self._fading[:, frames:]
        block[:, : fading.shape[1]] += fading
        return synth.limit(block, CEILING)
