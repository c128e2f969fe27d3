from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from components import (
    LEFT,
    RIGHT,
    TILE,
    Asleep,
    Caught,
    Collectible,
    Died,
    FruitAppeared,
    Ghost,
    GhostEaten,
    Mover,
    Position,
    Rebuilt,
    Stage,
)
from game.errors import GameError
from game.levels import load_levels
from game.modes.frenzy.state import (
    Brushed,
    CloseCall,
    Flashed,
    Flashes,
    Follower,
    FrenzyState,
    Rebuilds,
    speed,
    ticks_left,
)
from game.modes.frenzy.walls import make_walls
from game.mods import load_mods
from game.play.session import Session
from game.replay import Replay
from game.simulation import Simulation
from game.testing import World, assert_deterministic
from resources import Maze, Options

REGISTRY = load_mods()
[LEVEL] = load_levels("frenzy", REGISTRY)
FLASH = [(0, "flash")]


def level(**settings):
    return replace(LEVEL, settings={"frenzy": settings})


def maze_world(**settings):
    """The built-in maze with no hunters."""
    board = "\n".join(LEVEL.rows).replace("G", "_")
    return World(board, rules={"mode": "frenzy"}, settings={"frenzy": settings})


def corridor(sleepers=0, hunter=False, players=1, **settings):
    """The player at the left of 80 tiles, and sleepers in alcoves along the first stretch. Nothing to eat."""
    alcoves = ("###" + "z#" * sleepers).ljust(82, "#")
    lane = "#P" + "_" * 28 + ("G" if hunter else "_") + "_" * 50 + "#"
    world = World(
        "\n".join(["#" * 82, alcoves, lane, "#" * 82]),
        legend={"z": {"prefab": "sleeper", "Asleep": {"hearing": 1}}},
        rules={"mode": "frenzy", "scatter": False, "catch_pause": 0, "streak": False},
        settings={"frenzy": {"sleepers": 0, "pellet_every": 0} | settings},
        players=players,
    )
    world.res[FrenzyState].halves = ()
    with world.active() as res:
        for entity, _ in res.query(Collectible):
            res.remove(entity)
    return world


def with_train(count, **settings):
    world = corridor(count, **settings)
    world.run_until(lambda: world.tile(world.player)[0] > 2 * count + 14, RIGHT)
    return world


def items_in(world, half, tag):
    found = [each for each in world.entities(Collectible) if world.get(each, Collectible).tag == tag]
    return [each for each in found if world.tile(each) in half]


def rows_of(world, half):
    (left, top), (width, height) = half.corner, half.size
    return [row[left : left + width] for row in world.res.maze.rows[top : top + height]]


def clear(world, half):
    with world.active() as res:
        for dot in items_in(world, half, "dot"):
            res.remove(dot)
    return world.run(1)


def play(simulation, name):
    bots = [REGISTRY.bots[name](simulation.seed, seat) for seat in range(simulation.options.players)]
    while not simulation.over:
        commands = [bot.command(simulation) for bot in bots]
        simulation.step(commands, [(bot.player, each) for bot in bots for each in bot.buttons(simulation)])
    return simulation.res.score


@pytest.mark.parametrize("size", [(13, 25), (4, 4), (5, 9), (16, 22), (20, 12)])
def test_walls_are_joined_with_no_dead_end_and_leave_doorways_open(size):
    doorways = {(size[0] - 1, 2), (0, size[1] - 2), (1, 0)}
    for seed in range(8):
        rows = make_walls(size, doorways, Random(seed))
        maze = Maze([row.replace("_", " ") for row in rows], wrap=False)
        floor = [(x, y) for y, row in enumerate(rows) for x, glyph in enumerate(row) if glyph == "_"]
        assert doorways <= set(floor)
        assert all(len(maze.exits(tile)) >= 2 for tile in floor)
        assert len(maze.graph().region(maze.cell(floor[0])).cells) == len(floor)


def test_a_cleared_half_puts_a_fruit_in_the_other_which_rebuilds_it():
    world = maze_world()
    left, right = world.res[FrenzyState].halves
    before, other = rows_of(world, left), rows_of(world, right)
    assert not world.run(5).of(FruitAppeared)

    [fruit] = clear(world, left).of(FruitAppeared)
    assert fruit.tile in right
    assert not world.run(5).of(FruitAppeared)
    assert rows_of(world, left) == before

    world.place(world.player, fruit.tile)
    events = world.run(60)
    assert events.of(Rebuilt) == [Rebuilt(left.corner, left.size)]
    assert rows_of(world, left) != before
    assert rows_of(world, right) == other
    assert {world.tile(dot) for dot in items_in(world, left, "dot")} == set(left.trail)
    assert len([each for each in world.entities(Asleep) if world.tile(each) in left]) == 6


