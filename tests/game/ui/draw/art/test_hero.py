import pytest

from components import DIRECTIONS, RIGHT
from components.looks import LAMPS, PLAYER_SHAPES
from game.ui.draw import Style
from game.ui.draw.art import hero, lamps
from game.ui.draw.palette import colour
from tests.game.ui.draw.pixels import changed

YELLOW = colour("yellow", Style())


@pytest.mark.parametrize("shape", hero.SHAPES)
def test_a_fish_turns_and_chews(shape):
    frames = [(way, gape) for way in DIRECTIONS for gape in range(hero.GAPES)]
    assert len({hero.hero(24, YELLOW, *frame, shape=shape).tobytes() for frame in frames}) == len(frames)


@pytest.mark.parametrize("shape", PLAYER_SHAPES)
def test_a_powered_fish_has_another_outline(shape):
    usual, powered = (hero.hero(32, YELLOW, RIGHT, 2, powered=on, shape=shape) for on in (False, True))
    alphas = zip(usual.getchannel("A").tobytes(), powered.getchannel("A").tobytes(), strict=True)
    assert sum(abs(a - b) > 128 for a, b in alphas) > 40


def test_each_lamp_has_its_own_colour_and_shape():
    assert len({lamps.COLOURS[lamp] for lamp in LAMPS}) == len(LAMPS)
    assert len({lamps.picture(24, lamp).getchannel("A").tobytes() for lamp in LAMPS}) == len(LAMPS)
    usual, *others = (hero.hero(32, YELLOW, RIGHT, 2, lamp=lamp) for lamp in LAMPS)
    assert all(changed(usual, other) for other in others)


@pytest.mark.parametrize("heading", DIRECTIONS)
def test_the_lamps_offset_points_at_the_lamp_which_goes_out_when_dazed(heading):
    pixel = tuple(round(32 + 64 * share) for share in hero.lamp_offset(heading))
    lit, out = (hero.hero(64, YELLOW, heading, 2, dazed).getpixel(pixel) for dazed in (False, True))
    assert min(lit) > 230
    assert max(out[:3]) < 130
