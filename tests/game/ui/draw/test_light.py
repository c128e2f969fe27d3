from dataclasses import replace

import pytest
from PIL import Image

from components import DOWN, LEFT, RIGHT, TILE, Look
from game.picture import Effect
from game.themes import ZONES
from game.ui.draw import Style, palette
from game.ui.draw.art.ghosts import EDIBLE_COLOUR
from tests.game.ui.draw.pictures import ghost, picture, player, showing
from tests.game.ui.draw.pixels import brightness, changed, count, crop

RED = palette.colour("red", Style())
HALL = "############### #____#________# #____#________# #_____________# ###############"
SIZE = 480, 200


def tile(shoot, shown, place, **settings):
    view = showing(shown, hud_visible=False, **settings)
    return crop(shoot(view, SIZE), view.board.rect_of(place))


@pytest.mark.parametrize("lamp", [0, 6 * TILE])
def test_a_wall_casts_a_shadow_from_the_lamp(shoot, lamp):
    shown = picture(HALL, figures=(player(4, 1, lamp=lamp),), theme="vents")
    in_the_open, behind_the_wall = (brightness(tile(shoot, shown, place)) for place in ((2, 1), (6, 1)))
    assert in_the_open > behind_the_wall + 15


def test_in_the_dark_a_ghost_shows_only_its_eyes_until_the_lamp_or_the_sonar_finds_it(shoot):
    def red(x, **more):
        shown = picture(HALL, figures=(player(4, 1, lamp=6 * TILE), ghost(x, 1)), **more)
        view = showing(shown, replace(shown, step=15, effects=()), hud_visible=False)
        return count(crop(shoot(view, SIZE), view.board.rect_of((x, 1)).resize(50, 50)), RED, 70)

    lit, behind_the_wall, far = red(2), red(8), red(12)
    assert 0 < behind_the_wall < lit / 3 and 0 < far < lit / 3
    assert red(12, effects=(Effect("sonar", (4, 1), 60),)) > lit / 2


def test_in_the_dark_far_walls_and_dots_are_not_seen_but_the_xray_shows_them(shoot):
    def far_end(grid, xray):
        view = showing(picture(grid, figures=(player(1, 1, lamp=3 * TILE),)), hud_visible=False)
        view.xray([] if xray else None)
        return crop(shoot(view, (700, 200)), view.board.rect_of((12, 1)))

    grids = [f"{'_' * 15} {'_' * 12}{glyph}__ {'_' * 15}" for glyph in "_#.C"]
    assert len({far_end(grid, False).tobytes() for grid in grids}) == 1
    assert len({far_end(grid, True).tobytes() for grid in grids}) == 4


@pytest.mark.parametrize("style", [Style(), Style(colour_blind=True)])
def test_in_every_zone_walls_stand_out_from_the_floor_and_edible_ghosts_from_both(shoot, style):
    seen = set()
    for zone in ZONES:
        view = showing(picture(HALL, figures=(ghost(9, 2, edible=True),), theme=zone), style=style)
        image = shoot(view, SIZE)
        wall, floor, edible = (crop(image, view.board.rect_of(place)) for place in ((5, 1), (2, 2), (9, 2)))
        assert brightness(edible) > 1.5 * brightness(wall) > 2.5 * brightness(floor), zone
        assert count(wall, EDIBLE_COLOUR) == 0 < count(edible, EDIBLE_COLOUR), zone
        seen |= {wall.tobytes(), image.getpixel((1, 1))}
    assert len(seen) == 2 * len(ZONES)


@pytest.fixture
def themes(tmp_path):
    sheet = Image.new("RGBA", (16, 8))
    for n, colour in enumerate(("#ff00ff", "#00ff00")):
        sheet.paste(colour, (8 * n + 4, 0, 8 * n + 8, 8))  # only the front half
    sheet.save(tmp_path / "seal.png")
    Image.new("RGB", (4, 4), "#ff0000").save(tmp_path / "red.png")
    (tmp_path / "ice.toml").write_text(
        '[water]\nscenery = "red.png"\nrays = 0\n[sprites]\ndot = "red.png"\n'
        'player = { image = "seal.png", frames = 2, fps = 6, turn = "rotate" }'
    )
    return {"polar:ice": tmp_path / "ice.toml"}


def test_a_mods_sprite_turns_and_animates(shoot, themes):
    def front(heading, step):
        shown = picture("___ ___ ___", figures=(player(1, 1, heading),), step=step, theme="polar:ice")
        view = showing(shown, hud_visible=False, themes=themes)
        image, middle = shoot(view), view.board.rect_of((1, 1))
        right, down = heading.step
        return image.getpixel((round(middle.x + 10 * right), round(image.height - middle.y + 10 * down)))

    assert {front(heading, 0) for heading in (LEFT, RIGHT, DOWN)} == {(255, 0, 255)}
    assert front(LEFT, 10) == (0, 255, 0)


def test_a_mods_dots_and_scenery_are_drawn(shoot, themes):
    view = showing(picture("___ _._ ___", theme="polar:ice"), themes=themes)
    image = shoot(view)
    assert count(crop(image, view.board.rect_of((1, 1))), (255, 0, 0), 80) > 100
    assert image.getpixel((10, 150))[0] > 150


def test_a_boss_is_larger_and_a_chosen_look_replaces_the_plain_fish(shoot):
    def drawn(figure, style=None):
        return shoot(showing(picture(HALL, figures=(figure,)), hud_visible=False, style=style), SIZE)

    usual, boss = (
        count(drawn(ghost(9, 2, look=Look("chaser", "red", size=size))), RED) for size in (100, 300)
    )
    assert 7 < boss / usual < 12
    assert changed(drawn(player(9, 2)), drawn(player(9, 2), Style(look="player-bone")))
