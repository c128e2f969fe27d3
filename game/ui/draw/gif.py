"""Turns a run of pictures into an animated GIF, a frame at a time."""

from collections.abc import Generator, Iterator, Mapping, Sequence
from math import ceil
from pathlib import Path
from typing import Final

import arcade
from PIL import GifImagePlugin, Image, ImageChops

from components import COLOURS, TICKS_PER_SECOND
from game.errors import GameError
from game.files import check_output, open_output
from game.picture import Picture
from game.ui.draw import palette
from game.ui.draw.art.looks import Assets, no_assets
from game.ui.draw.game_view import GameView
from game.ui.draw.offscreen import Offscreen
from game.ui.draw.style import Style

FRAMES_PER_SECOND: Final = 25
"""A GIF counts in hundredths of a second, so this rate is exact where 30 or 60 would not be."""
_SAMPLES: Final = 10
_BAYER: Final = ((0, 4, 1, 5), (6, 2, 7, 3), (1, 5, 0, 4), (7, 3, 6, 2))
_VISIBLE: Final = 10
"""Levels of red, green or blue."""
_UNCHANGED: Final = 255
"""The transparent colour, for pixels that are as they were in the frame before."""


def export_gif(
    pictures: Sequence[Picture],
    out: Path,
    style: Style | None = None,
    assets: Assets = no_assets,
    *,
    start: int = 0,
    end: int | None = None,
    size: tuple[int, int] = (800, 520),
    title: str = "",
    seed: int | None = None,
    themes: Mapping[str, Path] | None = None,
) -> Generator[float, None, None]:
    """Write `pictures[start:end]`, yielding the share done after each frame. It needs an open window.

    `out` is only touched at the very end, so to cancel, close the generator.
    """
    steps = range(len(pictures))[start:end]
    if not steps:
        raise GameError(f"There is nothing to export: the steps run from 0 to {len(pictures)}.")
    check_output(out, "GIF")
    studio = _Studio(size, style or Style(), assets, title, seed, themes or {})
    colours = studio.choose_colours([pictures[step] for step in steps[:: ceil(len(steps) / _SAMPLES)]])
    count, grain = (len(steps) - 1) * FRAMES_PER_SECOND // TICKS_PER_SECOND + 1, _grain(size)
    with open_output(out, "GIF") as file:
        before = None
        for n, shot in enumerate(_steadied(studio.film(pictures, steps, count))):
            frame = ImageChops.add(shot, grain, offset=-4).quantize(palette=colours, dither=Image.Dither.NONE)
            file.writelines(_encoded(frame, before))
            before = frame
            yield n / count
        file.write(b";")
    yield 1.0


def _steadied(shots: Iterator[Image.Image]) -> Iterator[Image.Image]:
    """A pixel keeps its colour until it should differ visibly, which saves most of the file."""
    shown = None
    for shot in shots:
        if shown is None:
            shown = shot
        else:
            red, green, blue = ImageChops.difference(shot, shown).split()
            change = ImageChops.lighter(red, ImageChops.lighter(green, blue))
            shown.paste(shot, mask=change.point([0] * _VISIBLE + [255] * (256 - _VISIBLE), "1"))
        yield shown


def _grain(size: tuple[int, int]) -> Image.Image:
    """An ordered dither. It hides the bands in gradients and, unlike Pillow's, is the same in each frame."""
    width, height = size
    rows = (bytes(_BAYER[y % 4] * (width // 4 + 1))[:width] for y in range(height))
    return Image.frombytes("L", size, b"".join(rows)).convert("RGB")


def _encoded(frame: Image.Image, before: Image.Image | None) -> list[bytes]:
    """The first frame whole, after the file's header; of a later one, only what has changed."""
    timing = {"duration": 1000 // FRAMES_PER_SECOND, "disposal": 1}
    if before is None:
        header, _ = GifImagePlugin.getheader(frame.copy(), info={"loop": 0})
        return header + GifImagePlugin.getdata(frame, (0, 0), **timing)
    new, old = (Image.frombytes("L", image.size, image.tobytes()) for image in (frame, before))
    difference = ImageChops.difference(new, old)
    box = difference.getbbox() or (0, 0, 1, 1)
    patch = new.crop(box)
    patch.paste(_UNCHANGED, mask=difference.crop(box).point([255] + [0] * 255, "1"))
    return GifImagePlugin.getdata(patch, box[:2], transparency=_UNCHANGED, **timing)


class _Studio:
    """A `GameView` that draws into an image."""

    def __init__(
        self,
        size: tuple[int, int],
        style: Style,
        assets: Assets,
        title: str,
        seed: int | None,
        themes: Mapping[str, Path],
    ) -> None:
        self._canvas = Offscreen(size)
        self._view = GameView(style, assets, density=1)
        self._view.title, self._view.seed = title, seed
        self._view.themes, self._view.steady = themes, True
        self._view.fit(arcade.LBWH(0, 0, *size))

    def film(self, pictures: Sequence[Picture], steps: range, count: int) -> Iterator[Image.Image]:
        shown = 0
        for n in range(count):
            moment = n * TICKS_PER_SECOND / FRAMES_PER_SECOND
            while shown <= ceil(moment):
                self._view.show(pictures[steps[shown]])
                shown += 1
            yield self._canvas.draw(self._view, 1 - (ceil(moment) - moment))

    def choose_colours(self, samples: list[Picture]) -> Image.Image:
        """One palette for the whole film: what the samples need, and shades of what they may have missed."""
        style, (width, height) = self._view.style, self._canvas.size
        strip = Image.new("RGB", (width // 4, height // 4 * len(samples)))
        for n, picture in enumerate(reversed(samples)):
            self._view.show(picture)
            strip.paste(
                self._canvas.draw(self._view, 1).resize((width // 4, height // 4), Image.Resampling.NEAREST),
                (0, n * (height // 4)),
            )
        chosen = [palette.BLACK, palette.TEXT]
        for colour in (palette.colour(name, style) for name in COLOURS):
            chosen += [palette.mix(palette.BACKGROUND, colour, share) for share in (0.3, 0.65, 1)]
        found = []
        for method in Image.Quantize.MAXCOVERAGE, Image.Quantize.MEDIANCUT:  # for details, and for gradients
            found += strip.quantize((_UNCHANGED - len(chosen)) // 2, method).getpalette() or []
        parts = [part for colour in chosen for part in colour[:3]] + found
        colours = Image.new("P", (1, 1))
        colours.putpalette((parts + [0] * 3 * _UNCHANGED)[: 3 * _UNCHANGED])
        return colours
