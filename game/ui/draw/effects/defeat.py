"""A beaten boss, which is no longer in the picture, turns belly up and shrinks away."""

from math import pi

from game.ui.draw.effects.moments import DEFEAT_STEPS, Moment
from game.ui.draw.figures import tiles_of
from game.ui.draw.frame import Frame
from game.ui.draw.palette import WHITE, faded


def paint_defeat(frame: Frame, moment: Moment) -> None:
    done = (frame.clock + 1 - moment.born) / DEFEAT_STEPS
    if not (boss := moment.figure) or not 0 <= done < 1:
        return
    left, top = frame.picture.board.origin
    x, y = frame.at(moment.x - left, moment.y - top)
    if frame.calm:
        tint, scale, angle = faded(WHITE, 1 - done), 1.0, 0.0
    else:
        tint, scale, angle = WHITE, (1 + 0.5 * done) * (1 - done**8), pi * (1 - (1 - done) ** 4)
    pixels = frame.pixels(tiles_of(boss.look, frame.tile))
    frame.painter.place(frame.sprites.parts(boss.look, pixels, boss.heading, 0), x, y, tint, scale, angle)
