"""Mods written for 0.1 keep working, though the game now has things of the same names."""

from pathlib import Path

from components import (
    DOWN,
    EATEN,
    LEFT,
    RIGHT,
    Died,
    Ghost,
    Key,
    Mover,
    Spared,
)
from game.mods import load_mods
from game.simulation import Simulation
from game.testing import World, assert_deterministic

MODS = Path(__file__).parents[2] / "samples" / "mods"


def world_with(mod, board):
    return World(board, mods=[MODS / f"{mod}.py"], rules={"scatter": False, "personality": "chaser"})


def test_a_snowflake_freezes_the_ghosts_and_counts_down():
    world = world_with("freeze", "#P*#_______G#")
    world.run(10, RIGHT)
    frozen_at = world.tile(world.ghost)
    world.run(200)
    assert (world.tile(world.ghost), world.simulation.observe().hud) == (frozen_at, ("Frozen 0.6",))
    world.run(60)
    assert world.tile(world.ghost) != frozen_at
    assert world.simulation.observe().hud == ()


def test_a_portal_leads_to_its_twin_and_back():
    world = world_with("teleporters", "#P@#@__#")
    world.run(60, RIGHT)
    world.assert_board("#_@#@_P#")
    world.run(60, LEFT)
    world.assert_board("#P@#@__#")


def test_eyes_pass_over_a_portal_on_their_way_home():
    world = world_with("teleporters", "#P#G_@__@#")
    world.place(world.ghost, (7, 0))
    world.get(world.ghost, Ghost).mode = EATEN
    assert world.run_until(lambda: world.tile(world.ghost) == (3, 0)) < 40


def test_a_key_opens_its_gate_for_the_player_and_for_ghosts():
    world = world_with("gates", "#kP=__G#")
    world.run(100, RIGHT)
    assert world.tile(world.player) == (2, 0)
    assert not world.events.of(Died)
    world.run(8, LEFT)
    assert world.simulation.observe().board.terrain == ("#      #",)
    assert world.run(90).of(Died)


def test_the_vault_is_sealed_until_its_key_is_taken():
    simulation = Simulation("vault", registry=load_mods([MODS / "gates.py"]))
    while not simulation.res.tick:
        simulation.step()
    assert simulation.maze.distance((1, 1), (6, 5)) is None
    simulation.res.teleport(simulation.res.players[0][0], (7, 1))
    simulation.step()
    assert simulation.maze.distance((1, 1), (6, 5)) == 9


def test_an_arrow_is_crossed_one_way_only_and_ghosts_go_round():
    world = world_with("one_way", "#P>_#")
    world.run(30, RIGHT)
    world.run(30, LEFT)
    world.assert_board("#_>P#")
    world = world_with("one_way", "#######\n#P_>G_#\n#_###_#\n#_____#\n#######")
    world.run_until(lambda: world.tile(world.ghost) == (3, 3))
    assert not world.events.of(Died)


def test_a_shield_takes_one_catch_only():
    world = world_with("shield", "#PS__G#")
    world.run_until(lambda: world.events.of(Spared), RIGHT)
    assert world.run_until(lambda: world.events.of(Died)) >= 120


def test_a_sleeper_wakes_when_it_has_been_passed():
    world = world_with("sleeper", "##########\n#P_______#\n####Z#####\n##########")
    world.run(100)
    world.run_until(lambda: world.tile(world.player) == (5, 1), RIGHT)
    assert world.tile(world.ghost) == (4, 2)
    assert world.run(120).of(Died)


def test_a_star_lets_the_player_cross_walls_for_five_seconds_and_leaves_him_on_open_floor():
    world = World("######\n#PW###\n######\n##_###", mods=[MODS / "phasing.py"], rules={"wrap": False})
    world.run_until(lambda: world.get(world.player, Mover).walls, RIGHT)
    world.run(299, DOWN)
    assert world.tile(world.player) == (2, 3)  # a sealed room
    world.run(1, DOWN)
    assert world.tile(world.player) == (2, 1)


def test_a_bare_name_means_the_mods_and_a_colon_the_games_own():
    legend = {"a": "key", "b": ":key", "c": "gates:key"}
    world = World("abc", mods=[MODS / "gates.py"], legend=legend)
    assert [world.has(world.at((x, 0)), Key) for x in range(3)] == [False, True, False]


def test_they_all_work_together_and_are_deterministic():
    assert_deterministic(*sorted(MODS.glob("*.py")), seed=3)
