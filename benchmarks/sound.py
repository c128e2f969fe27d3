"""The music's loudness and seams, and a recording of a game as the device gets it. Needs OpenAL Soft.

`python -m benchmarks.sound FOLDER` also keeps every piece and the recording there, as `.wav` files.
Loudness is gated and K-weighted as in ITU-R BS.1770. Volumes are at 100%. The recording is of `expert`
playing `remix` in real time with no window, through OpenAL Soft's file output.
"""

import os
import sys
import time
import wave
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.common import Row, percentile
from components import TICKS_PER_SECOND
from game.levels import load_levels
from game.mods import load_mods
from game.picture import Picture
from game.simulation import Simulation
from game.sound import synth
from game.sound.clips import RATE
from game.sound.music import Deck, Sequencer
from game.sound.pieces import PIECES
from game.sound.score import Layer, Piece

SECONDS = 45


def loudness(stereo: synth.Signal) -> float:
    """In LUFS. The filter is the standard's, whose coefficients are for 48 kHz."""
    size = 1 << stereo.shape[1].bit_length()
    z = np.exp(2j * np.pi * np.fft.rfftfreq(size, 1 / RATE) / 48000)
    shelf = np.polyval([1.53512486, -2.69169619, 1.19839281], z) / np.polyval([1, -1.69065929, 0.73248077], z)
    high_pass = np.polyval([1, -2, 1], z) / np.polyval([1, -1.99004745, 0.99007225], z)
    power = np.square(np.fft.irfft(np.fft.rfft(stereo, size) * shelf * high_pass)).sum(axis=0)
    tenths = np.add.reduceat(power, np.arange(0, size, RATE // 10)) / (RATE // 10)
    blocks = np.convolve(tenths, np.ones(4) / 4, "valid")
    blocks = blocks[blocks > 1e-7]
    return -0.691 + 10 * np.log10(blocks[blocks > blocks.mean() / 10].mean())


def _levels(stereo: synth.Signal) -> str:
    peak = 20 * np.log10(np.abs(stereo).max())
    return f"{loudness(stereo):.1f} LUFS, peak {peak:.1f} dBFS, correlation {np.corrcoef(stereo)[0, 1]:.2f}"


def _save(path: Path, stereo: synth.Signal) -> None:
    with wave.open(str(path), "wb") as file:
        file.setparams((2, 2, RATE, 0, "NONE", ""))
        file.writeframes(synth.to_bytes(stereo))


def _piece(name: str, piece: Piece, folder: Path) -> Row:
    """The seam is the largest jump between samples at the loop, against the largest on any other beat."""
    deck, track = Deck(), Sequencer(piece)
    deck.wanted = track
    beats = [deck.read(track.beat_frames) for _ in range(len(piece.harmony) + 1)]
    jumps = [np.abs(now[:, 0] - then[:, -1]).max() for then, now in pairwise(beats)]
    whole = np.concatenate(beats[:-1], axis=1)
    _save(folder / f"{name}.wav", whole)
    track.layers = Layer.BASE | Layer.DRIVE | Layer.POWER
    full = loudness(deck.read(15 * RATE))
    seam = jumps[-1] / max(jumps[:-1])
    measured = f"{whole.shape[1] / RATE:.0f} s, {_levels(whole)}; {full:.1f} with layers; seam {seam:.2f}"
    return Row(f"`{name}`", measured, "over 60 s, seam at most 1", whole.shape[1] > 60 * RATE and seam <= 1)


def _pictures() -> list[Picture]:
    registry = load_mods()
    with Simulation(load_levels("remix", registry), seed=1) as simulation:
        bot, pictures = registry.bots["expert"](1), [simulation.observe()]
        while len(pictures) < SECONDS * TICKS_PER_SECOND and not simulation.over:
            simulation.step([bot.command(simulation)])
            pictures.append(simulation.observe())
        return pictures


def _game(folder: Path) -> Iterator[Row]:
    out, settings = folder / "game.wav", folder / "openal.ini"
    settings.write_text(
        f"[general]\nfrequency={RATE}\nsample-type=float32\noutput-limiter=no\n[wave]\nfile={out}"
    )
    os.environ.update(ALSOFT_DRIVERS="wave", ALSOFT_CONF=str(settings))
    import pyglet

    pyglet.options.shadow_window, pyglet.options.audio = False, ("openal",)
    from game.ui.audio import Audio

    pictures, audio, spent = _pictures(), Audio(lambda name: None), []
    audio.prepare()
    time.sleep(1)
    began, others = time.perf_counter(), time.process_time() - time.thread_time()
    for tick, picture in enumerate(pictures):
        time.sleep(max(0, began + tick / TICKS_PER_SECOND - time.perf_counter()))
        before = time.thread_time()
        audio.hear(picture)
        spent.append(1000 * (time.thread_time() - before))
    others = (time.process_time() - time.thread_time() - others) / (time.perf_counter() - began)
    audio.close()
    data = out.read_bytes().partition(b"data")[2][4:]
    heard = np.frombuffer(data, np.float32, len(data) // 8 * 2).reshape(-1, 2).T
    yield Row(f"A recording of {SECONDS} s of play", _levels(heard), "no clipping", np.abs(heard).max() < 1)
    slowest = percentile(spent, 0.99)
    yield Row(
        "Main thread, a tick", f"{slowest:.3f} ms at the 99th percentile", "under 0.2 ms", slowest < 0.2
    )
    yield Row("Other threads, OpenAL's included", f"{100 * others:.1f}% of a core", "")


def measure(keep: Path | None = None) -> Iterator[Row]:
    with TemporaryDirectory() as scratch:
        folder = keep or Path(scratch)
        yield from _game(folder)
        for name, piece in PIECES.items():
            yield _piece(name, piece, folder)


if __name__ == "__main__":
    kept = Path(sys.argv[1]).resolve()
    kept.mkdir(exist_ok=True)
    for row in measure(kept):
        print(f"| {row.work} | {row.measured} | {row.target} |")
