"""Words on the maze: pop-ups, the chain, who caught you, and who is who. None covers a player."""

from collections.abc import Iterator
from functools import partial
from math import dist
from string import ascii_uppercase, digits
from typing import Final

from arcade.types import Color

from components import STAGE_STEPS, Stage
from game.picture import Figure
from game.ui.draw import palette
from game.ui.draw.art import marks
from game.ui.draw.effects.moments import Moment
from game.ui.draw.effects.sparks import chain_colour
from game.ui.draw.figures import knockback
from game.ui.draw.frame import Frame
from game.ui.draw.painter import Bounds
from game.ui.draw.palette import faded
from game.ui.draw.text.lettering import CENTRE
from game.ui.draw.text.typeset import width_of

LABEL_STEPS: Final = 64
_CHAIN_TILES: Final = 2.5
"""The size that a chain's label approaches."""
_GROWN: Final = 0.86
_PALE: Final = 0.3
"""The share of white in a label, so that it shows on a wall of its own colour."""
_NUMBER_ROOM: Final = 1.1
"""Tiles between a seat's number and the middle of anything else."""


def name_of(figure: Figure) -> str:
    """What a ghost is called."""
    name = figure.name or ("ghost" if figure.look.image else figure.look.shape.partition("-")[0])
    return name.rpartition(":")[2].replace("_", " ")[:40].capitalize()


def prepare_labels(frame: Frame) -> Iterator[object]:
    yield from frame.lettering.prepare(digits + "+", _size(frame), "outlined")
    yield from frame.lettering.prepare(digits + "\u00d7", _CHAIN_TILES * frame.tile, "outlined")
    yield from frame.lettering.prepare(ascii_uppercase + " !:-", _size(frame), "outlined")
    yield from frame.lettering.prepare("1234", _seat_size(frame), "bold")
    yield frame.painter.patch(marks.disc, round(_seat_size(frame) * 1.25))


def _size(frame: Frame) -> float:
    return max(14, 1.05 * frame.tile)


def _seat_size(frame: Frame) -> float:
    return max(11, 0.62 * frame.tile)


def _drifted(moment: Moment, x: float, y: float, age: float) -> tuple[float, float]:
    right, down = moment.side
    return x + right, y + down + (0.5 if down > 0 else -0.5) * (1 - (1 - age) ** 3)


def paint_seats(frame: Frame, steered: dict[int, Figure], own_seat: int | None) -> None:
    """A small number stays by each, where it hides no other, and a larger one under it before play."""
    painter, stage = frame.painter, frame.picture.stage
    places = {seat: place for seat, figure in steered.items() if (place := frame.place_of(figure.id))}
    labels, taken, size = stage is Stage.READY and Labels(frame), list(places.values()), _seat_size(frame)
    disc = painter.patch(marks.disc, round(size * 1.25))
    for seat, (column, row) in () if stage is Stage.OVER else places.items():
        colour = palette.colour(steered[seat].look.colour, frame.style)
        if labels:
            labels.seat("YOU" if seat == own_seat else f"P{seat + 1}", colour, column, row)
            continue
        for spot in (column, row - 1.25), (column, row + 1.25):
            x, y = frame.at(*spot)
            if y > frame.view.top + size / 2 and min(map(partial(dist, spot), taken)) > _NUMBER_ROOM:
                taken.append(spot)
                painter.stamp(disc, x, y, palette.BACKGROUND, 1.2)
                painter.stamp(disc, x, y, colour)
                frame.lettering.write(
                    str(seat + 1), x + 0.5, y + 0.36 * size, size, palette.INK, "bold", CENTRE
                )
                break


