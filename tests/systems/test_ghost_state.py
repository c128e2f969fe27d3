from itertools import groupby

import pytest

from components import (
    CHASE,
    EATEN,
    FLEE,
    HOUSED,
    LEAVING,
    SCATTER,
    Caught,
    Collected,
    Defeated,
    Frightened,
    Ghost,
    GhostEaten,
    Mover,
    Player,
    Spared,
)
from game.testing import World

PELLET, DOT = Collected("pellet", 50), Collected("dot", 10)
ARCADE = {"flee_seconds": 6, "ghost_speed": 75}
TOUCHING = ["collision", "ghost_state"]
HOUSE = "#G-GGG#" + "#" * 243 + "\n#P#####" + "#" * 243 + "\n#" + "." * 244 + "#####\n" + "#" * 250


def modes(world):
    return [world.get(ghost, Ghost).mode for ghost in world.ghosts]


def eat(world, dots):
    """One a tick."""
    for _ in range(dots):
        with world.active() as res:
            res.remove(min(res.items.needed))
        world.run(events=[DOT])


@pytest.mark.parametrize(
    ("rules", "added"),
    [({}, 60), ({"flee_seconds": 6}, 0), ({"flee_seconds": 6, "catch_seconds": 0.5}, 30)],
)
def test_each_catch_keeps_the_other_ghosts_edible_for_longer(rules, added):
    world = World("#P#GGG#", ["ghost_state"], rules=rules)
    world.run(10, events=[PELLET])
    until = world.res.life.flee_until
    for caught, ghost in enumerate(world.ghosts[:2], start=1):
        world.run(events=[Defeated(ghost, world.player)])
        assert world.res.life.flee_until == until + caught * added
        picture = world.simulation.observe()
        assert picture.flee_left <= picture.flee_total


def test_scatter_and_chase_alternate_by_the_arcade_schedule():
    world = World("#PG#", ["ghost_state"], rules=ARCADE)
    seen = []
    for _ in range(5200):
        seen.append(world.get(world.ghost, Ghost).mode)
        world.run()
    waves = [(mode, len(list(run)) / 60) for mode, run in groupby(seen)]
    assert waves[:7] == [(SCATTER, 7), (CHASE, 20)] * 2 + [(SCATTER, 5), (CHASE, 20), (SCATTER, 5)]
    assert waves[7][0] is CHASE


def test_a_change_of_wave_orders_a_reversal():
    world = World("#PG#", ["ghost_state"], rules=ARCADE)
    world.run(419)
    assert not world.get(world.ghost, Ghost).turn_back
    world.run(1)
    assert world.get(world.ghost, Ghost).turn_back


def test_a_level_may_do_without_scatter():
    world = World("#PG#", ["ghost_state"], rules={"scatter": False})
    world.run(2000)
    assert modes(world) == [CHASE]
    assert not world.get(world.ghost, Ghost).turn_back


@pytest.mark.parametrize("tag", ["pellet", "cherry"])
def test_a_pellet_or_a_cherry_starts_a_flight_of_the_set_length(tag):
    world = World("#PG#", ["ghost_state"], rules=ARCADE)
    assert world.run(events=[Collected(tag, 0)]).of(Frightened) == [Frightened(360)]
    assert (world.get(world.ghost, Mover).speed, world.get(world.player, Mover).speed) == (50, 90)
    assert world.simulation.observe().flee_left == 360
    assert world.run_until(lambda: modes(world) != [FLEE]) == 360
    assert (world.get(world.ghost, Mover).speed, world.get(world.player, Mover).speed) == (75, 80)


def test_a_second_pellet_restarts_the_full_period():
    world = World("#PG#", ["ghost_state"], rules=ARCADE)
    world.run(300, events=[PELLET])
    world.run(events=[PELLET])
    assert world.run_until(lambda: modes(world) != [FLEE]) == 360


def test_the_waves_stand_still_during_a_flight():
    world = World("#PG#", ["ghost_state"], rules=ARCADE)
    world.run(events=[PELLET])
    assert world.run_until(lambda: modes(world) == [CHASE]) == 360 + 420


@pytest.mark.parametrize(
    ("before", "after", "edible"),
    [
        (HOUSED, HOUSED, True),
        (LEAVING, LEAVING, True),
        (SCATTER, FLEE, True),
        (CHASE, FLEE, True),
        (FLEE, FLEE, True),
        (EATEN, EATEN, False),
    ],
)
def test_what_a_pellet_does_to_each_mode(before, after, edible):
    world = World(HOUSE, ["ghost_state"], rules=ARCADE)
    ghost = world.get(world.ghosts[3], Ghost)
    ghost.mode = before
    world.run(events=[PELLET])
    assert (ghost.mode, ghost.edible) == (after, edible)


