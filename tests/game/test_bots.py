"""What each bot does, and a slice of the games that benchmarks/difficulty.py plays."""

from collections import Counter
from dataclasses import replace
from types import SimpleNamespace

import click
import pytest

from benchmarks.difficulty import CLEARS, win_percent
from components import (
    CHASE,
    DOWN,
    LEFT,
    RIGHT,
    SCATTER,
    Cleared,
    Collected,
    Died,
    Frightened,
    Ghost,
    Mover,
    Seat,
)
from game.bots import BOTS
from game.simulation import Simulation
from game.testing import World
from resources import DIFFICULTIES, Maze, Options, Rules
from resources.pace import pace_for

GAMES = {"reckless": 20, "casual": 10}

# The nearer dot is to the player's left. Row 0 is a lane from which a ghost may come down onto it.
FORK = """
    G______#####
    ######_#####
    ######._P__.
"""
NEAR, FAR = LEFT, RIGHT


def first_choice(bot, world):
    return BOTS[bot](0).command(world.simulation)


def fork(x, heading):
    """With the ghost in its lane, 8 - x moves from the nearer dot. Nobody moves."""
    world = World(FORK, [], rules={"wrap": False})
    world.place(world.ghost, (x, 0), heading)
    return world


def test_reckless_makes_for_the_nearest_dot_whatever_is_coming():
    assert first_choice("reckless", fork(6, DOWN)) is NEAR


@pytest.mark.parametrize(
    ("x", "heading", "way"),
    [(4, RIGHT, FAR), (3, RIGHT, NEAR), (5, LEFT, NEAR)],
    ids=["four tiles off", "five tiles off", "going away"],
)
def test_casual_keeps_off_the_four_tiles_ahead_of_a_ghost(x, heading, way):
    assert first_choice("casual", fork(x, heading)) is way


def test_casual_does_not_fear_an_edible_ghost():
    world = fork(4, RIGHT)
    world.get(world.ghost, Ghost).edible = True
    assert first_choice("casual", world) is NEAR


def test_casual_sees_a_ghost_15_ticks_late():
    world, bot = fork(0, RIGHT), BOTS["casual"](0)
    world.get(world.player, Mover).moving = False  # so that it chooses afresh at every tick
    bot.command(world.simulation)
    world.place(world.ghost, (4, 0), RIGHT)
    assert [bot.command(world.simulation) for _ in range(16)] == [NEAR] * 15 + [FAR]


@pytest.mark.parametrize("bot", ["casual", "expert"])
def test_a_ghost_that_guards_the_last_dot_does_not_stall_a_bot_for_ever(bot):
    world = World("#P_______.G#", ["control", "movement", "collision", "collectibles"])
    player = BOTS[bot](0)
    while world.res.dots_left and world.res.tick < 3000:
        world.run(1, player.command(world.simulation))
    assert 300 < world.res.tick < 3000


SIGHTED = ["casual", "expert"]
ELEMENTS = {
    "@": "portal",
    "&": {"prefab": "portal", "Portal": {"channel": 2}},
    "k": "key",
    "=": "gate",
    "<": "current-left",
    "Z": "sleeper",
}
PUZZLES = {
    "a key lies away from the gate": "#k____P.=..#",
    "only a portal leads to the dots": "#P._@#@_..#",
    "a portal blocks the corridor": "#P_@_.#_@_#",
    "two channels look alike": "#P_@#&_.#@_&#",
    "a key lies beyond a portal": "#.=P@#k_@#",
    "a current bars the short way": "#######\n#P_<_.#\n#_###_#\n#_____#\n#######",
    "a sleeper blocks the way": "#########\n#_____###\n#_###_###\n#P_____Z.\n#########",
}


def play(world, bot, done, limit=1500):
    player = BOTS[bot](0)
    while not done() and world.simulation.steps < limit:
        world.run(1, player.command(world.simulation))


@pytest.mark.parametrize("bot", SIGHTED)
@pytest.mark.parametrize("puzzle", PUZZLES)
def test_a_bot_clears_a_maze_in_which(bot, puzzle):
    world = World(PUZZLES[puzzle], legend=ELEMENTS, rules={"wrap": False, "ghost_speed": 30})
    play(world, bot, lambda: world.events.of(Cleared) or world.events.of(Died))
    assert world.events.of(Cleared)


