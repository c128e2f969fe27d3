import random
from dataclasses import replace

import arcade
import pytest

from components import EATEN, GHOST_SHAPES, HOUSED, Look
from game.ui.draw import BoardView, Style, palette
from game.ui.draw.art.ghosts import EDIBLE_COLOUR
from game.ui.draw.tile_rows import TileRows
from tests.game.ui.draw.pictures import ghost, lattice, picture, player, with_tile
from tests.game.ui.draw.pixels import brightness, changed, count, crop

CREAM, RED, YELLOW = (palette.colour(name, Style()) for name in ("cream", "red", "yellow"))


def showing(shown, density=1, camera=None):
    view = BoardView(Style(), density=density)
    view.show(shown)
    if camera:
        view.look_at(*camera)
    return view


@pytest.mark.parametrize("density", [1, 1.5, 2])
@pytest.mark.parametrize("camera", [None, ((3.3, 1.2), 31)])
def test_a_click_lands_on_the_tile_that_is_drawn_there_after_any_resize(shoot, density, camera):
    view = showing(picture("_____ ___._ _____"), density, camera)
    for rect in (arcade.LBWH(0, 0, 200, 150), arcade.LBWH(41, 17, 133, 120)):
        image = shoot(view, (400, 300), rect=rect)
        place = view.rect_of((3, 1))
        assert count(crop(image, place, density), CREAM) == count(image, CREAM) > 0
        corners = (place.left + 0.3, place.bottom + 0.3), (place.right - 1, place.top - 1)
        assert [view.tile_at(*corner) for corner in corners] == [(3, 1), (3, 1)]
        assert view.tile_at(place.left - 1, place.top + 0.3) == (2, 0)
        assert view.tile_at(rect.right + 1, place.y) is None


def test_nothing_is_drawn_outside_the_rect(shoot):
    image = shoot(showing(lattice(31), camera=((5, 5), 30)), rect=arcade.LBWH(100, 50, 120, 90))
    image.paste(palette.BACKGROUND[:3], (100, 160, 220, 250))
    assert count(image, palette.BACKGROUND, 0) == 400 * 300


@pytest.mark.parametrize(("side", "camera"), [(15, None), (61, ((8, 8), 16)), (101, None), (331, None)])
def test_after_any_edits_the_board_looks_as_it_would_if_drawn_afresh(shoot, side, camera):
    chance, shown = random.Random(side), lattice(side)
    view = showing(shown, camera=camera)
    first = shoot(view)
    for n in range(24):
        shown = with_tile(shown, chance.randrange(15), chance.randrange(15), chance.choice("##_.o-?"))
        view.show(shown)
        if camera:
            view.look_at((8, 50) if n % 3 == 1 else camera[0], camera[1])
        last = shoot(view)
    assert changed(first, last)
    assert not changed(last, shoot(showing(shown, camera=camera)))


def test_only_rows_in_view_are_built_and_an_edit_rebuilds_only_its_neighbours(shoot, monkeypatch):
    built, lay = [], TileRows._lay_items
    monkeypatch.setattr(TileRows, "_lay_items", lambda *given: built.append(given[-1]) or lay(*given))
    shown = lattice(255)
    view = showing(shown, camera=((100, 100), 20))
    shoot(view)
    assert 15 <= len(built) <= 19
    for x, glyph, rows in ((100, "_", [100]), (102, "#", [99, 100, 101])):
        built.clear()
        view.show(shown := with_tile(shown, x, 100, glyph))
        shoot(view)
        assert built == rows


@pytest.mark.parametrize("glyph", "#-?.oC")
@pytest.mark.parametrize("width", [3, 40])
def test_every_kind_of_tile_shows_also_in_a_crowd(shoot, glyph, width):
    view = showing(picture(f"{'_' * width} {glyph * width} {'_' * width}"), camera=((1, 1), 30))
    image = shoot(view)
    assert brightness(crop(image, view.rect_of((1, 1)))) > brightness(crop(image, view.rect_of((1, -2)))) + 5


def test_a_figure_in_a_tunnel_shows_at_both_edges(shoot):
    view = showing(picture(figures=(player(-0.5, 3),)))
    image = shoot(view)
    assert all(count(crop(image, view.rect_of((x, 3))), YELLOW) for x in (0, 10))


@pytest.mark.parametrize(
    "look", [Look(shape, "red") for shape in (*GHOST_SHAPES[:2], "star", "player", "teapot")]
)
def test_a_ghost_of_any_shape_shows_that_it_is_edible_about_to_recover_or_eaten(shoot, look):
    states = [({}, 0), ({"edible": True}, 400), ({"edible": True}, 120), ({"mode": EATEN}, 0)]
    images = [
        shoot(showing(picture("___ ___ ___", figures=(ghost(1, 1, look=look, **state),), flee_left=left)))
        for state, left in states
    ]
    assert len({image.tobytes() for image in images}) == 4
    assert count(images[0], RED) > 100
    assert count(images[1], RED) == 0
    assert count(images[1], EDIBLE_COLOUR) > 100


def test_a_dazed_ghost_is_fainter_than_one_that_can_catch(shoot):
    usual, dazed = (
        shoot(showing(picture("___ ___ ___", figures=(ghost(1, 1, safe=safe),)))) for safe in (False, True)
    )
    assert count(usual, RED) > 100
    assert count(dazed, RED) == 0
    assert changed(dazed, shoot(showing(picture("___ ___ ___"))))


def test_a_safe_player_has_a_halo_and_a_housed_ghost_bobs(shoot):
    def drawn(figure):
        return shoot(showing(picture(figures=(figure,), step=7)))

    assert changed(drawn(player(5, 3)), drawn(player(5, 3, safe=True)))
    assert changed(drawn(ghost(5, 5)), drawn(ghost(5, 5, mode=HOUSED)))


def test_a_sheet_that_a_mod_keeps_filling_with_new_colours_is_emptied(shoot, monkeypatch):
    monkeypatch.setattr("game.ui.draw.painter._ATLAS_LIMIT", 600)
    view = showing(picture("_"), camera=((0, 0), 100))
    for n in range(20):
        crowd = tuple(ghost(0, 0, look=Look("dot", f"#ff{k:02x}{n:02x}")) for k in range(8))
        view.show(replace(view.picture, figures=crowd))
        assert count(shoot(view, (60, 60)), (255, 0, n), 0) > 100
    assert view._painter.atlas.height <= 1024


def test_what_is_on_the_atlas_stays_when_it_grows(shoot):
    view = showing(shown := picture(), camera=((5, 3), 30))
    before, height = shoot(view), view._painter.atlas.height
    view.show(replace(shown, figures=(ghost(5, 3, look=Look("chaser", "red", size=900)),)))
    shoot(view)
    view.show(shown)
    assert not changed(before, shoot(view))
    assert view._painter.atlas.height > height
