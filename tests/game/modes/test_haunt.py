"""Haunt: who is the fish, who scores, and how a match ends."""

import json

import pytest
from click.testing import CliRunner

from components import (
    CHASE,
    DOWN,
    EATEN,
    LEFT,
    RIGHT,
    UP,
    Caught,
    Collectible,
    Ghost,
    Look,
    Mover,
    Player,
    Position,
    Seat,
)
from game.cli import main
from game.errors import GameError
from game.levels import load_levels
from game.levels.check import check
from game.modes.haunt.roles import COLOURS, HEAD_START
from game.modes.haunt.state import Dashed, HauntState, Swapped
from game.mods import load_mods
from game.play.seats import fill_seats
from game.play.session import Session
from game.replay.verify import first_difference
from game.simulation import Simulation
from game.testing import World, assert_deterministic
from resources import DIFFICULTIES, Options

REGISTRY = load_mods()
RING = """
    #############
    #P....o....G#
    #.#########.#
    #F____G___FG#
    #############
"""


def haunt(board=RING, players=4, seed=0, difficulty="normal", **settings):
    rules = {"mode": "haunt", "scatter": False, "eating_slows": False}
    return World(
        board, rules=rules, settings={"haunt": settings}, players=players, seed=seed, difficulty=difficulty
    )


def seat_of(world, entity):
    return world.get(entity, Seat).index


def steer(world, ticks, entity, way):
    return world.run(ticks, *[None] * seat_of(world, entity), way)


def catch(world, ghost):
    world.run(events=[Caught(world.player, ghost)])
    world.run(world.res.freeze)


def test_any_seat_may_begin_as_the_fish_and_the_rest_are_ghosts():
    worlds = [haunt(seed=seed) for seed in range(12)]
    assert {seat_of(world, world.player) for world in worlds} == {0, 1, 2, 3}
    assert sorted(seat_of(worlds[0], each) for each in worlds[0].players + worlds[0].ghosts) == [0, 1, 2, 3]


def test_a_catch_swaps_the_two_on_the_spot_and_each_keeps_its_colour():
    world = haunt()
    ghost = world.ghost
    fish, catcher = seat_of(world, world.player), seat_of(world, ghost)
    world.run_until(lambda: world.events.of(Swapped), *[None] * catcher, LEFT)
    assert (seat_of(world, world.player), world.tile(world.player)) == (catcher, (1, 1))
    assert world.get(world.player, Player).safe_until == world.res.tick + HEAD_START
    picture = world.simulation.observe()
    assert (picture.steered_by(fish).mode, picture.sounds) == (EATEN, ("swap",))
    assert {(each.seat, each.look.colour) for each in picture.figures} == set(enumerate(COLOURS))
    assert world.res.score == 0, "a ghost neither eats nor scores"


def test_only_the_fish_scores_and_the_first_to_the_target_wins():
    world = haunt(target=40)
    fish = seat_of(world, world.player)
    steer(world, 40, world.player, RIGHT)
    picture = world.simulation.observe()
    assert picture.scores == tuple(40 * (seat == fish) for seat in range(4))
    assert (picture.won, picture.banner.title) == (True, f"P{fish + 1} WINS!")
    assert [gauge.fill for gauge in picture.gauges[1:]] == [100 * (seat == fish) for seat in range(4)]


@pytest.mark.parametrize(("scores", "title"), [((0, 30, 20, 0), "P2 WINS!"), ((0, 30, 30, 0), "A DRAW")])
def test_when_time_is_up_the_leader_wins(scores, title):
    world = haunt(seconds=1)
    world.res.scores = scores
    world.run(60)
    picture = world.simulation.observe()
    assert (picture.stage, picture.banner.title, picture.won) == ("over", title, title != "A DRAW")


def test_a_starving_fish_or_a_drones_catch_gives_the_turn_to_the_seat_that_is_last():
    for starves in True, False:
        world = haunt(players=3, starve_seconds=1)
        ahead, last, drone = sorted(world.ghosts, key=lambda ghost: not world.has(ghost, Seat))
        wanted = seat_of(world, last)
        with world.active() as res:
            res.award(10, ahead)
        world.run(60) if starves else catch(world, drone)
        assert seat_of(world, world.player) == wanted


def test_a_steered_ghost_reverses_and_cuts_corners_exactly_as_the_fish_does():
    def track(role):
        world = haunt(fish_speed=80, ghost_speed=80, handicap=0)
        entity = getattr(world, role)
        world.place(world.player, (1, 3))
        for ghost in world.ghosts:
            world.place(ghost, (2, 3))
        world.place(entity, (9, 1))
        world.get(world.player, Player).safe_until = 999
        places = []
        for way in [RIGHT] * 5 + [LEFT] * 2 + [RIGHT] * 6 + [DOWN] * 9 + [UP] * 3:
            steer(world, 1, entity, way)
            position = world.get(entity, Position)
            places.append((position.tile, position.heading, position.offset))
        return places

    assert track("ghost") == track("player")
    assert track("ghost")[-1][1] is UP


