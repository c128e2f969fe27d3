"""Animates players, ghosts and other movers."""

from collections.abc import Iterable, Iterator, Sequence
from math import hypot, sin, tau
from typing import Final, NamedTuple

from arcade.types import Color

from components import EATEN, GHOST_SHAPES, HOUSED, LEFT, STAGE_STEPS, Look, Stage
from game.picture import Figure, Picture
from game.ui.draw import palette, rhythm
from game.ui.draw.art import hero, marks
from game.ui.draw.art.ghosts import EDIBLE_COLOUR, State
from game.ui.draw.decorations import LEAST_SEEN
from game.ui.draw.frame import Frame
from game.ui.draw.painter import Bounds, Group, group
from game.ui.draw.palette import WHITE, faded
from game.ui.draw.placement import DETAILED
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
_NIGHT: Final = faded(palette.BLACK, 0.93)
_HEAT: Final = (3.5, faded(Color(255, 16, 8), 0.5)), (-4, faded(Color(255, 16, 8), 0.3))
"""The crusher's glow: tiles below and above it."""
_LARGEST_BAKE: Final = 512
_MOST_GLOWS: Final = 10


class _Build(NamedTuple):
    """What all figures with one look share. Sizes are the usual one, and then that of a powered player."""

    tiles: tuple[float, float]
    pixels: tuple[int, int]
    colour: Color
    is_hero: bool


class Figures:
    """For one size of tile and one edition of the painter's atlas."""

    def __init__(self) -> None:
        self._builds: dict[Look, _Build] = {}
        self._teeth: Group = []

    def prepare(self, frame: Frame, usual_only: bool) -> Iterator[object]:
        """Bake, one at a time, the pictures of the frame's figures. `usual_only` leaves out a pellet's."""
        for look in looks_of(frame.picture.figures):
            usual, powered = self._build(frame, look).pixels
            if usual_only:
                yield from frame.sprites.prepare_usual(look, usual, frame.lighting.darkness > 0)
            else:
                yield from frame.sprites.prepare_rest(look, usual, powered)

    def paint(self, frame: Frame, culprit: Figure | None = None) -> None:
        """All that are in view, players on top. One in a tunnel fades out of an edge and in at the other.

        At a death every ghost fades away but the `culprit`.
        """
        picture, placed, crusher = frame.picture, frame.placed, None
        presence = 1 if picture.stage is Stage.PLAYING else _presence(picture)
        width, height = picture.board.size
        if len(placed) > 1 and placed[1][0].kind == "player":
            placed = _side_by_side(placed)
        for figure, x, y in reversed(placed):
            opacity = 1.0 if figure.kind == "player" or (culprit and figure.id == culprit.id) else presence
            if figure.look.shape == "crusher" and picture.board.endless:
                crusher = figure, y
                continue
            if not (0 <= x <= width - 1 and 0 <= y <= height - 1) and picture.board.wrap:
                out = max(-x, x - width + 1, -y, y - height + 1)
                twin_x = x + width * ((x < 0) - (x > width - 1))
                twin_y = y + height * ((y < 0) - (y > height - 1))
                self._figure(frame, figure, twin_x, twin_y, opacity * min(1, 2 * out), culprit)
                opacity *= min(1, 2 - 2 * out)
            self._figure(frame, figure, x, y, opacity, culprit)
        if crusher:
            self._crusher(frame, *crusher)

    def _build(self, frame: Frame, look: Look) -> _Build:
        if look not in self._builds:
            usual, powered = (tiles_of(look, frame.tile, powered) for powered in (False, True))
            self._builds[look] = _Build(
                (usual, powered),
                (frame.pixels(usual), frame.pixels(powered)),
                palette.colour(look.colour, frame.style),
                frame.sprites.shape(look) in hero.SHAPES,
            )
        return self._builds[look]

    def _crusher(self, frame: Frame, figure: Figure, row: float) -> None:
        """What comes down from above in a dive: a row of teeth, with a red glow below and darkness above."""
        painter, tile, top = frame.painter, frame.tile, frame.view.top - frame.tile
        columns, y = frame.picture.board.size[0], round((row + 0.5) * tile)
        painter.fill(Bounds(0, top, columns * tile, max(0, y - top)), _NIGHT)
        for tiles, heat in _HEAT:
            painter.gradient(Bounds(0, y, columns * tile, tiles * tile), heat)
        if len(self._teeth) != 1 + 4 * columns:
            tooth = painter.patch(frame.sprites.still, figure.look, frame.pixels(1))
            self._teeth = group((tooth, (column + 0.5) * tile, 0) for column in range(columns))
        painter.place(self._teeth, 0, y)

    def _figure(
        self, frame: Frame, figure: Figure, column: float, row: float, opacity: float, culprit: Figure | None
    ) -> None:
        if opacity <= 0:
            return
        id, kind, _, _, heading, look, moving, mode, edible, safe, caught, seat, _, _ = figure
        painter, sprites, tile, lighting = frame.painter, frame.sprites, frame.tile, frame.lighting
        build = self._builds.get(look) or self._build(frame, look)
        x, y, colour = (column + 0.5) * tile, (row + 0.5) * tile, EDIBLE_COLOUR if edible else build.colour
        if tile < DETAILED:
            painter.stamp(painter.patch(marks.disc, 5), x, y, colour)
            return
        if caught:
            _death(frame, figure, build, culprit, x, y)
            return
        if mode is HOUSED:
            y += 0.16 * tile * sin(tau * frame.clock / 50 + 2 * id)
        is_player = kind == "player"
        powered, dazed = is_player and frame.picture.flee_left > 0, safe and kind == "ghost" and not edible
        pixels = build.pixels[powered]

        if lighting.darkness and not (is_player or seat is not None or (culprit and id == culprit.id)):
            seen = frame.seen(column, row)
            if edible or look.shape in ("mimic-hidden", "puffer-blown"):
                seen = max(seen, LEAST_SEEN["pellet"])
            elif seen < 1 and kind == "ghost":
                eyes = sprites.parts(look, pixels, heading, 0, State.DARK)
                painter.place(eyes, x, y, faded(WHITE, opacity * (1 - seen)))
            if (opacity := opacity * seen) <= 0:
                return
        opacity, scale = opacity * _DAZED if dazed else opacity, 1.0
        if look.shape == "mimic-hidden":
            light, scale = rhythm.pellet(frame.clock, frame.calm)
            painter.stamp(painter.patch(marks.light, frame.pixels(3)), x, y, faded(colour, light * opacity))
        elif not is_player and mode is not EATEN and len(lighting.glows) < _MOST_GLOWS:
            lighting.glows.append(Glow(column, row, build.tiles[0] + 0.9, colour, 0.8 * opacity))

        if mode is EATEN:
            state = State.EATEN
        elif edible:
            state = State.WARNING if rhythm.warning(frame.picture, frame.calm) else State.EDIBLE
        else:
            state = State.ASLEEP if dazed else State.NORMAL
        if build.is_hero and not (edible or mode is EATEN):
            gape = round(abs((column + row + sum(frame.picture.board.origin)) % 2 - 1) * (hero.GAPES - 1))
            parts = sprites.hero(look, pixels, heading, gape if moving else hero.RESTING, False, powered)
        else:
            parts = sprites.parts(look, pixels, heading, frame.clock + 5 * id, state)
        painter.place(parts, x, y, WHITE if opacity == 1 else faded(WHITE, opacity), scale)
        if safe and is_player:
            ring = faded(palette.HIGHLIGHT, opacity * (0.7 + 0.3 * rhythm.pulse(frame.clock, frame.calm)))
            painter.stamp(painter.patch(marks.halo, frame.pixels(2.1)), x, y, ring)


