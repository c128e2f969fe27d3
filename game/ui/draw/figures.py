"""Animates players, ghosts and other movers."""

from collections.abc import Iterator
from math import hypot, sin, tau
from typing import Final

from arcade.types import Color

from components import EATEN, GHOST_SHAPES, HOUSED, LEFT, RIGHT, STAGE_STEPS, Look, Stage
from game.picture import Figure
from game.ui.draw import palette, rhythm
from game.ui.draw.art import hero, marks
from game.ui.draw.art.ghosts import EDIBLE_COLOUR, State
from game.ui.draw.decorations import LEAST_SEEN
from game.ui.draw.frame import Frame
from game.ui.draw.painter import Bounds
from game.ui.draw.palette import WHITE, faded
from game.ui.draw.sea.light import Glow

HERO: Final = 1.7
"""Sizes, in tiles."""
POWERED: Final = 2.0
_GHOST, _OTHER, _FRY = 1.6, 1.3, 1.1
_SHOCK, POP = 0.3, 0.68
"""How far through a death the hero begins to spin away, and is gone."""
_DAZED: Final = 0.6
"""The opacity of a ghost that is harmless for now."""
_THROWN: Final = 1.5
_SEAT_GHOSTS: Final = ("chaser", "ambusher", "flanker", "drifter")
_HEAT: Final = Color(255, 16, 8)
_LARGEST_BAKE: Final = 512
_MOST_GLOWS: Final = 10


def tiles_of(frame: Frame, look: Look, powered: bool = False) -> float:
    """How wide a figure is."""
    shape = look.shape
    if shape in hero.SHAPES:
        size = _FRY if shape == "fry" else POWERED if powered else HERO
    else:
        size = _GHOST if shape in GHOST_SHAPES and not look.image else _OTHER
    return min(size * max(10, look.size) / 100, _LARGEST_BAKE / frame.tile)


def prepare_figures(frame: Frame, usual_only: bool) -> Iterator[object]:
    """Bake, one at a time, the pictures of these figures. `usual_only` leaves out a pellet's."""
    figures = frame.picture.figures[:40]
    wanted = [figure.look for figure in figures]
    seated = [figure for figure in figures if figure.seat is not None]
    if any(figure.kind == "ghost" for figure in seated):  # seats take turns at being the fish
        for figure in seated:
            ghost = _SEAT_GHOSTS[(figure.seat or 0) % len(_SEAT_GHOSTS)]
            wanted += Look("player", figure.look.colour), Look(ghost, figure.look.colour)
    for look in dict.fromkeys(wanted):
        usual, powered = (frame.pixels(tiles_of(frame, look, powered)) for powered in (False, True))
        if usual_only:
            yield from frame.sprites.prepare_usual(look, usual, frame.lighting.darkness > 0)
        else:
            yield from frame.sprites.prepare_rest(look, usual, powered)


def paint_figures(frame: Frame, culprit: Figure | None = None) -> None:
    """All that are in view, players on top. One in a tunnel fades out of an edge and in at the other.

    At a death every ghost fades away but the `culprit`.
    """
    board, presence = frame.picture.board, _presence(frame)
    width, height = board.size
    for figure, x, y in reversed(_side_by_side(frame.placed)):
        opacity = 1.0 if figure.kind == "player" or (culprit and figure.id == culprit.id) else presence
        if board.wrap and (out := max(-x, x - width + 1, -y, y - height + 1)) > 0:
            twin_x = x + width * ((x < 0) - (x > width - 1))
            twin_y = y + height * ((y < 0) - (y > height - 1))
            _figure(frame, figure, twin_x, twin_y, opacity * min(1, 2 * out), culprit)
            opacity *= min(1, 2 - 2 * out)
        _figure(frame, figure, x, y, opacity, culprit)
    for figure, _, y in frame.placed if board.endless else ():
        if figure.look.shape == "crusher":
            _crusher(frame, figure, y)


def _crusher(frame: Frame, figure: Figure, row: float) -> None:
    """What comes down from above in a dive: a row of teeth, with a red glow below and darkness above."""
    painter, view, y = frame.painter, frame.view, round(frame.at(0, row)[1])
    width = frame.picture.board.size[0] * frame.tile
    painter.fill(
        Bounds(0, view.top - frame.tile, width, max(0, y - view.top + frame.tile)), faded(palette.BLACK, 0.93)
    )
    for tiles, strength in (3.5, 0.5), (-4, 0.3):
        painter.gradient(Bounds(0, y, width, tiles * frame.tile), faded(_HEAT, strength))
    [tooth] = frame.sprites.parts(figure.look, frame.pixels(1), RIGHT, 0)
    for column in frame.columns:
        painter.stamp(tooth, frame.at(column, 0)[0], y)


