import pytest

from components import DIRECTIONS, DOWN, HALF, LEFT, RIGHT, TILE, UP, Mover, Position
from game.testing import World

STEERED = ["control", "movement"]
SIDE_TURN = """
    ######################
    ##########_#######_###
    ##########_#######_###
    #P___________________#
    ######################
"""
JUNCTION = 9 * TILE  # from the player's start


def place_of(world):
    position = world.get(world.player, Position)
    dx, dy = position.heading.step
    return position.x * TILE + dx * position.offset, position.y * TILE + dy * position.offset


def test_a_player_waits_for_his_first_command_and_then_keeps_going():
    world = World("#__P___#", STEERED)
    world.run(30)
    assert world.tile(world.player) == (3, 0)
    world.run(1, RIGHT)
    world.run(60)
    world.assert_board("#_____P#")


def test_speed_in_percent_is_units_a_tick():
    world = World("#P________#", STEERED, rules={"player_speed": 73})
    world.run(20, RIGHT)
    assert place_of(world) == (TILE + 20 * 73, 0)


def test_speed_is_capped_so_that_no_tile_is_skipped():
    world = World("#P________#", STEERED)
    world.get(world.player, Mover).boost = 10_000
    world.run(4, RIGHT)
    assert place_of(world) == (TILE + 4 * HALF, 0)


@pytest.mark.parametrize("ticks", range(1, 17))
def test_reversal_is_instant(ticks):
    world = World("#___P____#", STEERED)
    world.run(ticks, RIGHT)
    x, _ = place_of(world)
    world.run(1, LEFT)
    assert place_of(world) == (x - 80, 0)


@pytest.mark.parametrize("speed", [20, 80, 100, 173, 320])
@pytest.mark.parametrize("early", range(1, 16))
def test_a_turn_tapped_in_the_last_15_ticks_is_taken(speed, early):
    world = World(SIDE_TURN, STEERED, rules={"player_speed": speed})
    world.run(1, RIGHT)
    world.run(JUNCTION // speed - early - 1)
    world.run(1, UP)
    world.run(early + 3 * TILE // speed)
    assert world.tile(world.player) == (10, 1)


@pytest.mark.parametrize("late", range(5))
def test_a_turn_pressed_a_few_ticks_late_is_taken_and_loses_nothing(late):
    world = World(SIDE_TURN, STEERED)
    world.run(JUNCTION // 80 + late, RIGHT)
    world.run(1, UP)
    assert place_of(world) == (10 * TILE, 3 * TILE - 80 * (late + 1))


def test_a_missed_turn_does_not_fire_at_a_later_junction():
    world = World(SIDE_TURN, STEERED)
    world.run(JUNCTION // 80 + 6, RIGHT)
    world.run(1, UP)
    world.run(200)
    assert world.tile(world.player) == (20, 3)


def test_a_held_turn_waits_for_its_junction():
    world = World(SIDE_TURN, STEERED)
    world.run(JUNCTION // 80 + 6, RIGHT)
    world.run(200, UP)
    assert world.tile(world.player) == (18, 1)


def test_a_corner_gains_the_player_about_three_pixels():
    world = World(SIDE_TURN, STEERED)
    world.run(1, RIGHT)
    world.run(79, UP)
    travelled = JUNCTION + 3 * TILE - place_of(world)[1]
    assert travelled - 80 * 80 == 3 * TILE // 8


def test_a_mover_that_does_not_corner_carries_its_leftover_distance_through_the_turn():
    world = World(SIDE_TURN, STEERED, rules={"player_speed": 77})
    world.get(world.player, Mover).corners = False
    world.run(1, RIGHT)
    world.run(79, UP)
    assert place_of(world) == (10 * TILE, 3 * TILE - (80 * 77 - JUNCTION))


def test_a_turn_tapped_for_the_next_junction_does_not_undo_the_one_just_taken():
    world = World("######\n#___##\n###_##\n#P___#\n######", STEERED)
    world.run(1, RIGHT)
    world.run_until(lambda: world.get(world.player, Position).heading is UP, UP)
    world.run(60, LEFT)
    assert world.tile(world.player) == (1, 1)


def test_pressing_toward_a_side_wall_does_not_slow_the_player():
    world = World(SIDE_TURN, STEERED)
    world.run(1, RIGHT)
    world.run(39, DOWN)
    assert place_of(world) == (TILE + 40 * 80, 3 * TILE)


@pytest.mark.parametrize("way", DIRECTIONS)
def test_pushed_into_a_wall_the_player_stands_still_on_the_centre(way):
    world = World("#####\n#___#\n#_P_#\n#___#\n#####", STEERED, rules={"player_speed": 93})
    world.run(7, way)
    dx, dy = way.step
    for _ in range(20):
        world.run(1, way)
        assert place_of(world) == ((2 + dx) * TILE, (2 + dy) * TILE)


@pytest.mark.parametrize(("way", "lands"), [(LEFT, (4, 1)), (RIGHT, (0, 1)), (UP, (2, 3)), (DOWN, (2, 0))])
def test_tunnels_work_on_both_axes(way, lands):
    world = World("##_##\n__P__\n##_##\n##_##", STEERED)
    world.run(8 * (2 if way is UP else 3), way)
    assert world.tile(world.player) == lands


@pytest.mark.parametrize(("board", "rules"), [("P_#", {}), ("P__", {"wrap": False})])
def test_an_edge_that_is_no_tunnel_is_a_wall(board, rules):
    world = World(board, STEERED, rules=rules)
    world.run(30, LEFT)
    assert place_of(world) == (0, 0)


def test_a_door_stops_a_player_unless_he_may_cross_it():
    world = World("#P-_#", STEERED)
    world.run(30, RIGHT)
    assert world.tile(world.player) == (1, 0)
    world.get(world.player, Mover).doors = True
    world.run(30, RIGHT)
    assert world.tile(world.player) == (3, 0)


def test_a_held_mover_stays_until_its_tick():
    world = World("#P___#", STEERED)
    world.get(world.player, Mover).held_until = 10
    world.run(10, RIGHT)
    assert place_of(world) == (TILE + 80, 0)


def test_drag_costs_exactly_its_distance_and_never_stops_the_mover():
    world = World("#P________#", STEERED)
    world.get(world.player, Mover).drag = 240
    places = []
    for _ in range(40):
        world.run(1, RIGHT)
        places.append(place_of(world)[0])
    assert len(set(places)) == 40
    assert places[-1] == TILE + 40 * 80 - 240
