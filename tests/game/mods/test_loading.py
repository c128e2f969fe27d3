import random
import sys

import pytest

from components import Collectible
from game.errors import ModError
from game.levels import load_levels, parse_grid
from game.levels.routes import find_route
from game.mods import find_mods, load_mods
from game.play.batch import Batch
from game.play.session import Session
from game.simulation import Simulation
from resources import Maze, Options

SETUP = "\ndef setup(mod):\n    "


def test_a_mod_is_loaded_under_a_private_name(write_mod):
    registry = load_mods([write_mod(SETUP + "mod.prefab('die')", name="random")])
    assert "random:die" in registry.prefabs
    assert sys.modules["random"] is random


def test_a_package_is_a_mod_and_is_read_afresh_each_time(home):
    package = home / "mods" / "big"
    package.mkdir(parents=True)
    (package / "__init__.py").write_text("from .parts import NAME" + SETUP + "mod.prefab(NAME)")
    assert find_mods() == [package]
    for name in ("one", "two"):
        (package / "parts.py").write_text(f"NAME = '{name}'")
        assert f"big:{name}" in load_mods(["big"]).prefabs


def test_loading_a_mod_does_not_change_other_games(write_mod):
    load_mods([write_mod(SETUP + "mod.prefab('dot', Collectible('dot', 99), replace=True)")])
    assert Batch([parse_grid("#.P#")], Options(rounds=1), "reckless", 999).play(0, load_mods()).score == 10


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("import nothing_like_this", "ModuleNotFoundError"),
        ("def (", "SyntaxError"),
        ("raise SystemExit(3)", "SystemExit"),
        ("mod.prefab('dot')", "the prefab 'dot' exists; choose another name, or pass replace=True"),
        ("mod.prefab('x', glyph='o')", "already stands for the prefab 'pellet'"),
        ("mod.prefab('x', glyph='#')", "cannot be a glyph"),
        ("mod.prefab('dto', replace=True)", "did you mean 'dot'?"),
        ("mod.prefab('x', Mover)", "give dataclass instances"),
        ("mod.prefab('x', Ghost())", "also needs a Mover"),
        ("mod.prefab('x', Look('rign'))", "did you mean 'ring'?"),
        ("mod.prefab('x', Look(image='gone.png'))", "there is no file gone.png"),
        ("mod.system(Phase.AIM, object)", "derived from Processor"),
        ("mod.system(esper.Processor, Phase.AIM)", "the phase comes first"),
        ("mod.finder('lazy', Finder)", "must define turn or route"),
        ("mod.bot('idle', Bot)", "the bot 'idle' exists"),
        ("mod.level('x', 'gone.toml')", "there is no level file"),
        ("mod.sound(Died, 'deth')", "did you mean 'death'?"),
        ("open(__file__ + '.wav', 'w').close(); mod.sound(Died, 'mine.py.wav')", "8 or 16 bits"),
        ("mod.resource(Collectible)", "missing 1 required"),
    ],
)
def test_a_fault_in_loading_names_the_mod_its_file_and_its_line(write_mod, line, message):
    path = write_mod(SETUP + line)
    with pytest.raises(ModError) as raised:
        load_mods([path])
    assert str(raised.value).startswith(f"Mod 'mine' failed to load ({path}, line 3): ")
    assert message in str(raised.value)


def test_a_file_with_no_setup_and_two_mods_of_one_name_are_refused(write_mod, tmp_path):
    with pytest.raises(ModError, match=r"has no setup\(mod\)"):
        load_mods([write_mod("")])
    (tmp_path / "other").mkdir()
    twins = [write_mod(SETUP + "pass", name) for name in ("mine", "other/mine")]
    assert list(load_mods([twins[0], twins[0]]).mods) == ["mine"]
    with pytest.raises(ModError, match="Two mods are called 'mine'"):
        load_mods(twins)


