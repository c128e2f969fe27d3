import re
from pathlib import Path

import pytest

from components import Ghost, Look
from game.errors import LevelError
from game.levels import Entry, load_level, load_levels, parse_grid, parse_toml, user_levels
from game.levels.legend import resolve
from game.levels.loading import parse_bytes
from game.mods import load_mods
from game.simulation import Simulation
from game.testing import World
from resources import Rules

GRID = "#####\n#P.G#\n#o  #\n#####\n"
TOML = f"format = 1\nname = 'Test'\nmap = '''\n{GRID}'''\n"
SAVED_AS = {
    "windows": lambda text: text.replace("\n", "\r\n"),
    "old mac": lambda text: text.replace("\n", "\r"),
    "byte-order mark": lambda text: "\ufeff" + text,
    "trailing spaces": lambda text: text.replace("\n", " \t \n"),
    "blank lines around": lambda text: "\n  \n" + text.replace("'''\n", "'''\n\n") + "\n \n",
    "no last line end": str.rstrip,
}


def refusal(text, suffix=".toml"):
    with pytest.raises(LevelError) as raised:
        resolve(parse_bytes(text if isinstance(text, bytes) else text.encode(), suffix, "it"), load_mods())
    return str(raised.value)


@pytest.mark.parametrize("saved", SAVED_AS)
@pytest.mark.parametrize(("text", "suffix"), [(GRID, ".txt"), (TOML, ".TOML")], ids=["grid", "toml"])
def test_how_a_file_was_saved_changes_nothing(text, suffix, saved):
    level = parse_bytes(SAVED_AS[saved](text).encode(), suffix, "it")
    assert level.rows == ("#####", "#P.G#", "#o  #", "#####")


def test_a_typed_file_plays_with_its_own_walls(tmp_path):
    (tmp_path / "mine.txt").write_text(GRID)
    picture = Simulation(tmp_path / "mine.txt").observe()
    assert picture.board.terrain == ("#####", "#   #", "#   #", "#####")
    assert (picture.dots_total, [figure.tile for figure in picture.figures]) == (2, [(1, 1), (3, 1)])


@pytest.mark.parametrize("quotes", ["'", '"', "'''", '"""'])
def test_long_rows_and_comments_are_not_long_keys(quotes):
    row = "P" + "o." * 200
    assert parse_toml(f"# it's {row}\nmap = {quotes}{row}{quotes} # {row}").rows == (row,)


def test_short_rows_are_padded_and_an_underscore_is_floor():
    assert parse_grid("  #_\nP.\n\n#").rows == ("  # ", "P.  ", "    ", "#   ")


def test_a_letter_that_nothing_defines_is_tried_in_its_other_case():
    World("#pOcg#").assert_board("#PoCG#")
    World("#Pg#", legend={"g": "cherry"}).assert_board("#Pg#")


def test_keys_and_names_may_be_typed_in_any_case():
    level = parse_toml(
        'Map = "#P.X#"\n[Legend]\nX = { Prefab = "Ghost", ghost = { Finder = "Dead-End" } }\n'
        "[RULES]\nGhost-Speed = [50, 60.5]\nflee_seconds = inf"
    )
    assert level.rules == Rules(ghost_speed=(50, 60.5), flee_seconds=float("inf"))
    assert Simulation(level).res.ghosts[0][1].finder == "dead-end"


def test_the_legend_overrides_defaults_and_sets_fields():
    legend = {
        "G": {
            "prefab": "ghost",
            "on": "dot",
            "Ghost": {"personality": "drifter"},
            "Look": {"colour": "lime"},
        },
        "X": "wall",
    }
    world = World("XPGX", legend=legend)
    assert (world.res.maze.rows, world.res.dots_left) == (("#  #",), 1)
    assert world.get(world.ghost, Ghost).personality == "drifter"
    assert world.get(world.ghost, Look) == Look("drifter", "lime")


