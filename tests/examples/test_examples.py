import ast
import re
import sys
from pathlib import Path
from random import Random

import pytest

from components import DIRECTIONS, LEFT, RIGHT, Died, Expires, GhostEaten, Mover
from game.mods import load_mods
from game.play.session import Session
from game.replay import Replay
from game.replay.verify import first_difference
from game.simulation import Simulation
from game.testing import World, assert_deterministic
from resources import Options

ROOT = Path(__file__).parents[2]
EXAMPLES_FOLDER = ROOT / "examples"
EXAMPLES = sorted(EXAMPLES_FOLDER.glob("*.py"))
HUNT = {"scatter": False, "personality": "chaser"}


def world_with(mod, board, **more):
    return World(board, mods=[ROOT / "examples" / f"{mod}.py"], rules=HUNT, **more)


@pytest.mark.parametrize(
    ("legend", "hold"), [({}, 120), ({"^": {"prefab": "snares:snare", "Snare": {"hold": 240}}}, 240)]
)
def test_a_snare_holds_a_ghost(legend, hold):
    world = world_with("snares", "#P______^G#", legend=legend)
    world.run_until(lambda: world.tile(world.ghost) == (8, 0))
    assert hold < world.run_until(lambda: world.tile(world.ghost) == (7, 0)) < hold + 12


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
def test_an_example_uses_documented_names_only(example):
    docs = "".join(
        (ROOT / "docs" / page).read_text(encoding="utf-8")
        for page in ("modding.md", "reference.md", "bots.md")
    )
    tree = ast.parse(example.read_text())
    imports = [
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.ImportFrom) and node.module.split(".")[0] not in sys.stdlib_module_names
    ]
    assert {node.module for node in imports} <= {
        "components",
        "game.bots",
        "game.simulation",
        "game.modes",
        "game.mods",
        "resources",
        "systems",
    }
    own = {node.target.id for node in ast.walk(tree) if isinstance(node, ast.AnnAssign)} | {"append"}
    own |= {
        node.attr
        for node in ast.walk(tree)
        if isinstance(node, ast.Attribute) and ast.unparse(node.value) == "self"
    }
    used = {alias.name for node in imports for alias in node.names}
    used |= {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute)}
    assert used - own - set(re.findall(r"\w+", " ".join(re.findall(r"`+([^`]+)`+", docs)))) == set()


def test_all_the_examples_work_together_and_are_deterministic():
    assert len(EXAMPLES) > 3
    assert_deterministic(*EXAMPLES, seed=3)


def test_the_siege_is_won_by_dashing_round_the_keep_and_lost_by_standing_still():
    registry = load_mods([EXAMPLES_FOLDER / "siege.py"])
    still, running = (Simulation(EXAMPLES_FOLDER / "keep.toml", seed=0, registry=registry) for _ in "ab")
    while not still.over:
        still.step()
    while not running.over:
        me, ghost = (figure.tile for figure in running.observe().figures)
        way = max(
            running.maze.exits(me), key=lambda way: running.maze.distance(running.maze.beside(me, way), ghost)
        )
        running.step([way], [(0, "siege:dash")] * (running.maze.distance(me, ghost) < 4))
    assert (still.outcome, running.outcome, running.res.tick) == ("lost", "won", 1800)


def test_a_dash_doubles_the_speed_for_a_moment():
    world = World("#P__________#", mods=[EXAMPLES_FOLDER / "siege.py"], rules={"mode": "siege"})
    world.run(41, RIGHT, pressed=[(0, "siege:dash")])
    assert (world.tile(world.player), world.get(world.player, Mover).boost) == ((9, 0), 100)


def test_a_harpoon_defeats_one_ghost_and_a_wall_stops_it():
    world, fire = world_with("harpoon", "#P_________G_G#.#"), [(0, "harpoon:fire")]
    world.run(2, pressed=fire)
    assert world.entities(Expires) == []
    world.run(1, RIGHT)
    assert [each.ghost for each in world.run(30, pressed=fire).of(GhostEaten)] == [world.ghost]
    assert (world.res.score, world.entities(Expires)) == (100, [])


def test_the_second_player_steers_a_ghost_in_every_life_and_scores_for_a_catch():
    world = World("#P.___G#", mods=[EXAMPLES_FOLDER / "rival.py"], rules={"mode": "rival"}, players=2)
    for lives in (2, 1):
        assert not world.run(400).of(Died) and len(world.players) == 1
        world.run_until(lambda lives=lives: world.res.lives == lives, None, LEFT)
    assert world.res.scores == (0, 1000)


@pytest.mark.parametrize(
    ("mod", "level", "players"),
    [("siege", EXAMPLES_FOLDER / "keep.toml", 1), ("harpoon", "remix", 1), ("rival", "rival:duel", 2)],
)
def test_a_game_with_buttons_or_seats_rewinds_and_its_replay_verifies(mod, level, players):
    path, rng = EXAMPLES_FOLDER / f"{mod}.py", Random(1)
    assert_deterministic(path, level=level, players=players, ticks=600)
    registry = load_mods([path])
    session = Session(level, seed=1, options=Options(players=players), registry=registry, practice=True)
    for _ in range(3):
        for step in range(330):
            presses = [(0, name) for name in session.simulation.buttons if step % 25 == 0]
            session.step(rng.choices(DIRECTIONS, k=players), presses)
        for _ in range(70):
            session.rewind()
    replay = Replay.from_bytes(session.replay().to_bytes())
    assert first_difference(replay, registry) is None
    assert any(pressed for _, pressed in replay.inputs()) == (mod != "rival")
