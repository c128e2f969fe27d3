"""The players' lamps, and the rings that say something about a figure or a dot."""

from collections.abc import Iterator
from math import ceil
from typing import Final

from components import DIRECTIONS, NEEDED_TAGS, TILE, Stage, Tile
from game.picture import Figure, Picture
from game.ui.draw import palette, rhythm
from game.ui.draw.art import hero, lamps, marks
from game.ui.draw.figures import HERO, POP, POWERED, death_progress
from game.ui.draw.frame import Frame
from game.ui.draw.palette import faded
from game.ui.draw.sea.light import Glow

_RING_TILES: Final = 2.7
_RING_STEPS: Final = 36
_LAST_DOTS, _LAST_DOTS_IN_THE_DARK = 10, 25
_LONGEST_REACH: Final = 16
_LAMP_OFFSETS: Final = {heading: hero.lamp_offset(heading) for heading in DIRECTIONS}
_GLARES: Final = {name: faded(colour, 0.9) for name, colour in lamps.COLOURS.items()}


def prepare_rings(frame: Frame) -> Iterator[object]:
    yield frame.painter.patch(marks.halo, frame.pixels(2.1))
    for share in range(_RING_STEPS, 0, -1):
        yield frame.painter.patch(marks.ring, frame.pixels(_RING_TILES), share / _RING_STEPS)


def light_lamps(frame: Frame) -> None:
    lighting, picture = frame.lighting, frame.picture
    colour = lamps.COLOURS[frame.sprites.lamp] if frame.style.lamp else frame.scheme.lamp
    for figure, x, y in frame.placed:
        if figure.kind != "player" and not figure.lamp:
            continue
        reach = min(_LONGEST_REACH, figure.lamp / TILE or frame.scheme.theme.light.reach)
        strength = 1.45 if picture.flee_left else 1.1
        if figure.caught:
            strength *= 0.6 if picture.stage is Stage.PLAYING else max(0, 1 - death_progress(frame) / POP)
        lighting.lamps.append(Glow(x, y, reach, colour, strength))


def paint_lures(frame: Frame) -> None:
    """The glare of each lamp."""
    light = frame.painter.patch(marks.light, frame.pixels(1.7))
    size = POWERED if frame.picture.flee_left else HERO
    for figure, x, y in frame.placed:
        if figure.kind != "player":
            break
        if not figure.caught and frame.sprites.shape(figure.look) in hero.SHAPES:
            right, down = _LAMP_OFFSETS[figure.heading]
            glare = _GLARES[frame.sprites.lamp]
            frame.painter.stamp(light, *frame.at(x + right * size, y + down * size), glare, size / HERO)


def paint_power(frame: Frame, total: int) -> None:
    """The pellet's time, as a ring round each player that runs down."""
    picture, painter = frame.picture, frame.painter
    if picture.stage is not Stage.PLAYING:
        return
    share = min(1, ceil(_RING_STEPS * picture.flee_left / max(1, total)) / _RING_STEPS)
    pixels = frame.pixels(_RING_TILES)
    track, ring = painter.patch(marks.ring, pixels, 1.0), painter.patch(marks.ring, pixels, share)
    colour = palette.WARNING if rhythm.running_out(picture) else palette.TEXT
    for figure, x, y in frame.placed[:4]:
        if figure.kind == "player" and not figure.caught:
            painter.stamp(track, *frame.at(x, y), faded(palette.BLACK, 0.55))
            painter.stamp(ring, *frame.at(x, y), colour)


def paint_spotlights(frame: Frame, steered: dict[int, Figure]) -> None:
    ring = frame.painter.patch(marks.ring, frame.pixels(_RING_TILES), 1.0)
    for figure in steered.values():
        if place := frame.place_of(figure.id):
            colour = palette.colour(figure.look.colour, frame.style)
            frame.painter.stamp(ring, *frame.at(*place), colour)
            frame.painter.stamp(ring, *frame.at(*place), faded(colour, 0.4), 1.3)


def last_dots(picture: Picture, dark: bool) -> list[Tile]:
    """Empty unless only a few are left of many."""
    most = min(_LAST_DOTS_IN_THE_DARK if dark else _LAST_DOTS, picture.dots_total // 5)
    if not 0 < picture.dots_left <= most or picture.board.endless:
        return []
    rows = enumerate(picture.board.items)
    return [(item.x, y) for y, row in rows for item in row if item.tag in NEEDED_TAGS][:most]


def paint_beacons(frame: Frame, dots: list[Tile]) -> None:
    painter, swell = frame.painter, 0.5 if frame.calm else frame.clock / 70 % 1
    light, halo = painter.patch(marks.light, frame.pixels(1.7)), painter.patch(marks.halo, frame.pixels(2.1))
    for dot in dots:
        painter.stamp(light, *frame.at(*dot), palette.ACCENT, 1.3)
        painter.stamp(halo, *frame.at(*dot), faded(palette.ACCENT, min(1, 2 - 2 * swell)), 0.2 + 0.7 * swell)