def test_each_trail_is_one_short_line_that_begins_across_from_the_end_of_the_last():
    for seed in range(10):
        with Simulation(LEVEL, seed=seed, registry=REGISTRY) as simulation:
            left, right = simulation.res[FrenzyState].halves
            for half in left, right:
                assert 25 <= len(set(half.trail)) == len(half.trail) <= 100
                assert all(simulation.maze.distance(a, b) == 1 for a, b in pairwise(half.trail))
            assert left.trail[-1][1] == right.trail[0][1]
            pellets = [
                at.tile for _, item, at in simulation.res.query(Collectible, Position) if item.tag == "pellet"
            ]
            assert len(pellets) == 1 and pellets[0] not in right.trail


def test_a_fruit_that_a_rebuild_sweeps_away_comes_back():
    world = maze_world(sleepers=0)
    left, right = world.res[FrenzyState].halves
    [first] = clear(world, left).of(FruitAppeared)
    clear(world, right)
    world.place(world.player, first.tile)
    world.run(60)
    [fruit] = world.entities(Rebuilds)
    assert world.get(fruit, Rebuilds).side == 1
    assert world.tile(fruit) in left.trail


def test_no_sleeper_is_added_past_the_most_ghosts():
    assert len(maze_world(most_ghosts=8).entities(Ghost)) == 8


