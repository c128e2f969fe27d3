from itertools import combinations, pairwise
from math import dist

import pytest

from components import COLOURS
from game.ui.draw import Style
from game.ui.draw.palette import WHITE, colour, wall_colour

# Machado, Oliveira and Fernandes's matrices for full colour blindness, on linear RGB.
BLINDNESS = {
    "protan": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deutan": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritan": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}


@pytest.mark.parametrize("style", [Style(), Style(colour_blind=True)])
def test_every_name_has_its_own_colour_and_each_round_a_new_one(style):
    assert len({colour(name, style) for name in COLOURS}) == len(COLOURS)
    assert all(one != other for one, other in pairwise(wall_colour(n, style) for n in range(1, 30)))


def test_a_hex_colour_is_taken_as_given_and_nonsense_is_white():
    assert colour("#10a0Ff", Style())[:3] == (16, 160, 255)
    assert {colour(name, Style()) for name in ("", "puce", "#12", "#gggggg", "#123456\n")} == {WHITE}


@pytest.mark.parametrize("kind", BLINDNESS)
def test_players_and_ghosts_stay_apart_for_colour_blind_eyes(kind):
    def seen(name):
        linear = [(part / 255) ** 2.2 for part in colour(name, Style(colour_blind=True))[:3]]
        mixed = (
            sum(weight * part for weight, part in zip(row, linear, strict=True)) for row in BLINDNESS[kind]
        )
        return [255 * min(1, max(0, part)) ** (1 / 2.2) for part in mixed]

    for one, other in combinations(("red", "pink", "cyan", "orange", "yellow", "mint", "white"), 2):
        assert dist(seen(one), seen(other)) > 50, (one, other)