def test_either_side_can_dash_but_must_wait_for_the_next():
    world = haunt(dash_seconds=1)
    everyone = [(seat, "dash") for seat in range(4)]
    assert len(world.run(5, pressed=everyone).of(Dashed)) == 4
    assert world.get(world.ghost, Mover).boost > 100
    assert not world.run(55, pressed=everyone).of(Dashed)
    assert world.get(world.ghost, Mover).boost == 100
    assert len(world.run(1, pressed=everyone).of(Dashed)) == 4


def test_ghosts_are_faster_against_an_old_fish_a_leader_and_on_hard():
    def speed(ticks=HEAD_START, lead=0, **more):
        world = haunt(**more)
        world.res[HauntState].swaps = 1
        with world.active() as res:
            res.award(lead, world.player)
        world.run(ticks)
        return world.get(world.ghost, Mover).speed

    easy, normal, hard = (speed(difficulty=each) for each in DIFFICULTIES)
    assert easy < normal < hard < 90
    assert speed(catch_up_seconds=2) == 90
    assert speed(lead=2000) > normal


def test_the_first_fish_meets_ghosts_as_fast_as_itself():
    world = haunt()
    world.run()
    assert world.get(world.ghost, Mover).speed == world.get(world.player, Mover).speed


def test_dots_and_pellets_come_back_and_fruit_appears_far_from_the_fish():
    world = haunt(dot_return_seconds=1, pellet_return_seconds=2, fruit_seconds=3)
    assert "o" not in world.board, "the first fish begins without pellets"
    world.run(60)
    before = world.board
    steer(world, 35, world.player, RIGHT)
    world.place(world.player, (1, 1), LEFT)
    world.get(world.player, Mover).turn = None
    assert world.board.splitlines()[1] == "#P_____....G#"
    world.run(70)
    assert world.board.splitlines()[1] == "#P...._....G#"
    world.run(60)
    assert world.board.splitlines()[1] == before.splitlines()[1]
    assert world.get(world.at((10, 3)), Collectible).points == 300


def test_an_eaten_ghost_comes_back_under_its_seats_control():
    world = haunt()
    catch(world, world.ghost)
    eyes = world.ghosts[-1]
    world.run_until(lambda: world.get(eyes, Ghost).mode is CHASE, limit=100)
    steer(world, 40, eyes, DOWN)
    assert world.tile(eyes) == (1, 3)
    assert world.get(eyes, Look).colour == COLOURS[seat_of(world, eyes)]


def test_a_map_with_too_few_ghosts_says_so():
    with pytest.raises(GameError, match="at least 3 G"):
        haunt("#P..G#")


def test_the_level_is_sound_and_ghosts_can_reach_every_tile_that_the_fish_can():
    assert check(load_levels("haunt", REGISTRY)[0], REGISTRY, 0) == []
    with Simulation("haunt", registry=REGISTRY, options=Options(players=4)) as game:
        for _, _, position, mover in game.res.ghosts:
            assert game.maze.graph(mover).region(game.maze.cell(position.tile)).cells == game.res.layout.field


def test_bots_fill_the_seats_that_people_leave_in_haunt_alone():
    def filled(level, **options):
        chosen, bots = fill_seats(load_levels(level, REGISTRY), REGISTRY, Options(**options), {})
        return chosen.players, bots

    assert filled("haunt") == (4, {1: "casual", 2: "casual", 3: "casual"})
    assert filled("haunt", players=3, difficulty="hard") == (4, {3: "expert"})
    assert filled("remix", players=2) == (2, {})


def test_bots_play_both_sides_and_a_rewound_game_verifies():
    bots = dict(enumerate(["casual", "expert", "casual", "expert"]))
    session = Session(
        "haunt", seed=1, options=Options(players=4), registry=REGISTRY, practice=True, bots=bots
    )
    while session.simulation.res[HauntState].swaps < 1 and session.picture.step < 3000:
        session.step()
    session.xray = True
    for _ in range(30):
        session.rewind()
    for _ in range(200):
        session.step()
    assert sum(score > 20 for score in session.picture.scores) >= 2
    assert not any(each.route for each in session.ghost_debug() if each.mode is CHASE)
    assert first_difference(session.replay(), REGISTRY) is None


def test_it_is_deterministic():
    assert_deterministic(level="haunt", players=4, ticks=700, bot="casual")


@pytest.mark.parametrize(
    ("more", "seats"), [("", 4), ("--players 1", 4), ("--players 2", 2), ("--bot casual", 4)]
)
def test_simulate_fills_the_seats_and_gives_each_score(more, seats):
    result = CliRunner().invoke(main, f"simulate haunt --bot idle --max-ticks 9 --json {more}".split())
    assert len(json.loads(result.output)["scores"]) == seats
