"""A theme as immutable data."""

from typing import Annotated, Any, Final, Literal

from msgspec import Meta, Struct

from components.looks import ZONES as ZONES

FORMAT: Final = 1
DEFAULT: Final = ZONES[0]
SCENERY: Final = ("coral", "kelp", "ship", "chimneys", "cliffs", "none")
TEXTURES: Final = ("coral", "leaves", "plates", "cracks", "spots", "none")

Colour = Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}\Z")]
Percent = Annotated[int, Meta(ge=0, le=100)]


class WaterStyle(Struct, frozen=True):
    """The backdrop."""

    top: Colour
    bottom: Colour
    floor: Colour
    """Of the corridors."""
    scenery: str
    """One of `SCENERY`, or an image."""
    glow: Colour
    """Of the highlights in the scenery and on the walls."""
    rays: Percent
    sway: Percent
    specks: Colour
    drift: Annotated[int, Meta(ge=-100, le=100)]
    """How fast specks sink. They rise if it is negative."""


class WallStyle(Struct, frozen=True):
    colours: Annotated[tuple[tuple[Colour, Colour], ...], Meta(min_length=1, max_length=16)]
    """At the top and the bottom of the maze: a pair for each round, repeated in turn."""
    texture: str
    """One of `TEXTURES`, or an image."""
    fill: Percent
    glow: Percent
    roughness: Percent


class LightStyle(Struct, frozen=True):
    dark: bool
    lamp: Colour
    reach: Annotated[int, Meta(ge=2, le=16)]
    """In tiles."""


class Sprite(Struct, frozen=True):
    """An image that takes the place of a shape. Its frames lie side by side."""

    image: str
    frames: Annotated[int, Meta(ge=1, le=32)] = 1
    fps: Annotated[int, Meta(ge=1, le=30)] = 8
    turn: Literal["none", "flip", "rotate", "rows"] = "none"


class Theme(Struct, frozen=True):
    name: Annotated[str, Meta(max_length=60)]
    music: str
    """One of `ZONES`, or a sound file."""
    water: WaterStyle
    walls: WallStyle
    light: LightStyle
    sprites: dict[str, Sprite] = {}
    """By shape, and `edible` for any ghost that can be eaten."""
    files: dict[str, Any] = {}
    """An `Asset` for each image and sound that it names. The reader fills this in."""
