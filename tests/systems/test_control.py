import pytest

from components import DOWN, LEFT, UP, Mover
from game.testing import World


def test_a_command_becomes_the_wanted_turn():
    world = World("#P#", ["control"])
    world.run(1, UP)
    assert world.get(world.player, Mover).turn is UP


@pytest.mark.parametrize("memory", [0, 5, 15])
def test_a_tap_is_remembered_for_the_set_time_and_no_longer(memory):
    world = World("#P#", ["control"], turn_memory=memory)
    world.run(1, UP)
    world.run(memory)
    assert world.get(world.player, Mover).turn is UP
    world.run(1)
    assert world.get(world.player, Mover).turn is None


def test_a_held_key_never_expires():
    world = World("#P#", ["control"])
    world.run(500, UP)
    assert world.get(world.player, Mover).turn is UP


def test_the_newer_command_wins():
    world = World("#P#", ["control"])
    world.run(1, UP)
    world.run(1, LEFT)
    assert world.get(world.player, Mover).turn is LEFT


def test_each_player_obeys_his_own_commands():
    world = World("#PP#", ["control"], players=2)
    world.run(1, UP, DOWN)
    assert [world.get(player, Mover).turn for player in world.players] == [UP, DOWN]