@pytest.mark.parametrize("marker", "PGoCF-?")
@pytest.mark.parametrize("x", [0, 2, 4])
@pytest.mark.parametrize("y", [0, 2, 4])
def test_any_marker_on_any_edge_or_corner_loads_and_plays(marker, x, y):
    rows = [list(row) for row in (".....", ".P#G.", ".....", ".###.", ".....")]
    rows[y][x] = marker
    simulation = Simulation(parse_grid("\n".join(map("".join, rows))), seed=0)
    for _ in range(150):
        simulation.step()
    assert simulation.res.tick > 0


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TOML.replace("P.G", "P.X"), "line 5, column 4: unknown glyph: 'X'"),
        (TOML.replace("P.G", "P\tG"), "line 5, column 3: unknown glyph: a tab"),
        (TOML.replace("#\n#o", "#\n\n#o"), "line 6, column 1: a blank line cuts through the outer wall"),
        (TOML.replace("name", "nmae"), "line 2: unknown key 'nmae'; did you mean 'name'?"),
        (TOML + "[rules]\nlifes = 2", "line 10: unknown key 'lifes'; did you mean 'lives'?"),
        (TOML + "[rules]\nlives = 0", "lives cannot be 0: expected a whole number of at least 1"),
        (TOML + "[rules]\nlives = '3'", "lives cannot be '3': expected a whole number"),
        (TOML + "[rules]\nextra_life = 1_000_000_001", "the limit is 1,000,000,000"),
        (TOML + "[rules]\nwrap = 1", "wrap cannot be 1: expected true or false"),
        (TOML + "[rules]\nghost_speed = []", "ghost_speed cannot be []"),
        (TOML + "[rules]\nflee_seconds = nan", "flee_seconds cannot be nan"),
        (TOML + "[rules]\nlives = 1\nLives = 2", "'lives' is given twice"),
        (TOML + "[rules]\nfinder = 'a-star'", "line 10: unknown finder 'a-star'; did you mean 'astar'?"),
        (TOML + "[rules]\nfinder = 'exhaustive'", "for `route` only"),
        (TOML + "[rules]\npersonality = 'chasser'", "did you mean 'chaser'?"),
        (TOML + "[legend]\nX = { prefab = 'gost' }", "line 10: the legend's 'X': unknown prefab 'gost'; did"),
        (TOML + "[legend]\nX = { prefab = 'snares:snare' }", "needs the mod 'snares'"),
        (TOML + "[legend]\nX = { prefab = 'dot', Colectible = {} }", "did you mean 'Collectible'?"),
        (TOML + "[legend]\nX = { prefab = 'dot', Look = { colour = 'rde' } }", "did you mean 'red'?"),
        (TOML + "[legend]\nX = { prefab = 'ghost', Mover = { speed = 9 } }", "with boost"),
        (TOML + "[legend]\nX = { prefab = 'dot', on = 'ghost' }", "something that lies still"),
        (TOML + "[legend]\nX = { prefab = 'dot', on = 'wall' }", "on must name an item"),
        (TOML + "[legend]\nX = { prefab = 'ghost', finder = 'greedy' }", "write Ghost = { finder = ... }"),
        (TOML + "[legend]\nlives = 2", "line 10: 'lives' is a rule; put it under [rules]"),
        (TOML + "lives = 2", "line 9: 'lives' is a rule; put it under [rules]"),
        (TOML + "[rules]\nwrap = False", "true and false in lower case"),
        (TOML + "[legend]\nXY = 'dot'", "must be one character"),
        ("[rules]\nmap = '#P.#'", "move it above [legend] and [rules]"),
        ("a . 'b'." * 5000 + "c = 1", "a key or a number is over the limit of 200 characters"),
        (TOML + f"[legend]\nX = '{'x' * 9000}'", "xxx ... xxx"),
        ("name = 'Empty'", "there is no map"),
        ("map = '''\n#P.#", "not valid TOML"),
        ("format = 3\nnovelty = 1", "format 3 is from a newer Mazechase; this one reads up to format 2"),
        ("", "the file is empty"),
        (" \n\n", "the file is empty"),
        (TOML + "[legend]\n' ' = 'dot'\n'␣' = 'dot'", "both a space and ␣"),
        (TOML + "[legend]\n' ' = 'dto'", "line 10: the legend's '␣': unknown prefab 'dto'"),
        (GRID, "this is a bare grid, but its name ends in .toml; rename it it.txt"),
    ],
    ids=lambda value: repr(value[-24:]),
)
def test_a_fault_is_named(text, message):
    assert message in refusal(text)


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("P" + "." * 512, "513 tiles wide; the limit is 512 x 512"),
        ("P\n" + ".\n" * 512, "513 tiles tall; the limit is 512 x 512"),
        (("G" * 500 + "\n") * 4 + "P.", "2,001 actors; the limit is 2,000"),
        (" " * 2**22 + "P.", "the limit of 4 MB"),
    ],
    ids=["width", "height", "actors", "bytes"],
)
def test_a_file_past_a_limit_is_refused_by_that_limit(text, limit):
    assert limit in refusal(text, ".txt")


