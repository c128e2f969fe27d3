"""The pictures of a ghost in each of its states. Every shape has its own silhouette, and takes any colour.

Bodies and faces are separate pictures, so that any face goes with any frame of the body's animation.
"""

from collections.abc import Callable, Hashable
from enum import Enum, auto
from functools import cache, lru_cache, reduce
from typing import Final

from arcade.types import Color
from PIL import Image, ImageChops, ImageFilter, ImageOps

from components import RIGHT, Direction
from game.ui.draw.art import faces
from game.ui.draw.art.bosses import BOSSES
from game.ui.draw.art.classics import CLASSICS
from game.ui.draw.art.creatures import CREATURES
from game.ui.draw.art.pen import Pen, darker, facing, lighter, moved, outlined, path
from game.ui.draw.palette import WHITE, mix

WOBBLES: Final = 6
"""Frames in a body's animation."""
EDIBLE_COLOUR: Final = Color(236, 242, 255)

_ANATOMY: Final = CLASSICS | CREATURES | BOSSES
_PALE: Final = 190
"""A colour with every channel above this is dimmed, so that only edible ghosts are white."""
_ZOOM: Final = 0.96
_EDIBLE_ZOOM: Final = 0.9
_EDIBLE_SHADE: Final = Color(132, 146, 222)
_EDIBLE_INK: Final = Color(30, 26, 104)
_WARNING_COLOUR: Final = Color(255, 84, 104)

PictureLayer = tuple[Callable[..., Image.Image], tuple[Hashable, ...]]
"""A function that draws, and its arguments after the size in pixels."""


class State(Enum):
    NORMAL = auto()
    ASLEEP = auto()
    EDIBLE = auto()
    WARNING = auto()
    """Edible, but not for much longer."""
    EATEN = auto()
    DARK = auto()
    """Unlit, so that only the eyes show."""


@lru_cache(maxsize=2048)
def layers(
    shape: str, colour: Color, heading: Direction, wobble: int, state: State
) -> tuple[PictureLayer, ...]:
    """A ghost's pictures, from back to front. Layers that look the same have equal arguments."""
    if shape == "mimic-hidden" and state not in (State.NORMAL, State.DARK):
        shape = "mimic"
    if shape == "sleeper" and state is State.NORMAL:
        state = State.ASLEEP
    if min(colour[:3]) > _PALE and shape not in ("mimic", "mimic-hidden"):
        colour = darker(colour, 0.32)
    turn = heading if _ANATOMY[shape].turns else RIGHT
    match state:
        case State.EDIBLE | State.WARNING:
            return ((_edible, (shape, wobble, state is State.WARNING, turn)),)
        case State.EATEN:
            return ((_eaten_face, (shape, colour, heading)),)
        case State.DARK if shape != "mimic-hidden":
            return ((_glowing_eyes, (shape, colour, heading)),)
        case State.ASLEEP:
            return (_body, (shape, colour, wobble, turn)), (_sleeping_face, (shape, colour, turn))
        case _:
            return (_body, (shape, colour, wobble, turn)), (_face, (shape, colour, heading))


def picture(
    pixels: int,
    shape: str,
    colour: Color,
    heading: Direction = RIGHT,
    wobble: int = 0,
    state: State = State.NORMAL,
) -> Image.Image:
    """The `layers` as one image."""
    parts = (draw(pixels, *arguments) for draw, arguments in layers(shape, colour, heading, wobble, state))
    return reduce(Image.alpha_composite, parts)


def frightened(image: Image.Image, warned: bool) -> Image.Image:
    """Any square picture as an edible ghost."""
    pen = Pen(image.width, _ZOOM)
    faces.frightened(pen, _ANATOMY["ghost"], _EDIBLE_INK)
    return _as_edible(image, pen.finish(), warned)


@lru_cache(maxsize=32)
def _body(pixels: int, shape: str, colour: Color, wobble: int, turn: Direction) -> Image.Image:
    if turn is not RIGHT:
        return facing(_body(pixels, shape, colour, wobble, RIGHT), turn)
    pen = Pen(pixels, _ZOOM)
    _ANATOMY[shape].body(pen, colour, wobble / WOBBLES)
    return pen.finish() if shape == "mimic-hidden" else outlined(pen.finish())