@pytest.mark.parametrize("bot", SIGHTED)
def test_a_bot_goes_round_a_wall_that_appears(bot):
    world = World("#######\n#P___.#\n#_###_#\n#_____#\n#######")
    play(world, bot, lambda: world.tile(world.player) == (2, 1))
    with world.active() as res:
        res.set_wall((3, 1))
    play(world, bot, lambda: world.events.of(Cleared))
    assert world.events.of(Cleared)


@pytest.mark.parametrize("bot", SIGHTED)
@pytest.mark.parametrize(("ticks", "way"), [(300, RIGHT), (20, LEFT)], ids=["in time", "too late"])
def test_a_bot_leaves_a_dot_for_an_edible_ghost_that_it_can_catch(bot, ticks, way):
    world = World("#.#_____.P_____G#", ["ghost_state"])
    world.run(events=[Frightened(ticks)])
    assert first_choice(bot, world) is way


@pytest.mark.parametrize("bot", SIGHTED)
def test_a_bot_steers_the_figure_that_its_seat_has(bot):
    world = World("#._P#P_.#", [], players=2)
    for player, seat in zip(world.players, (1, 0), strict=True):
        world.add(player, Seat(seat))
    assert first_choice(bot, world) is RIGHT


def screen_only(game):
    """Stands in for a game. Its maze is read off the picture, in which scatter and chase look alike."""
    maze = Maze(game.observe().board.terrain)

    def observe():
        picture = game.observe()
        figures = [each._replace(mode=CHASE) if each.mode is SCATTER else each for each in picture.figures]
        return replace(picture, figures=tuple(figures))

    return SimpleNamespace(maze=maze, observe=observe)


@pytest.mark.parametrize("bot", ["casual", "expert"])
def test_a_bot_needs_only_what_a_player_can_see(bot):
    with Simulation(seed=1) as game:
        screen, usual, confined = screen_only(game), BOTS[bot](1), BOTS[bot](1)
        for _ in range(1500):
            command = confined.command(screen)
            assert command is usual.command(game)
            game.step([command])
        assert game.res.dots_total - game.res.dots_left > 100


@pytest.mark.parametrize("bot", BOTS)
def test_a_bots_commands_alone_repeat_its_game(bot):
    with Simulation(seed=2) as game, Simulation(seed=2) as copy:
        player = BOTS[bot](2)
        for _ in range(600):
            commands = [player.command(game)]
            game.step(commands)
            copy.step(commands)
        assert game.checksum() == copy.checksum()


def test_two_experts_share_the_work():
    with Simulation(seed=0, options=Options(players=2, rounds=1)) as game:
        bots, eaters = [BOTS["expert"](0, player) for player in (0, 1)], Counter()
        while not game.over:
            events = game.step([bot.command(game) for bot in bots])
            seats = {entity: player.index for entity, player, _, _ in game.res.players}
            eaters.update(seats[event.player] for event in events.of(Collected))
        assert game.outcome == "won"
        assert len(eaters) == 2
        assert min(eaters.values()) > game.res.dots_total / 4


@pytest.mark.parametrize("bot", CLEARS)
def test_each_bot_clears_round_1_about_as_often_as_promised(bot):
    """So few games stray from the full sample's share, and are allowed to miss by one."""
    (least, most), games = CLEARS[bot], GAMES[bot]
    one_game = 100 / games
    assert least - one_game <= win_percent("remix", bot, "normal", range(games), jobs=1) <= most + one_game


def test_a_game_that_ends_in_an_error_fails_the_benchmark(monkeypatch):
    monkeypatch.setattr(BOTS["idle"], "command", lambda *_: "sideways")
    with pytest.raises(click.ClickException, match="error"):
        win_percent("remix", "idle", "normal", range(2), jobs=1)


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_an_idle_player_loses_a_life_within_30_seconds(difficulty):
    for seed in range(10):
        with Simulation(seed=seed, options=Options(difficulty)) as game:
            assert any(game.step().of(Died) for _ in range(30 * 60))


@pytest.mark.parametrize("round_", [1, 2, 5])
def test_each_difficulty_is_harder_than_the_last_in_every_way(round_):
    easy, normal, hard = (pace_for(round_, difficulty, Rules(), 244) for difficulty in DIFFICULTIES)
    assert easy.ghost < normal.ghost < hard.ghost
    assert easy.flee_ticks > normal.flee_ticks > hard.flee_ticks
    assert easy.waves[0][1] > normal.waves[0][1] > hard.waves[0][1]
    assert easy.waves[2][1] > normal.waves[2][1] > hard.waves[2][1]
    assert easy.release_dots_after_death > normal.release_dots_after_death > hard.release_dots_after_death