def _figure(
    frame: Frame, figure: Figure, column: float, row: float, opacity: float, culprit: Figure | None
) -> None:
    if opacity <= 0:
        return
    painter, look, (x, y) = frame.painter, figure.look, frame.at(column, row)
    colour = EDIBLE_COLOUR if figure.edible else palette.colour(look.colour, frame.style)
    if frame.tile < 4:
        painter.stamp(painter.patch(marks.disc, 5), x, y, colour)
        return
    if look.shape == "crusher" and frame.picture.board.endless:
        return  # `_crusher` draws it across the board
    if figure.caught:
        _death(frame, figure, culprit, x, y)
        return
    if figure.mode is HOUSED:
        y += 0.16 * frame.tile * sin(tau * frame.clock / 50 + 2 * figure.id)
    powered = figure.kind == "player" and frame.picture.flee_left > 0
    tiles, sprites = tiles_of(frame, look, powered), frame.sprites
    pixels, clock = frame.pixels(tiles), frame.clock + 5 * figure.id
    exposed = figure.kind == "player" or figure.seat is not None or (culprit and figure.id == culprit.id)
    seen = 1 if exposed else frame.seen(column, row)

    if figure.edible or look.shape in ("mimic-hidden", "puffer-blown"):
        seen = max(seen, LEAST_SEEN["pellet"])
    elif seen < 1 and figure.kind == "ghost":
        for patch in sprites.parts(look, pixels, figure.heading, 0, State.DARK):
            painter.stamp(patch, x, y, faded(WHITE, opacity * (1 - seen)))
    if (opacity := opacity * seen * (_DAZED if _is_dazed(figure) else 1)) <= 0:
        return
    tint, scale = WHITE if opacity == 1 else faded(WHITE, opacity), 1.0
    if look.shape == "mimic-hidden":
        light, scale = rhythm.pellet(frame.clock, frame.calm)
        painter.stamp(painter.patch(marks.light, frame.pixels(3)), x, y, faded(colour, light * opacity))
    elif figure.mode is not EATEN and len(frame.lighting.glows) < _MOST_GLOWS and figure.kind != "player":
        frame.lighting.glows.append(Glow(column, row, tiles + 0.9, colour, 0.8 * opacity))
    if sprites.shape(look) in hero.SHAPES and not (figure.edible or figure.mode is EATEN):
        gape = round(abs((column + row + sum(frame.picture.board.origin)) % 2 - 1) * (hero.GAPES - 1))
        patch = sprites.hero(
            look, pixels, figure.heading, gape if figure.moving else hero.RESTING, False, powered
        )
        painter.stamp(patch, x, y, tint)
    else:
        for patch in sprites.parts(look, pixels, figure.heading, clock, _state(frame, figure)):
            painter.stamp(patch, x, y, tint, scale)
    if figure.safe and figure.kind == "player":
        ring = faded(palette.HIGHLIGHT, opacity * (0.7 + 0.3 * rhythm.pulse(frame.clock, frame.calm)))
        painter.stamp(painter.patch(marks.halo, frame.pixels(2.1)), x, y, ring)


def _state(frame: Frame, figure: Figure) -> State:
    if figure.mode is EATEN:
        return State.EATEN
    if figure.edible:
        return State.WARNING if rhythm.warning(frame.picture, frame.calm) else State.EDIBLE
    return State.ASLEEP if _is_dazed(figure) else State.NORMAL


def _is_dazed(figure: Figure) -> bool:
    return figure.safe and figure.kind == "ghost" and not figure.edible


def death_progress(frame: Frame) -> float:
    picture = frame.picture
    left = picture.stage_left + picture.step - frame.clock if picture.stage is Stage.DYING else 0
    return 1 - left / STAGE_STEPS[Stage.DYING]


def knockback(victim: Figure, culprit: Figure | None) -> tuple[float, float]:
    """Tiles by which a caught player is thrown, so that both can be seen."""
    right, down = (victim.x - culprit.x, victim.y - culprit.y) if culprit else (0, 0)
    apart = hypot(right, down)
    return (_THROWN * right / apart, _THROWN * down / apart) if apart else (0, -_THROWN)


def _death(frame: Frame, figure: Figure, culprit: Figure | None, x: float, y: float) -> None:
    """The hero is knocked back, and spins away to nothing. One who waits to be rescued floats belly up."""
    painter, sprites, look = frame.painter, frame.sprites, figure.look
    pixels = frame.pixels(tiles_of(frame, look))
    if sprites.shape(look) in hero.SHAPES:
        patch = sprites.hero(look, pixels, figure.heading, hero.GAPES - 1, True, False)
    else:
        patch = sprites.parts(look, pixels, figure.heading, 0)[0]
    if frame.picture.stage is Stage.PLAYING:
        painter.stamp(patch, x, y, faded(WHITE, 0.75), 0.85, tau / 2 + 0.2 * sin(3 * frame.seconds))
        painter.stamp(painter.patch(marks.halo, frame.pixels(2.1)), x, y, palette.GOOD)
    elif (done := death_progress(frame)) < POP:
        spin = max(0, (done - _SHOCK) / (POP - _SHOCK))
        angle = 0 if frame.calm else 2 * tau * spin**2 * (1 if figure.heading is LEFT else -1)
        thrown = frame.tile * (1 - (1 - min(1, max(0, done) / _SHOCK)) ** 3)
        right, down = knockback(figure, culprit)
        x, y = x + right * thrown, y + down * thrown
        painter.stamp(patch, x, y, WHITE, 1 + 0.9 * spin - 1.9 * spin**2, angle)


def _side_by_side(placed: list[tuple[Figure, float, float]]) -> list[tuple[Figure, float, float]]:
    """Two players ease apart as they meet, so that neither hides the other."""
    if len(placed) < 2 or placed[1][0].kind != "player":
        return placed
    (one, x1, y1), (other, x2, y2) = placed[:2]
    aside = 0.3 * max(0, 1 - hypot(x2 - x1, y2 - y1))
    return [(one, x1 - aside, y1), (other, x2 + aside, y2), *placed[2:]]


def _presence(frame: Frame) -> float:
    """Ghosts fade away at a death or a win."""
    picture = frame.picture
    if picture.stage is Stage.OVER:
        return 0
    if picture.stage not in (Stage.DYING, Stage.CLEARED):
        return 1
    return min(1, 2 - (STAGE_STEPS[picture.stage] - picture.stage_left) / 14)