def test_a_flight_of_no_length_only_turns_ghosts_round():
    world = World("#PG#", ["ghost_state"], rules={"flee_seconds": 0})
    world.run(events=[PELLET])
    ghost = world.get(world.ghost, Ghost)
    assert (ghost.mode, ghost.edible, ghost.turn_back) == (SCATTER, False, True)


def test_the_chain_doubles_up_to_1600_and_each_pellet_restarts_it():
    world = World("#PGGGGGGG#", TOUCHING)
    world.run(events=[PELLET])
    for number, ghost in enumerate(world.ghosts):
        world.place(ghost, (1, 0))
        world.run(events=[PELLET] if number == 5 else [])
    assert [eaten.points for eaten in world.events.of(GhostEaten)] == [200, 400, 800, 1600, 1600, 200, 400]
    assert world.res.life.flee_until == 0  # none is left to flee


@pytest.mark.parametrize("edible", [0, 1])
def test_an_edible_and_a_dangerous_ghost_on_one_tile_give_the_same_result_in_either_order(edible):
    world = World("#PGG#", TOUCHING)
    world.run(events=[PELLET])
    dangerous = world.get(world.ghosts[1 - edible], Ghost)
    dangerous.mode, dangerous.edible = CHASE, False
    for ghost in world.ghosts:
        world.place(ghost, (1, 0))
    events = world.run()
    assert [each.ghost for each in events.of(GhostEaten)] == [world.ghosts[edible]]
    assert events.of(Caught) == [Caught(world.player, world.ghosts[1 - edible])]


def test_a_pellet_counts_before_a_catch_in_the_same_tick():
    world = World("#PG#", TOUCHING)
    world.place(world.ghost, (1, 0))
    events = world.run(events=[PELLET])
    assert events.of(GhostEaten)
    assert not events.of(Caught)


def test_a_safe_player_is_spared_and_then_caught_if_the_contact_lasts():
    world = World("#PG#", TOUCHING)
    world.get(world.player, Player).safe_until = 4
    world.place(world.ghost, (1, 0))
    events = world.run(4)
    assert (len(events.of(Spared)), len(events.of(Caught))) == (3, 1)


def test_eaten_ghosts_may_stay_gone():
    world = World("#PG#", TOUCHING, rules={"ghosts_return": False})
    world.place(world.ghost, (1, 0))
    world.run(events=[PELLET])
    assert world.ghosts == []


def test_a_ghost_eaten_on_its_own_start_does_not_revive_at_once():
    world = World("#PG#", TOUCHING)
    world.place(world.player, (2, 0))
    assert not world.run(30, events=[PELLET]).of(Caught)


def test_ghosts_leave_the_house_after_0_30_and_60_more_dots():
    world = World(HOUSE, ["ghost_state"], rules=ARCADE)
    world.run()
    assert modes(world)[1:] == [LEAVING, HOUSED, HOUSED]
    for dots, housed in ((29, 2), (1, 1), (59, 1), (1, 0)):
        eat(world, dots)
        assert modes(world).count(HOUSED) == housed


def test_after_a_death_they_leave_at_7_17_and_32_dots():
    world = World(HOUSE, ["ghost_state"], rules=ARCADE)
    world.res.deaths = 1
    for dots, housed in ((6, 3), (1, 2), (9, 2), (1, 1), (14, 1), (1, 0)):
        world.run(20)
        eat(world, dots)
        world.run(20)
        assert modes(world).count(HOUSED) == housed


def test_a_ghost_leaves_anyway_after_four_seconds_without_a_dot():
    world = World(HOUSE, ["ghost_state"], rules=ARCADE)
    world.run()
    assert world.run_until(lambda: modes(world).count(HOUSED) == 1) == 240


def test_dot_thresholds_scale_with_the_maze():
    pace = World("#P" + "." * 488, [], rules=ARCADE).res.pace
    assert (pace.release_dots, pace.rush_dots, pace.fruit_dots) == ((0, 60, 120), (40, 20), (140, 340))


def test_the_chaser_speeds_up_twice_as_the_dots_run_out():
    world = World(HOUSE, ["ghost_state"], rules=ARCADE)
    for dots, speed in ((223, 75), (1, 80), (9, 80), (1, 85)):
        eat(world, dots)
        assert world.get(world.ghost, Mover).speed == speed


def test_ghosts_are_slow_in_a_tunnel():
    world = World("####_####\n_G__P____\n#########", ["ghost_state"], rules=ARCADE)
    world.run()
    assert world.get(world.ghost, Mover).speed == 40
    world.place(world.ghost, (4, 1))
    world.run()
    assert world.get(world.ghost, Mover).speed == 75