@pytest.mark.parametrize(
    ("fault", "message"),
    [("1 / 0", "ZeroDivisionError"), ("res.spawn('dot', (99, 0))", "outside"), ("res.scor = 1", "scor")],
)
def test_a_fault_in_play_names_the_tick_too(write_mod, fault, message):
    path = write_mod(f"""
        class Late(esper.Processor):
            def process(self, res):
                if res.tick == 5:
                    {fault}
        def setup(mod):
            mod.system(Phase.AFTER, Late)
    """)
    with pytest.raises(ModError, match=message) as raised:
        Batch([parse_grid("#P.#")], Options(), "idle", 200).play(0, load_mods([path]))
    assert str(raised.value).startswith(f"Mod 'mine' failed at tick 125 ({path}, line 5): ")


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        (
            "res.events.emit(Frightened(2.5 * 60))",
            "Frightened.ticks cannot be 150.0: expected a whole number",
        ),
        ("res.ghosts[0][3].boost *= 1.5", "Mover.boost cannot be 150.0"),
        ("res.pace.ghost *= 1.5", "Pace.ghost cannot be"),
        ("res.score += 0.5", "res.score cannot be 0.5"),
        ("res.players[0][3].turn = 'up'", "Mover.turn cannot be 'up': expected one of UP, LEFT, DOWN, RIGHT"),
        ("res.events.emit(Caught(res.players[0]))", "Caught.player cannot be"),
        ("res.events.emit(Frightened)", "an event must be an instance"),
        ("res.spawn('dot', (3, 0), Look('bomb'))", "there is no shape 'bomb'"),
        ("esper.add_component(res.players[0][0], Look(image='gone.png'))", "there is no image gone.png"),
    ],
)
def test_a_wrong_value_left_in_the_game_is_named(write_mod, fault, message):
    path = write_mod(f"""
        class Careless(esper.Processor):
            def process(self, res):
                {fault}
        def setup(mod):
            mod.system(Phase.STEER, Careless)
    """)
    session = Session(parse_grid("#P.___G#"), registry=load_mods([path]))
    with pytest.raises(ModError, match=f"(?=.*at tick 12)(?=.*'mine').*{message}"):
        for _ in range(125):
            session.step()


@pytest.mark.parametrize(
    ("path", "message"),
    [("[query.start, query.goal]", r"cannot step from \(1, 0\) to \(3, 0\)"), ("[(1, 0)]", "list of cells")],
)
def test_a_finder_that_jumps_is_not_believed(write_mod, path, message):
    mod = write_mod(f"""
        class Cheat(Finder):
            def route(self, query):
                return Route({path})
        def setup(mod):
            mod.finder('cheat', Cheat)
    """)
    with pytest.raises(ValueError, match=message):
        find_route(Maze(["#   #"]), (1, 0), (3, 0), load_mods([mod]).finders["cheat"])


@pytest.mark.parametrize(("answer", "message"), [("{}['x']", "line 4"), ("'left'", "a Direction or None")])
def test_a_bot_that_fails_is_named(write_mod, answer, message):
    path = write_mod(f"""
        class Bad(Bot):
            def command(self, simulation):
                return {answer}
        def setup(mod):
            mod.bot('bad', Bad)
    """)
    with pytest.raises(ModError, match=f"mine.* failed at tick 1.*{message}"):
        Batch([parse_grid("#P.#")], Options(), "mine:bad", 9).play(0, load_mods([path]))


@pytest.mark.parametrize(
    ("file", "text"), [("a.txt", "#####\n#P.$#\n#####"), ("a.toml", "map = '#P.x#'\n[legend]\nx = 'gem'")]
)
def test_a_built_in_level_can_be_replaced_by_any_level_file(write_mod, tmp_path, file, text):
    (tmp_path / file).write_text(text, encoding="utf-16")
    mod = write_mod(f"""
        def setup(mod):
            mod.prefab("gem", Collectible("gem", 5), glyph="$")
            mod.level("remix", "{file}", replace=True)""")
    with Simulation("remix", registry=load_mods([mod])) as game:
        assert [item.tag for _, item in game.res.query(Collectible)] == ["dot", "gem"]


def test_a_built_in_level_is_still_one_when_a_mod_has_taken_its_name(write_mod, tmp_path):
    (tmp_path / "a.txt").write_text("#P.#")
    registry = load_mods([write_mod("\ndef setup(mod): mod.level('frenzy', 'a.txt')")])
    assert [load_levels(name, registry)[0].builtin for name in (":frenzy", "mine:frenzy")] == [True, False]
