import os
import pickle
import unicodedata
import zipfile
from pathlib import Path

import pytest
from click.testing import CliRunner

from game.cli import main
from game.errors import LevelError
from game.levels import folders, load_level, load_levels, user_levels
from game.levels.assets import assets_for
from game.levels.check import check
from game.levels.packing import pack_contents, save_order
from game.mods import load_mods
from game.simulation import Simulation

REGISTRY = load_mods()
GRID = "#P.#"
STARRY = "map = '#P.#'\n[legend]\n'.' = { prefab = 'dot', Look = { image = 'art/Star.png' } }\n"


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return path


def laid_out(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def names(path):
    return [level.name for level in load_levels(path, REGISTRY)]


def run(*words, status=0):
    result = CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def test_a_zip_plays_wherever_a_folder_does(home):
    (home / "levels").mkdir()
    pack = zipped(home / "levels" / "caves.zip", {"10.txt": GRID, "2.lay": "%P.%", "README.txt": "Hello"})
    assert (user_levels(), names("caves")) == ([pack], ["2", "10"])
    assert run("check", "caves").splitlines() == [f"{pack / name}: ok" for name in ("2.lay", "10.txt")]
    assert "won" in run("simulate", pack, "--rounds", "2", "--seed", "0")


def test_a_zip_that_a_mac_made(tmp_path):
    name = unicodedata.normalize("NFD", "café").encode()
    files = {"Caves/": "", "Caves/xxxxxx.txt": GRID, "Caves/.DS_Store": "\0", "__MACOSX/Caves/._1.txt": "\0"}
    pack = zipped(tmp_path / "a.zip", files)
    pack.write_bytes(pack.read_bytes().replace(b"xxxxxx", name))  # UTF-8, without the flag that says so
    assert names(pack) == ["café"]


def test_a_zip_that_windows_made(tmp_path):
    files = {"Caves/cafx.TOML": STARRY, "Caves/ART/star.PNG": "star", "Caves/Thumbs.db": "\0"}
    pack = zipped(tmp_path / "a.ZIP", files)
    pack.write_bytes(
        pack.read_bytes().replace(b"cafx", "café".encode("cp437")).replace(b"Caves/", b"Caves\\")
    )
    [level] = load_levels(pack, REGISTRY)
    assert (level.name, level.asset("art/Star.png").read_bytes()) == ("café", b"star")


def test_a_level_uses_an_image_and_a_sound_beside_it_without_a_mod(tmp_path):
    laid_out(tmp_path, {"a.toml": STARRY + "[sounds]\npellet = 'gulp.wav'", "art/star.png": "star"})
    with pytest.raises(LevelError, match=r"there is no file gulp\.wav beside the level"):
        Simulation(tmp_path / "a.toml")
    laid_out(tmp_path, {"gulp.wav": "gulp"})
    level = pickle.loads(pickle.dumps(load_level(tmp_path / "a.toml")))  # as for a worker process
    assets = assets_for(level, REGISTRY.asset)
    assert [assets(name).read_bytes() for name in ("art/Star.png", "pellet")] == [b"star", b"gulp"]
    assert (assets("munch"), assets == assets_for(level, REGISTRY.asset)) == (None, True)
    assert Simulation(level).observe().board.items[0][0].look.image == "art/Star.png"
    assert [problem.message[:27] for problem in check(level, REGISTRY)] == ["gulp.wav is not a WAV file "]


@pytest.mark.parametrize("is_zip", [False, True])
def test_no_name_reaches_a_file_outside(tmp_path, is_zip):
    (secret := tmp_path / "secret.png").write_text("secret")
    pack = (
        zipped(tmp_path / "p.zip", {"a.txt": GRID}) if is_zip else laid_out(tmp_path / "p", {"a.txt": GRID})
    )
    if not is_zip and os.name == "posix":
        (pack / "link.png").symlink_to(secret)
    [level] = load_levels(pack, REGISTRY)
    for name in "../secret.png", "..\\secret.png", str(secret), "link.png", "a\0.png", "", "x" * 5000:
        assert level.asset(name) is None
    assert level.asset("a.txt").read_bytes() == GRID.encode()


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"../a.txt": GRID}, "'../a.txt' lies outside the pack"),
        ({"a.txt": GRID, "big.png": bytes(2**20 + 1)}, "over the limit of 1 MB when it is unzipped"),
        (dict.fromkeys(map(str, range(21)), ""), "over the limit of 20 files"),
        ({"mod.py": "raise SystemExit"}, "this pack holds no level"),
        (
            {"a.txt": GRID, "pack.toml": "levels = ['b.txt']"},
            "there is no level 'b.txt'; did you mean 'a.txt'",
        ),
        ({"a.txt": GRID, "pack.toml": "format = 2"}, "format 2 is from a newer Mazechase"),
    ],
    ids=range(6),
)
def test_a_packs_fault_is_named(tmp_path, monkeypatch, files, message):
    monkeypatch.setattr(folders, "MAX_PACK_BYTES", 2**20)
    monkeypatch.setattr(folders, "MAX_PACK_FILES", 20)
    with pytest.raises(LevelError, match=message):
        load_levels(zipped(tmp_path / "a.zip", files), REGISTRY)