def test_sleepers_wake_into_an_evenly_spaced_train():
    world = with_train(6)
    places = [world.get(each, Position) for each in world.entities(Follower)]
    xs = sorted(at.x * TILE + at.offset for at in places)
    assert len(xs) == 6 and {at.y for at in places} == {2}
    assert {b - a for a, b in pairwise(xs)} == {3 * TILE // 4}
    assert 3 <= world.tile(world.player)[0] - xs[-1] / TILE <= 5
    assert not world.events.of(Caught)


def test_a_train_catches_a_player_who_stops_or_turns_back():
    for way in RIGHT, LEFT:
        world = with_train(2)
        world.run_until(lambda world=world: world.events.of(Died), way, limit=600)
        assert world.has(world.events.of(Caught)[0].ghost, Follower)


def test_a_sleeper_is_harmless():
    world = corridor(1)
    world.place(world.player, world.tile(world.ghost))
    events = world.run(5)
    assert len(events.of(Brushed)) == 5 and not events.of(Caught)


def test_a_pellet_turns_the_train_into_one_rising_chain_and_a_long_one_returns_a_flash():
    world = with_train(22)
    world.get(world.player, Flashes).left = 0
    world.spawn("pellet", (world.tile(world.player)[0] + 1, 2))
    world.run_until(lambda: world.res.life.flee_until, RIGHT)
    world.run_until(lambda: not world.ghosts, LEFT, limit=400)
    eaten = world.events.of(GhostEaten)
    assert [each.points for each in eaten] == [100 * n for n in range(1, 23)]
    assert eaten[-1].chain == 22
    assert world.res.score == 50 + sum(each.points for each in eaten)
    assert world.get(world.player, Flashes).left == 1


def test_a_ghost_that_wakes_during_a_pellet_is_edible():
    world = corridor(1)
    world.spawn("pellet", world.tile(world.player))
    world.run(1)
    late = world.spawn("sleeper", (10, 2))
    world.run_until(lambda: world.has(late, Follower), RIGHT, limit=200)
    assert world.get(late, Ghost).edible


def test_speed_climbs_to_the_top_and_a_death_costs_time_speed_and_the_train():
    world = with_train(3, start_speed=60, top_speed=100, climb_seconds=2)
    res = world.res
    assert world.get(world.player, Mover).speed == speed(res) == 100
    before, tile = ticks_left(res), world.tile(world.player)
    world.run(1, events=[Caught(world.player)])
    assert (res.stage, before - ticks_left(res), speed(res)) == (Stage.DYING, 5 * 60 + 1, 80)
    world.run_until(lambda: res.stage is Stage.PLAYING)
    assert not world.ghosts
    assert world.tile(world.player) == tile


def test_only_the_player_who_was_caught_loses_a_train():
    world = with_train(3, players=2)
    world.run(1, RIGHT, events=[Caught(world.players[1])])
    world.run_until(lambda: world.res.stage is Stage.PLAYING)
    assert len(world.entities(Follower)) == 3


def test_play_slows_while_a_ghost_is_just_ahead():
    world = corridor(hunter=True)
    world.run_until(lambda: world.events.of(CloseCall), RIGHT)
    world.run(5, RIGHT)
    assert world.get(world.player, Mover).speed == speed(world.res) * 45 // 100
    assert not world.events.of(Caught)


def test_a_flash_throws_ghosts_back_and_they_run_out():
    world = corridor(hunter=True, flashes=1)
    world.run_until(lambda: world.tile(world.ghost)[0] == 4)
    assert world.run(40, pressed=FLASH).of(Flashed)
    assert world.tile(world.ghost)[0] >= 10
    assert not world.run(1, pressed=FLASH).of(Flashed)
    world.run(60)
    world.place(world.ghost, (4, 2), LEFT)
    assert world.run(60).of(Caught)


def test_a_flash_throws_back_the_whole_train_which_then_forms_again():
    world = with_train(14)
    world.run(120, RIGHT)  # clear of the alcoves
    before = {each: world.tile(each)[0] for each in world.ghosts}
    world.run(20, RIGHT, pressed=FLASH)
    assert all(world.tile(each)[0] < x - 5 for each, x in before.items())
    world.run_until(lambda: world.events.of(Caught), RIGHT, limit=900)


def test_the_clock_ends_the_game_as_a_win_and_the_hud_explains_it():
    with Simulation(level(seconds=2), registry=REGISTRY) as simulation:
        first = simulation.observe()
        assert first.banner.title == "FRENZY"
        assert [gauge[:2] for gauge in first.gauges[:3]] == [
            ("Time left", "0:02"),
            ("Speed", "85"),
            ("Flashes", "3"),
        ]
        play(simulation, "idle")
        assert (simulation.outcome, simulation.res.tick) == ("won", 120)
        assert simulation.observe().banner.title == "TIME!"


def test_a_hint_shows_once():
    world = with_train(2)
    assert world.simulation.observe().banner.title == "They follow you"
    world.spawn("sleeper", (45, 2))
    world.run(300, RIGHT)
    assert len(world.entities(Follower)) == 3
    assert world.simulation.observe().banner is None


def test_in_a_pack_the_clock_leads_to_the_next_level():
    with Simulation([level(seconds=1), *load_levels("classic", REGISTRY)], registry=REGISTRY) as simulation:
        for _ in range(500):
            simulation.step()
        assert (simulation.res.round, simulation.res.lives, simulation.over) == (2, 3, False)


def test_a_level_with_its_own_walls_keeps_them_and_gets_trails():
    [classic] = load_levels("classic", REGISTRY)
    own = replace(classic, rules=LEVEL.rules, settings={"frenzy": {"seconds": 25}})
    with Simulation(own, seed=1, registry=REGISTRY) as simulation:
        walls = simulation.maze.rows
        play(simulation, "expert")
        assert simulation.res[FrenzyState].rebuilt >= 1
        assert simulation.maze.rows == walls


def test_speeds_the_wrong_way_round_are_refused():
    with pytest.raises(GameError, match="top_speed cannot be below start_speed"):
        Simulation(level(top_speed=50), registry=REGISTRY)


@pytest.mark.parametrize("difficulty", ["easy", "hard"])
def test_there_is_no_safe_spot(difficulty):
    rng = Random(difficulty)
    for seed in range(4):
        options = Options(difficulty)
        with Simulation(level(sleepers=0), seed=seed, options=options, registry=REGISTRY) as simulation:
            res = simulation.res
            res.teleport(res.players[0][0], res.maze.graph().tile(rng.choice(sorted(res.layout.field))))
            while not (res.deaths or res.tick > 40 * 60):
                simulation.step()
            assert res.deaths


def test_it_is_deterministic_for_two():
    assert_deterministic(level="frenzy", ticks=1100, players=2)


def test_a_game_can_be_rewound_watched_and_x_rayed():
    session = Session(LEVEL, seed=0, practice=True, bots={0: "expert"}, registry=REGISTRY)
    session.xray = True
    pictures = [session.picture]
    while session.simulation.res[FrenzyState].halves[0].built < 2:
        pictures.append(session.step())
        assert not session.simulation.over
    assert any(ghost.route for ghost in session.ghost_debug())
    checksum = session.simulation.checksum()
    session.step()
    session.rewind()
    replay = Replay.from_bytes(session.replay().to_bytes())
    assert session.simulation.checksum() == checksum
    assert replay[::50] == pictures[::50]


def test_the_expert_outscores_the_casual_bot_and_that_the_random_one():
    games = {
        name: Simulation(level(seconds=50), seed=1, registry=REGISTRY)
        for name in ("random", "casual", "expert")
    }
    scores = {name: play(game, name) for name, game in games.items()}
    assert 5 * scores["random"] < scores["casual"] < scores["expert"] / 1.5