def looks_of(figures: Sequence[Figure]) -> Iterable[Look]:
    """Those that the first few have, or will have if seats take turns at being the fish."""
    looks = [figure.look for figure in figures[:40]]
    seated = [figure for figure in figures[:40] if figure.seat is not None]
    if any(figure.kind == "ghost" for figure in seated):
        for figure in seated:
            ghost = _SEAT_GHOSTS[(figure.seat or 0) % len(_SEAT_GHOSTS)]
            looks += Look("player", figure.look.colour), Look(ghost, figure.look.colour)
    return dict.fromkeys(looks)


def tiles_of(look: Look, tile: float, powered: bool = False) -> float:
    """How wide a figure is."""
    shape = look.shape
    if shape in hero.SHAPES:
        size = _FRY if shape == "fry" else POWERED if powered else HERO
    else:
        size = _GHOST if shape in GHOST_SHAPES and not look.image else _OTHER
    return min(size * max(10, look.size) / 100, _LARGEST_BAKE / tile)


def death_progress(frame: Frame) -> float:
    picture = frame.picture
    left = picture.stage_left + picture.step - frame.clock if picture.stage is Stage.DYING else 0
    return 1 - left / STAGE_STEPS[Stage.DYING]


def knockback(victim: Figure, culprit: Figure | None) -> tuple[float, float]:
    """Tiles by which a caught player is thrown, so that both can be seen."""
    right, down = (victim.x - culprit.x, victim.y - culprit.y) if culprit else (0, 0)
    apart = hypot(right, down)
    return (_THROWN * right / apart, _THROWN * down / apart) if apart else (0, -_THROWN)


def _death(frame: Frame, figure: Figure, build: _Build, culprit: Figure | None, x: float, y: float) -> None:
    """The hero is knocked back, and spins away to nothing. One who waits to be rescued floats belly up."""
    painter, sprites, look = frame.painter, frame.sprites, figure.look
    if build.is_hero:
        parts = sprites.hero(look, build.pixels[0], figure.heading, hero.GAPES - 1, True, False)
    else:
        parts = sprites.parts(look, build.pixels[0], figure.heading, 0)
    if frame.picture.stage is Stage.PLAYING:
        painter.place(parts, x, y, faded(WHITE, 0.75), 0.85, tau / 2 + 0.2 * sin(3 * frame.seconds))
        painter.stamp(painter.patch(marks.halo, frame.pixels(2.1)), x, y, palette.GOOD)
    elif (done := death_progress(frame)) < POP:
        spin = max(0, (done - _SHOCK) / (POP - _SHOCK))
        angle = 0 if frame.calm else 2 * tau * spin**2 * (1 if figure.heading is LEFT else -1)
        thrown = frame.tile * (1 - (1 - min(1, max(0, done) / _SHOCK)) ** 3)
        right, down = knockback(figure, culprit)
        x, y = x + right * thrown, y + down * thrown
        painter.place(parts, x, y, WHITE, 1 + 0.9 * spin - 1.9 * spin**2, angle)


def _side_by_side(placed: list[tuple[Figure, float, float]]) -> list[tuple[Figure, float, float]]:
    """Two players ease apart as they meet, so that neither hides the other."""
    (one, x1, y1), (other, x2, y2) = placed[:2]
    aside = 0.3 * max(0, 1 - hypot(x2 - x1, y2 - y1))
    return [(one, x1 - aside, y1), (other, x2 + aside, y2), *placed[2:]]


def _presence(picture: Picture) -> float:
    """Ghosts fade away at a death or a win."""
    if picture.stage is Stage.OVER:
        return 0
    if picture.stage not in (Stage.DYING, Stage.CLEARED):
        return 1
    return min(1, 2 - (STAGE_STEPS[picture.stage] - picture.stage_left) / 14)
