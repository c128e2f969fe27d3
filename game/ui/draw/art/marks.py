"""Small marks: doors, hatching, glows and the X-ray's symbols. The white ones are tinted when drawn."""

from functools import lru_cache

from arcade.types import Color
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from game.ui.draw.art.pen import CLEAR, Pen, arc, box, oval, path, turned
from game.ui.draw.palette import BACKGROUND, DOOR, WHITE, faded, mix


def door(pixels: int, upright: bool) -> Image.Image:
    pen = Pen(pixels)
    for high, colour in ((0.13, mix(DOOR, BACKGROUND, 0.6)), (0.06, DOOR)):
        pen.fill(turned(box(-1, -high, 1, high, 0.01), 90 * upright), colour)
    return pen.finish()


def hatch(pixels: int) -> Image.Image:
    """A tile that is yet to be filled at random."""
    pen = Pen(pixels)
    pen.fill(box(-2, -2, 2, 2, 0.1), Color(150, 120, 255, 34))
    for shift in (-2, -1, 0, 1, 2):
        pen.line(path(shift - 2, 2, shift + 2, -2), 0.16, Color(160, 135, 255, 110))
    return pen.finish()


def glow(pixels: int) -> Image.Image:
    """It covers what is behind it, so in black it is a soft shadow."""
    return Image.merge("RGBa", (_falloff(pixels),) * 4)


def light(pixels: int, colour: Color = WHITE, strength: float = 1) -> Image.Image:
    """It only adds to what is behind it."""
    falloff = _falloff(pixels)
    red, green, blue = (
        falloff.point([round(n * part * strength / 255) for n in range(256)]) for part in colour[:3]
    )
    return Image.merge("RGBa", (red, green, blue, Image.new("L", falloff.size)))


def rays(pixels: int) -> Image.Image:
    """A sunburst, which only adds to what is behind it."""
    spokes = Image.new("L", (pixels, pixels), 90)
    for angle in range(0, 360, 20):
        ImageDraw.Draw(spokes).pieslice((0, 0, pixels, pixels), angle - 4, angle + 4, 255)
    level = ImageChops.multiply(spokes.filter(ImageFilter.BoxBlur(pixels / 200)), _falloff(pixels))
    return Image.merge("RGBa", (level, level, level, Image.new("L", level.size)))


@lru_cache(maxsize=8)
def _falloff(pixels: int) -> Image.Image:
    distance = Image.radial_gradient("L").resize((pixels, pixels), Image.Resampling.BILINEAR)
    return distance.point([round(255 * max(0, 1 - level / 178) ** 2) for level in range(256)])


def ring(pixels: int, share: float = 1) -> Image.Image:
    """That share of a ring, clockwise from the top."""
    pen = Pen(pixels)
    pen.line(arc(0, 0, 0.9, 0.9, -90, 360 * share - 90), 0.17, WHITE)
    return pen.finish()


def fade(pixels: int) -> Image.Image:
    """A strip that is solid in the middle and clear at both ends."""
    strip = Image.new("L", (pixels, 3))
    strip.putdata(
        [round(255 * min(1, 3.2 * min(n, pixels - 1 - n) / pixels) ** 1.5) for n in range(pixels)] * 3
    )
    return Image.merge("RGBa", (strip,) * 4)


def disc(pixels: int) -> Image.Image:
    pen = Pen(pixels)
    pen.fill(oval(0, 0, 1), WHITE)
    return pen.finish()


def halo(pixels: int) -> Image.Image:
    pen = Pen(pixels)
    for radius, opacity in ((0.98, 0.25), (0.94, 1), (0.86, 0.3), (0.8, 0.12)):
        pen.fill(oval(0, 0, radius), faded(WHITE, opacity))
    return pen.finish()


def chevron(pixels: int) -> Image.Image:
    """Points right."""
    pen = Pen(pixels)
    pen.line(path(-0.3, -0.66, 0.36, 0, -0.3, 0.66), 0.36, WHITE)
    return pen.finish()


def cross(pixels: int) -> Image.Image:
    pen = Pen(pixels)
    for angle in (45, -45):
        pen.line(turned(path(-0.9, 0, 0.9, 0), angle), 0.34, WHITE)
    return pen.finish()


def target(pixels: int) -> Image.Image:
    pen = Pen(pixels)
    pen.fill(oval(0, 0, 0.8), WHITE)
    pen.fill(oval(0, 0, 0.66), CLEAR)
    for angle in range(0, 360, 90):
        pen.fill([(0, 0), *arc(0, 0, 0.9, 0.9, angle - 20, angle + 20)], CLEAR)
        pen.fill(turned(path(0.56, 0, 0.98, -0.17, 0.98, 0.17), angle), WHITE)
    return pen.finish()


def arrowhead(pixels: int) -> Image.Image:
    """Points right."""
    pen = Pen(pixels)
    pen.fill(path(0.95, 0, -0.8, 0.85, -0.45, 0, -0.8, -0.85), WHITE)
    return pen.finish()


def explored(pixels: int, colours: tuple[Color, ...]) -> Image.Image:
    """A tile that searches have explored: a slice in the colour of each, since a blend would be unclear."""
    pen, outline = Pen(pixels), Pen(pixels)
    for n, colour in enumerate(colours):
        start, end = (135 + 360 * share / len(colours) for share in (n, n + 1))
        pen.fill([(0, 0), *arc(0, 0, 2, 2, start, end)], colour)
    outline.fill(box(-0.84, -0.84, 0.84, 0.84, 0.34), faded(WHITE, 0.62))
    outline.fill(box(-0.72, -0.72, 0.72, 0.72, 0.24), faded(WHITE, 0.22))
    picture = pen.finish()
    picture.putalpha(outline.finish().getchannel("A"))
    return picture
