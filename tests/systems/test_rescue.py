"""Two or more players: where they start, and how one rescues another."""

import pytest

from components import LEFT, RIGHT, Caught, Died, Ghost, Mover, Player, Respawned, Stage
from components.rescue import Fallen, Partner, Rescued
from game.simulation import Simulation
from game.testing import World
from resources import Options
from systems.rescue import SAFE, WAITS

HALL = """
    ###########
    #P___P___.#
    ###########
"""


def catch(world, *players):
    return world.run(events=[Caught(player) for player in players])


def test_a_touch_revives_a_caught_partner_and_no_life_is_lost():
    world = World(HALL, players=2)
    one, two = world.players
    catch(world, one)
    world.run(60, RIGHT, None)
    picture = world.simulation.observe()
    assert (picture.stage, picture.figures[0].caught, world.tile(one)) == (Stage.PLAYING, True, (1, 1))
    assert [gauge.label for gauge in picture.gauges] == ["Rescue P1"]

    world.run_until(lambda: world.events.of(Rescued), None, LEFT, limit=60)
    assert world.events.of(Rescued) == [Rescued(one, two, (1, 1))]
    assert world.get(one, Player).safe_until == world.res.tick + SAFE
    world.run(20, RIGHT, None)
    assert world.tile(one) != (1, 1)
    assert (world.res.lives, world.events.of(Died)) == (3, [])


def test_a_missed_rescue_costs_a_life_and_play_goes_on():
    world = World(HALL, players=2)
    one, _ = world.players
    catch(world, one)
    assert world.run_until(lambda: world.res.lives == 2) == WAITS[0]
    assert (world.res.stage, world.has(one, Fallen), world.get(one, Player).caught) == (
        "playing",
        False,
        False,
    )
    assert world.get(one, Player).safe_until > world.res.tick


def test_a_missed_rescue_on_the_last_life_ends_the_game():
    world = World(HALL, players=2, rules={"lives": 1})
    catch(world, world.player)
    world.run(WAITS[0] + 120)
    assert (world.simulation.outcome, world.events.of(Died)) == ("lost", [Died(0)])


@pytest.mark.parametrize("gap", [0, 100])
def test_both_down_costs_one_life_and_both_start_again(gap):
    world = World(HALL, players=2)
    one, two = world.players
    if gap:
        catch(world, one)
        world.run(gap)
    catch(world, one, two)
    world.run_until(lambda: world.events.of(Respawned))
    assert (world.res.lives, world.entities(Fallen)) == (2, [])
    assert [world.tile(player) for player in world.players] == [(1, 1), (5, 1)]


def test_rescues_run_out_so_that_a_pair_on_one_tile_cannot_last_for_ever():
    world = World("#P#", ["lives", "rescue", "collision"], players=2)
    for _ in WAITS:
        catch(world, world.player)
        world.run(SAFE + 40)
    assert (len(world.events.of(Rescued)), world.res.lives) == (len(WAITS) - 1, 2)


@pytest.mark.parametrize("finder", ["astar", "pack"])
def test_ghosts_pass_a_fallen_player_and_hunt_the_other(finder):
    board = """
        #################
        #P_G___________.#
        #_#_###########_#
        #______________P#
        #################
    """
    world = World(board, players=2, rules={"scatter": False}, finder=finder)
    one, two = world.players
    catch(world, one)
    world.run(10)
    assert world.get(world.ghost, Ghost).goal == world.tile(two)
    world.place(world.ghost, world.tile(one))
    world.get(world.ghost, Mover).held_until = 100
    assert not world.run(10).of(Caught)


@pytest.mark.parametrize(("systems", "players"), [(None, 1), (["lives"], 2)])
def test_with_no_partner_or_no_rescue_system_a_catch_costs_a_life_at_once(systems, players):
    world = World(HALL, systems, players=players)
    assert catch(world, world.player).of(Died) == [Died(2)]
    assert not world.entities(Partner)


def starts(board, players=2, **more):
    world = World(board, players=players, **more)
    return [world.tile(player) for player in world.players]


def test_the_second_player_starts_opposite_the_first_in_a_mirrored_maze():
    assert starts("#_P.........#") == [(2, 0), (10, 0)]
    assert starts("#_....P...._#", 3) == [(6, 0), (3, 0), (9, 0)]


def test_no_start_is_nearer_a_ghost_than_the_p_or_beyond_a_gate_or_on_a_pellet():
    assert starts("#G....P..o..##") == [(6, 0), (10, 0)]
    assert starts("#G...P.X....##", legend={"X": "gate"}) == [(5, 0), (6, 0)]


def test_with_no_safe_tile_they_share_the_p():
    assert starts("#P..G#") == [(1, 0), (1, 0)]


@pytest.mark.parametrize("level", ["remix", "classic", "open-plan", "sprint", "frenzy"])
def test_four_players_start_apart_in_a_built_in_level(level):
    with Simulation(level, seed=1, options=Options(players=4)) as game:
        assert len({position.tile for _, _, position, _ in game.res.players}) == 4