def _face(pixels: int, shape: str, colour: Color, heading: Direction) -> Image.Image:
    pen, anatomy = Pen(pixels, _ZOOM), _ANATOMY[shape]
    faces.awake(pen, anatomy, colour, RIGHT.step if anatomy.turns else heading.step)
    return facing(pen.finish(), heading if anatomy.turns else RIGHT)


def _sleeping_face(pixels: int, shape: str, colour: Color, turn: Direction) -> Image.Image:
    pen, letters = Pen(pixels, _ZOOM), Pen(pixels, _ZOOM)
    faces.asleep(pen, _ANATOMY[shape], darker(colour, 0.85))
    faces.snore(letters)
    return Image.alpha_composite(facing(pen.finish(), turn), outlined(letters.finish()))


def _eaten_face(pixels: int, shape: str, colour: Color, heading: Direction) -> Image.Image:
    pen = Pen(pixels, _ZOOM)
    faces.eaten(pen, _ANATOMY[shape], colour, heading.step)
    return pen.finish()


def _glowing_eyes(pixels: int, shape: str, colour: Color, heading: Direction) -> Image.Image:
    pen, anatomy = Pen(pixels, _ZOOM), _ANATOMY[shape]
    if shape == "sleeper":
        faces.asleep(pen, anatomy, lighter(colour))
    else:
        faces.glowing(pen, anatomy, colour, RIGHT.step if anatomy.turns else heading.step)
    eyes = pen.finish()
    glow = Image.new("RGBA", eyes.size, colour)
    glow.putalpha(eyes.getchannel("A").filter(ImageFilter.GaussianBlur(pixels * 0.05)))
    return facing(Image.alpha_composite(glow, eyes), heading if anatomy.turns else RIGHT)


@lru_cache(maxsize=32)
def _edible(pixels: int, shape: str, wobble: int, warned: bool, turn: Direction) -> Image.Image:
    if turn is not RIGHT:
        return facing(_edible(pixels, shape, wobble, warned, RIGHT), turn)
    return _as_edible(_white_body(pixels, shape, wobble), _frightened_face(pixels, shape), warned)


@lru_cache(maxsize=32)
def _white_body(pixels: int, shape: str, wobble: int) -> Image.Image:
    pen = Pen(pixels, _EDIBLE_ZOOM)
    _ANATOMY[shape].body(pen, WHITE, wobble / WOBBLES)
    return pen.finish()


@lru_cache(maxsize=8)
def _frightened_face(pixels: int, shape: str) -> Image.Image:
    pen = Pen(pixels, _EDIBLE_ZOOM)
    faces.frightened(pen, _ANATOMY[shape], _EDIBLE_INK)
    return pen.finish()


def _as_edible(image: Image.Image, features: Image.Image, warned: bool) -> Image.Image:
    """Nearly white in a thick dark outline, so that one or the other contrasts with any background."""
    pale = image.convert("L")
    pale.putpalette(_edible_shades())
    pale = pale.convert("RGBA")
    if warned:
        pale = ImageChops.multiply(pale, _warning_stripes(image.width))
        pale.alpha_composite(outlined(features, WHITE, 0.045))
    pale.putalpha(image.getchannel("A"))
    return Image.alpha_composite(outlined(pale, width=0.05), features)


@cache
def _edible_shades() -> bytes:
    """The red, green and blue for each level of grey."""
    greys = Image.frombytes("L", (256, 1), bytes(range(256)))
    dark, light, middle = _EDIBLE_SHADE[:3], WHITE[:3], mix(_EDIBLE_SHADE, WHITE, 0.7)[:3]
    return ImageOps.colorize(greys, dark, light, middle, blackpoint=50).tobytes()


@lru_cache(maxsize=4)
def _warning_stripes(pixels: int) -> Image.Image:
    pen = Pen(pixels)
    pen.fill(path(-2, -2, 2, -2, 2, 2, -2, 2), WHITE)
    for n in range(-3, 4):
        pen.fill(moved(path(0.82, -1, 1.18, -1, -0.82, 1, -1.18, 1), 0.66 * n, 0), _WARNING_COLOUR)
    return pen.finish()
