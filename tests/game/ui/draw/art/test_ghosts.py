from itertools import combinations

import pytest
from PIL import ImageChops, ImageStat

from components import DIRECTIONS, GHOST_SHAPES, LEFT, RIGHT, Look
from game.ui.draw import Style
from game.ui.draw.art import ghosts
from game.ui.draw.art.ghosts import State
from game.ui.draw.art.looks import image
from game.ui.draw.palette import colour

RED, CREAM = colour("red", Style()), colour("cream", Style())
AWAKE = [shape for shape in GHOST_SHAPES if shape not in ("sleeper", "mimic-hidden")]


def silhouette(picture):
    return picture.getchannel("A").point(lambda alpha: 255 * (alpha > 128))


def area(mask):
    return mask.histogram()[255]


def brightness(picture):
    return ImageStat.Stat(picture.convert("L"), silhouette(picture))


def test_ghosts_differ_in_outline_and_not_only_in_colour():
    outlines = {shape: silhouette(ghosts.picture(32, shape, RED)) for shape in GHOST_SHAPES}
    for one, other in combinations(outlines, 2):
        assert area(ImageChops.difference(outlines[one], outlines[other])) > 80, (one, other)


@pytest.mark.parametrize("shape", AWAKE)
def test_each_state_and_heading_has_its_own_picture(shape):
    assert len({ghosts.picture(24, shape, RED, state=state).tobytes() for state in State}) == len(State)
    for state in (State.NORMAL, State.EATEN, State.DARK):
        assert len({ghosts.picture(24, shape, RED, way, 0, state).tobytes() for way in DIRECTIONS}) == 4


@pytest.mark.parametrize("shape", GHOST_SHAPES)
def test_a_body_moves(shape):
    frames = {ghosts.picture(32, shape, RED, wobble=wobble).tobytes() for wobble in range(ghosts.WOBBLES)}
    assert len(frames) >= 3


@pytest.mark.parametrize("shape", GHOST_SHAPES)
def test_an_edible_ghost_is_pale_with_dark_parts_whatever_its_colour(shape):
    edible = ghosts.picture(32, shape, RED, state=State.EDIBLE)
    assert edible == ghosts.picture(32, shape, CREAM, state=State.EDIBLE)
    darkest, lightest = brightness(edible).extrema[0]
    assert darkest < 30
    assert lightest > 240


@pytest.mark.parametrize("shape", AWAKE)
def test_only_the_eyes_show_in_the_dark(shape):
    lit, dark = (silhouette(ghosts.picture(32, shape, RED, state=s)) for s in (State.NORMAL, State.DARK))
    assert 30 < area(dark) < area(lit) / 3


def test_a_shark_turns_its_body_and_a_crab_only_its_eyes():
    def body_layer(shape, heading):
        return ghosts.layers(shape, RED, heading, 0, State.NORMAL)[0]

    assert body_layer("shark", LEFT) != body_layer("shark", RIGHT)
    assert body_layer("crab", LEFT) == body_layer("crab", RIGHT)


def test_a_sleeper_is_asleep_without_being_told():
    assert ghosts.picture(24, "sleeper", RED) == ghosts.picture(24, "sleeper", RED, state=State.ASLEEP)


def test_a_hidden_mimic_passes_for_a_pellet_even_in_the_dark_until_it_is_edible():
    hidden = ghosts.picture(77, "mimic-hidden", CREAM)
    pellet = image(Look("pellet", "cream"), 65, Style())
    difference = ImageChops.difference(hidden.crop((6, 6, 71, 71)).convert("RGBa"), pellet.convert("RGBa"))
    assert max(ImageStat.Stat(difference).mean) < 8
    assert ghosts.picture(77, "mimic-hidden", CREAM, state=State.DARK) == hidden
    edible = (ghosts.picture(24, shape, CREAM, state=State.EDIBLE) for shape in ("mimic", "mimic-hidden"))
    assert next(edible) == next(edible)


def test_any_picture_can_be_made_edible():
    star = image(Look("star", "red"), 32, Style())
    edible, warned = ghosts.frightened(star, False), ghosts.frightened(star, True)
    assert brightness(edible).mean > brightness(warned).mean
    assert area(ImageChops.subtract(silhouette(star), silhouette(edible))) == 0


@pytest.mark.parametrize("shape", AWAKE)
def test_a_white_ghost_is_clearly_dimmer_than_an_edible_one(shape):
    white = colour("white", Style())
    usual, edible = (ghosts.picture(48, shape, white, state=s) for s in (State.NORMAL, State.EDIBLE))

    def bright_area(picture):
        return sum(picture.convert("L").histogram(silhouette(picture))[205:])

    assert bright_area(edible) > 1.5 * bright_area(usual)
