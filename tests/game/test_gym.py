import copy
import os
import pickle
import runpy
import subprocess
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from game.gym import PLANES
from tests.display import display  # noqa: F401

NAME = "game.gym:Mazechase-v0"
EXAMPLES = Path(__file__).parents[2] / "examples"
NONE, UP, LEFT, DOWN, RIGHT = range(5)


def tiles(observation, plane):
    return {(x, y) for y, x in zip(*np.nonzero(observation[PLANES.index(plane)]), strict=True)}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "arguments",
    [
        {},
        {"level": "frenzy"},
        {"level": "abyss"},
        {"level": EXAMPLES / "keep.toml", "mods": [EXAMPLES / "siege.py"]},
    ],
    ids=["remix", "frenzy", "abyss", "siege"],
)
def test_it_passes_gymnasiums_check(arguments):
    check_env(gymnasium.make(NAME, **arguments).unwrapped, skip_render_check=True)


@pytest.mark.parametrize("level", ["remix", "frenzy", "abyss", "sprint"])
def test_the_planes_always_show_what_the_picture_does_and_rewards_add_up_to_the_score(level):
    env, total = gymnasium.make(NAME, level=level), 0
    env.reset(seed=1)
    bot = env.unwrapped.simulation.registry.bots["reckless"](1)
    for _ in range(350):
        game = env.unwrapped.simulation
        way = bot.command(game)
        observation, reward, over, _, info = env.step(NONE if way is None else way + 1)
        picture, total = game.observe(), total + reward
        items = [((item.x, y), item.tag) for y, row in enumerate(picture.board.items) for item in row]
        assert tiles(observation, "dot") == {tile for tile, tag in items if tag == "dot"}
        walls = {
            (x, y) for y, row in enumerate(picture.board.terrain) for x, each in enumerate(row) if each == "#"
        }
        assert tiles(observation, "wall") == walls
        assert tiles(observation, "me") == {game.res.players[0][2].tile}
        assert tiles(observation, "edible") == {
            at.tile for _, ghost, at, _ in game.res.ghosts if ghost.edible
        }
        assert (total, info["lives"]) == (picture.score, picture.lives)
        if over:
            break
    assert total > 0


def test_each_reset_has_a_new_maze_unless_it_is_fixed_and_ghosts_can_be_left_out():
    def two_mazes(**arguments):
        env = gymnasium.make(NAME, **arguments)
        return env.reset(seed=1)[0], env.reset()[0]

    assert not np.array_equal(*two_mazes()) and np.array_equal(*two_mazes(maze_seed=5))
    env = gymnasium.make(NAME, ghosts=False)
    assert not tiles(env.reset(seed=1)[0], "ghost") and tiles(two_mazes()[0], "ghost")
    assert [env.step(NONE)[4]["lives"] for _ in range(400)][-1] == 3


def test_the_planes_show_where_each_mover_faces_and_a_step_needs_a_reset_first():
    env = gymnasium.make(NAME, level="classic")
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(NONE)
    env.reset(seed=1)
    for _ in range(20):
        observation, res = env.step(LEFT)[0], env.unwrapped.simulation.res
        movers = [at for _, _, at, _ in (*res.players, *res.ghosts)]
        assert tiles(observation, "ghost") == {at.tile for at in movers[1:]}
        assert tiles(observation, "ahead") == {res.maze.beside(at.tile, at.heading) for at in movers}


def test_a_pack_is_padded_to_its_largest_level_and_ends_as_won(tmp_path):
    for name, grid in (("1", "#P.#"), ("2", "#P..#\n#####")):
        (tmp_path / f"{name}.txt").write_text(grid)
    env = gymnasium.make(NAME, level=tmp_path)
    assert len(tiles(env.reset()[0], "wall")) == 8
    steps = [env.step(RIGHT) for _ in range(5)]
    assert (sum(step[1] for step in steps), steps[-1][2], steps[-1][4]["won"]) == (30, True, True)


def test_higher_actions_press_a_button_too():
    def reach(action):
        env = gymnasium.make(
            NAME, level=EXAMPLES / "keep.toml", mods=[EXAMPLES / "siege.py"], ticks=16, ghosts=False
        )
        env.reset()
        return tiles(env.step(action)[0], "me")

    assert (reach(RIGHT), reach(5 + RIGHT)) == ({(3, 1)}, {(5, 1)})


def test_vector_environments_in_one_process_and_in_several_agree():
    results = []
    for mode in ("sync", "async"):
        envs = gymnasium.make_vec(NAME, 2, vectorization_mode=mode)
        envs.reset(seed=3)
        results.append([envs.step([LEFT, RIGHT])[0] for _ in range(20)][-1])
        envs.close()
    assert np.array_equal(*results) and not np.array_equal(*results[0])


def test_it_renders_to_an_array_and_to_a_window(display):  # noqa: F811
    program = f"""
import gymnasium
env = gymnasium.make("{NAME}", render_mode="rgb_array")
env.reset(seed=1)
first = env.render()
for _ in range(9): env.step(2)
assert first.shape == (520, 800, 3) and first.std() > 10 and (first != env.render()).any()
env = gymnasium.make("{NAME}", render_mode="human")
env.reset(seed=1), env.step(2), env.close()
"""
    subprocess.run([sys.executable, "-c", program], env=os.environ | {"DISPLAY": display}, check=True)


def test_the_example_learns():
    before, after = runpy.run_path(str(EXAMPLES / "learning" / "q_learning.py"))["train"](500)
    assert after > before + 0.5


@pytest.mark.parametrize("arguments", [{}, {"level": "haunt", "players": 2}])
def test_a_deep_copy_plays_on_alike_and_a_pickled_one_starts_alike(arguments):
    env = gymnasium.make(NAME, **arguments)
    first, _ = env.reset(seed=1)
    env.step(LEFT)
    twin = copy.deepcopy(env)
    ahead = [twin.step(action) for action in [LEFT] * 9 + [UP] * 9]
    np.testing.assert_equal([env.step(action) for action in [LEFT] * 9 + [UP] * 9], ahead)
    np.testing.assert_equal(pickle.loads(pickle.dumps(env)).reset(seed=1)[0], first)


def test_asking_for_a_mode_points_to_levels():
    with pytest.raises(ValueError, match="level='frenzy'"):
        gymnasium.make(NAME, mode="frenzy")
