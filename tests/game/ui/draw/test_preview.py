import pytest

from game.ui.draw import Style, thumbnail
from tests.game.ui.draw.pictures import lattice, picture, with_tile
from tests.game.ui.draw.pixels import changed


@pytest.mark.parametrize("side", [9, 45, 101])
def test_a_thumbnail_has_the_size_asked_for_and_shows_the_maze_unstretched(side):
    image = thumbnail(lattice(side), 200, 120, Style())
    assert image.size == (200, 120)
    assert image.getbbox() == (40, 0, 160, 120)
    assert changed(image, thumbnail(with_tile(lattice(side), 6, 6, "#"), 200, 120, Style()))


def test_a_sliver_of_a_board_still_shows():
    assert thumbnail(picture("#" * 512), 100, 100, Style()).getbbox() == (0, 49, 100, 50)