class Labels:
    """For one frame. Each label keeps clear of the players, and of the labels before it if it can."""

    def __init__(self, frame: Frame, numbered: bool = False) -> None:
        """Players who are `numbered` need room for that too."""
        self._frame = frame
        self._players = [
            Bounds(*frame.at(x, y), 0, 0).grown((1.7 if numbered else 1.3) * frame.tile)
            for figure, x, y in frame.placed
            if figure.kind == "player"
        ]
        self._taken: list[Bounds] = []

    def popup(self, moment: Moment, x: float, y: float, age: float) -> None:
        """One from before a death makes way for it."""
        picture = self._frame.picture
        if (
            picture.stage is Stage.DYING
            and picture.step - moment.born > STAGE_STEPS[Stage.DYING] - picture.stage_left + 1
        ):
            return
        x, y = _drifted(moment, x, y, age)
        colour = palette.mix(palette.colour(moment.colour, self._frame.style), palette.WHITE, _PALE)
        self._write(moment.text[:60], x, y, _size(self._frame), faded(colour, min(1, 4 - 4 * age)))

    def chain(self, moment: Moment, x: float, y: float, age: float) -> None:
        """One label, which is larger for each ghost."""
        frame, text = self._frame, moment.text or f"\u00d7{moment.amount}"
        zoom = 1 - 0.5 * _GROWN ** max(0, moment.amount - 1)
        zoom *= 1 if frame.calm else 1 + 0.45 * max(0, 1 - 7 * age) ** 2
        colour = palette.mix(chain_colour(moment.amount, frame.style), palette.WHITE, _PALE)
        x, y = _drifted(moment, x, y, age)
        self._write(text[:12], x, y, _CHAIN_TILES * frame.tile, faded(colour, min(1, 4 - 4 * age)), zoom)

    def culprit(self, figure: Figure, x: float, y: float) -> None:
        frame = self._frame
        self._players.append(Bounds(*frame.at(x, y), 0, 0).grown((1.4 + figure.look.size / 100) * frame.tile))
        for victim, column, row in frame.placed[:4]:
            if victim.caught:
                right, down = knockback(victim, figure)
                self._players.append(
                    Bounds(*frame.at(column + right, row + down), 0, 0).grown(1.3 * frame.tile)
                )
        name = name_of(figure) if figure.seat is None else f"P{figure.seat + 1}"
        colour = palette.mix(palette.colour(figure.look.colour, frame.style), palette.WHITE, 0.3)
        self._write(f"Caught by {name}", x, y + 0.1, _size(frame), colour, plate=True)

    def seat(self, name: str, colour: Color, x: float, y: float) -> None:
        self._write(name, x, y + 1.7, _size(self._frame), colour)

    def _write(
        self, text: str, x: float, y: float, size: float, colour: Color, zoom: float = 1, plate: bool = False
    ) -> None:
        """Centred on that tile, or as near it as is free."""
        frame, view = self._frame, self._frame.view
        width, height = min(width_of(text, size, "outlined") * zoom, view.width), 0.9 * size * zoom
        x, y = frame.at(x, y)
        left = min(max(x - width / 2, view.left), view.right - width)
        wanted = Bounds(left, min(max(y - height / 2, view.top), view.bottom - height), width, height)
        box, others = wanted, self._players + self._taken
        if any(map(wanted.overlaps, others)):
            tops = [top for other in others for top in (other.top - height - 1, other.bottom + 1)]
            tops = sorted(
                (top for top in tops if view.top <= top <= view.bottom - height),
                key=lambda top: abs(top - wanted.top),
            )
            moved = (wanted._replace(top=top) for top in tops)
            box = next((each for each in moved if not any(map(each.overlaps, others))), wanted)
            if any(map(box.overlaps, self._players)):
                colour = faded(colour, 0.25 * colour[3] / 255)
        self._taken.append(box)
        if plate:
            band = Bounds(box.left - 2 * height, box.top - 0.3 * height, width + 4 * height, 1.6 * height)
            frame.painter.band(band, faded(palette.BLACK, 0.8))
        baseline = box.top + 0.9 * height
        frame.lettering.write(
            text, left + width / 2, baseline, size, colour, "outlined", CENTRE, view.width, zoom
        )
