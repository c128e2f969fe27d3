import pytest
from hypothesis import given
from hypothesis import strategies as st

from components import RIGHT, UP, Collected, Collectible, Touched
from game.testing import World
from tests.strategies import boards, presses

EATING = ["control", "movement", "collision", "collectibles"]


@pytest.mark.parametrize(
    ("glyph", "tag", "points"), [(".", "dot", 10), ("o", "pellet", 50), ("C", "cherry", 100)]
)
def test_a_players_touch_collects_by_tag(glyph, tag, points):
    world = World(f"#P{glyph}#", ["collectibles"])
    item = world.at((2, 0))
    events = world.run(events=[Touched(world.player, item)])
    assert events.of(Collected) == [Collected(tag, points, world.player, item, (2, 0))]
    world.assert_board("#P_#")


def test_a_new_tag_needs_no_change():
    world = World("#P_#", ["collectibles"])
    gem = world.spawn("dot", (2, 0), Collectible("gem", 7))
    [collected] = world.run(events=[Touched(world.player, gem)]).of(Collected)
    assert (collected.tag, collected.points) == ("gem", 7)


def test_ghosts_collect_nothing():
    world = World("#G.#", ["collectibles"])
    assert world.run(events=[Touched(world.ghost, world.at((2, 0)))]).of(Collected) == []
    world.assert_board("#G.#")


def test_two_players_cannot_both_have_one_dot():
    world = World("#P.P#", ["collectibles"], players=2)
    events = world.run(events=[Touched(player, world.at((2, 0))) for player in world.players])
    assert len(events.of(Collected)) == 1


@pytest.mark.parametrize("speed", [80, 100, 250, 320])
def test_a_quick_corner_does_not_skip_its_dot(speed):
    world = World("#####\n###.#\n#P..#\n#####", EATING, rules={"player_speed": speed})
    world.run(1, RIGHT)
    world.run(40, UP)
    world.assert_board("#####\n###P#\n#___#\n#####")


@given(boards("P"), presses, st.integers(1, 320))
def test_every_tile_entered_is_eaten(board, presses, speed):
    world = World(board, EATING, rules={"player_speed": speed})
    for command, ticks in presses:
        for _ in range(ticks):
            world.run(1, command)
            assert world.res.items_at(world.tile(world.player)) == ()