@pytest.mark.parametrize(
    ("name", "message"),
    [("remxi", "did you mean 'remix'?"), ("gone.toml", "no such file"), ("{}", "holds no level")],
)
def test_a_level_that_is_not_there(tmp_path, name, message):
    with pytest.raises(LevelError, match=re.escape(message)):
        load_levels(name.format(tmp_path), load_mods())


def test_the_users_own_levels_are_found_by_name(home):
    (home / "levels").mkdir()
    (home / "levels" / "mine.toml").write_text(TOML)
    assert [level.name for level in load_levels("mine", load_mods())] == ["Test"]


def test_a_level_stored_in_format_1_opens_whole():
    level = load_level(Path(__file__).parents[2] / "samples" / "level-1.toml")
    assert (level.name, level.about, level.size) == ("Every key", "All that format 1 can say.", (11, 7))
    assert level.legend == {
        "A": Entry("ghost", "dot", {"Ghost": {"personality": "ambusher", "finder": "wavefront"}}),
        "$": Entry(
            "dot", "", {"Collectible": {"points": 500}, "Look": {"shape": "star", "colour": "#ffcc00"}}
        ),
        "%": Entry("wall"),
    }
    assert level.rules == Rules(
        lives=2, rounds=3, extra_life=500, player_speed=(80, 90), hunt_speed=95, ghost_speed=60.5,
        flee_speed=30, tunnel_speed=20, flee_seconds=(float("inf"), 2.5), finder="dead-end",
        personality="drifter", scatter=False, ghosts_return=False, ghosts_reverse=True, wrap=False,
        rush=False, eating_slows=False, catch_pause=0,
    )  # fmt: skip
    assert [figure.kind for figure in Simulation(level).observe().figures] == ["player", "ghost", "ghost"]


def test_a_level_stored_in_format_2_opens_whole():
    level = load_level(Path(__file__).parents[2] / "samples" / "level-2.toml")
    assert level.rows == ("XXXXXXX", "XP␣␣␣ X", "X␣XXX␣X", "X␣␣␣␣rX", "XXXXXXX")
    assert level.legend == {"X": Entry("wall"), "r": Entry("ghost"), "␣": Entry("dot")}
    assert level.rules == Rules(mode="siege:siege", theme="kelp")
    assert (level.settings, level.sounds) == ({"siege": {"seconds": 30}}, {"pellet": "gulp.wav"})


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-8-sig"])
def test_a_level_is_read_in_any_usual_encoding(encoding):
    assert parse_bytes(TOML.replace("Test", "Café").encode(encoding), ".toml", "it").name == "Café"
    assert parse_bytes(GRID.encode(encoding), ".txt", "it") == parse_grid(GRID)


def test_a_space_can_be_a_legend_key_and_an_underscore_is_still_floor():
    level = parse_toml("map = '''\n#######  \n#P _  #\n#  \n#######\n'''\n[legend]\n' ' = 'dot'")
    assert level.rows[1:3] == ("#P␣ ␣␣#", "#␣␣    ")
    assert Simulation(level).res.dots_left == 5


@pytest.mark.parametrize(
    ("name", "text", "asked", "message"),
    [
        ("hall.toml.txt", TOML, "hall.toml.txt", "ends in .txt, which Notepad adds; rename it hall.toml$"),
        ("hall.toml.txt", TOML, "hall.toml", "there is hall.toml.txt"),
        ("hall.txt", TOML, "hall.txt", "this is a .toml level, .* rename it hall.toml$"),
        ("hall.lay.txt", "%P.%", "hall.lay.txt", "rename it hall.lay$"),
    ],
)
def test_a_misleading_suffix_is_named_as_the_cause(tmp_path, name, text, asked, message):
    (tmp_path / name).write_text(text)
    with pytest.raises(LevelError, match=message):
        load_level(tmp_path / asked)


def test_a_folder_that_cannot_be_read_hides_no_other_level(home, monkeypatch):
    for name in "mine.txt", "locked/1.txt", "open/1.txt":
        (file := home / "levels" / name).parent.mkdir(parents=True, exist_ok=True)
        file.write_text(GRID)
    iterdir = Path.iterdir

    def guarded(folder):  # no mode keeps out the superuser
        if folder.name == "locked":
            raise PermissionError(13, "Permission denied")
        return iterdir(folder)

    monkeypatch.setattr(Path, "iterdir", guarded)
    assert [path.name for path in user_levels()] == ["mine.txt", "locked", "open"]
    with pytest.raises(LevelError, match="locked: cannot be read: Permission denied"):
        load_levels("locked", load_mods())