def test_an_order_stored_in_format_1_opens_whole(tmp_path):
    sample = (Path(__file__).parents[2] / "samples" / "pack-1.toml").read_text()
    laid_out(tmp_path, {"pack.toml": sample, "arrival.txt": GRID, "depths.txt": GRID, "extra.txt": GRID})
    assert names(tmp_path) == ["depths", "arrival", "extra"]
    save_order(tmp_path, [tmp_path / "depths.txt", tmp_path / "arrival.txt"], REGISTRY)
    assert (tmp_path / "pack.toml").read_text() == sample


def test_data_beside_levels_is_passed_over_with_a_remark_and_a_level_may_be_called_pack(tmp_path):
    laid_out(tmp_path, {"a.txt": GRID, "pack.toml": f"map = '{GRID}'", "scores.csv": "a,1"})
    assert names(tmp_path) == ["a", "pack"]
    assert "scores.csv: remark: passed over" in run("check", tmp_path)


def test_convert_packs_a_folder_with_just_the_files_that_it_uses(tmp_path):
    files = {"b.toml": STARRY + "[rules]\ntheme = 'night.toml'", "a.txt": GRID, "art/Star.png": "star"}
    files |= {"night.toml": "base = 'kelp'", "LICENSE.txt": "Free", "diary.png": "private"}
    folder = laid_out(tmp_path / "caves", files)
    assert run("convert", folder, tmp_path / "caves.zip").endswith("caves.zip: 2 levels\n")
    assert load_levels(tmp_path / "caves.zip", REGISTRY) == load_levels(folder, REGISTRY)
    with zipfile.ZipFile(tmp_path / "caves.zip") as archive:
        assert set(archive.namelist()) == {*files, "pack.toml"} - {"diary.png"}
    assert "pass --force" in run("convert", folder, tmp_path / "caves.zip", status=1)
    run("check", tmp_path / "caves.zip")
    run("convert", tmp_path / "caves.zip" / "b.toml", laid_out(tmp_path / "out", {"x": ""}) / "b.toml")
    assert (tmp_path / "out" / "art" / "Star.png").read_text() == "star"


def test_two_levels_of_one_name_are_both_packed_but_two_images_are_refused(tmp_path):
    paths = [
        laid_out(tmp_path / name, {"a.toml": STARRY, "art/Star.png": "same"}) / "a.toml" for name in "xy"
    ]
    assert {"a.toml", "a-2.toml"} < pack_contents(paths, REGISTRY).keys()
    laid_out(tmp_path / "y", {"art/Star.png": "another"})
    with pytest.raises(LevelError, match="the pack has another of that name"):
        pack_contents(paths, REGISTRY)
