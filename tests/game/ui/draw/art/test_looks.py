import pytest
from PIL import Image, ImageChops, ImageStat

from components import FRUIT_SHAPES, SHAPES, Look
from game.ui.draw import Style, icon, texture
from game.ui.draw.art.looks import image
from tests.game.ui.draw.pixels import changed, count


def test_every_shape_has_a_picture_of_its_own_that_takes_a_colour():
    red, blue = ([image(Look(shape, name), 20, Style()) for shape in SHAPES] for name in ("red", "blue"))
    assert len({picture.tobytes() for picture in red}) == len(SHAPES)
    assert all(changed(one, other) for one, other in zip(red, blue, strict=True))


def test_fruit_left_white_is_ripe():
    for shape in FRUIT_SHAPES:
        assert changed(image(Look(shape), 20, Style()), image(Look(shape, "#ffffff"), 20, Style()))


def test_crusher_tiles_are_opaque_and_join_without_a_seam():
    tile = image(Look("crusher", "violet"), 48, Style())
    assert tile.getchannel("A").getextrema() == (255, 255)
    for turned in (tile, tile.transpose(Image.Transpose.TRANSPOSE)):
        columns = [turned.crop((x, 0, x + 1, 48)).convert("L") for x in range(48)]
        steps = [ImageStat.Stat(ImageChops.difference(columns[x - 1], columns[x])).mean[0] for x in range(48)]
        assert steps[0] <= max(steps[1:])


def test_an_image_file_is_fitted_without_stretching(tmp_path):
    Image.new("RGB", (40, 20), "lime").save(tmp_path / "wide.png")
    picture = image(Look(image="wide.png"), 32, Style(), tmp_path.joinpath)
    assert picture.getbbox() == (0, 8, 32, 24)
    assert count(picture, (0, 255, 0)) == 32 * 16


@pytest.mark.parametrize("name", ["gone.png", "text.png", "cut.png", "."])
def test_an_unusable_image_gives_way_to_the_shape(tmp_path, name):
    (tmp_path / "text.png").write_text("not a picture")
    Image.effect_noise((64, 64), 80).save(tmp_path / "cut.png")
    (tmp_path / "cut.png").write_bytes((tmp_path / "cut.png").read_bytes()[:200])
    assert image(Look("key", "red", name), 20, Style(), tmp_path.joinpath) == image(
        Look("key", "red"), 20, Style()
    )


def test_an_unknown_shape_is_a_circle():
    assert image(Look("teapot"), 20, Style()) == image(Look("circle"), 20, Style())


def test_textures_and_icons_come_at_the_size_asked_for():
    assert texture(Look("star"), 48, Style()).size == (48, 48)
    assert icon(16).size == (16, 16)
