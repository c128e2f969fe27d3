from pathlib import Path

import pytest
from PIL import Image

from game.errors import GameError
from game.mods import load_mods
from game.themes import ZONES, Sprite, find_theme, read_theme

SAMPLE = Path(__file__).parents[2] / "samples" / "theme-1.toml"


@pytest.fixture
def write(tmp_path):
    folder = tmp_path / "mod"
    folder.mkdir()
    Image.new("RGBA", (30, 10), "red").save(folder / "fish.png")
    Image.new("1", (3000, 1)).save(folder / "huge.png")
    Image.new("1", (1, 1)).save(tmp_path / "outside.png")
    (folder / "tune.wav").write_bytes(b"RIFF")

    def write(text, encoding="utf-8"):
        (folder / "ice.toml").write_text(text, encoding)
        return folder / "ice.toml"

    return write


def test_each_zone_passes_the_checks_and_has_its_own_walls_backdrop_and_music():
    paths = load_mods().themes
    zones = [read_theme(paths[name]) for name in ZONES]
    assert zones == [find_theme(name, paths) for name in ZONES]
    for part in zip(
        *((t.walls.texture, t.walls.colours, t.water.scenery, t.music) for t in zones), strict=True
    ):
        assert len(set(part)) == len(ZONES)


def test_the_sample_takes_what_it_leaves_out_from_its_base():
    theme, wreck = read_theme(SAMPLE), find_theme("wreck")
    assert (theme.name, theme.music, theme.light.dark, theme.light.reach) == ("Ice shelf", "trench", True, 6)
    assert (theme.water.top, theme.water.bottom) == ("#7fc8e8", wreck.water.bottom)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_encoding_line_ends_and_letter_case_do_not_matter(write, encoding):
    text = SAMPLE.read_text().replace("[water]", "[Water]").replace('"cracks"', '"Cracks"')
    assert read_theme(write(text.replace("\n", "\r\n"), encoding)) == read_theme(SAMPLE)


def test_files_are_found_beside_the_theme(write):
    path = write(
        'music = "tune.wav"\n[sprites]\nplayer = { image = "fish.png", frames = 3 }\ndot = "fish.png"'
    )
    theme = read_theme(path)
    assert theme.sprites == {"player": Sprite("fish.png", 3), "dot": Sprite("fish.png")}
    assert theme.files[theme.music].read_bytes() == b"RIFF"
    beside_a_level = {f"art/{file.name}": file for file in path.parent.iterdir()}
    assert find_theme("art/ice.toml", assets=beside_a_level.get) == theme


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("format = 2", "says format = 2"),
        ("[water", "end of document"),
        ("[walls]\ncolors = []", "did you mean 'colours'"),
        ('[water]\ntop = "blue"', "water.top: expected a colour such as"),
        ("[light]\nreach = 99", "light.reach: expected a whole number <= 16"),
        ("walls = 3", "walls: expected a table"),
        ('base = "kelpp"', "did you mean 'kelp'"),
        ('music = "gone.wav"', "music: there is no file 'gone.wav'"),
        ('music = "fish.png"', "not a .wav file"),
        ('sprites.player = "../outside.png"', "there is no file"),
        ('sprites.player = "tune.wav"', "tune.wav is damaged"),
        ('walls.texture = "huge.png"', "more than 2048 pixels"),
        ('sprites.playr = "fish.png"', "did you mean 'player'"),
        ('sprites.player = { image = "fish.png", frames = 4 }', "do not divide into 4x1"),
        ("sprites.player = { frames = 4 }", "image is missing"),
        ("a" + ".a" * 5000 + " = 1", "line 1 is longer"),
        ("#\n" * 20_000, "at most 32,000 bytes"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_is_named_with_its_file(write, text, message):
    with pytest.raises(GameError, match=message) as caught:
        read_theme(write(text))
    assert "ice.toml" in str(caught.value)


def test_an_unknown_or_broken_theme_gives_way_to_the_reef(write):
    assert find_theme("mod:ice", {"mod:ice": SAMPLE}).name == "Ice shelf"
    broken = {"mod:ice": write("[water")}
    assert find_theme("") == find_theme("gone") == find_theme("mod:ice", broken) == find_theme("reef")
