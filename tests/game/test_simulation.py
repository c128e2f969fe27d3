import os
import subprocess
import sys
from collections import deque
from dataclasses import dataclass

import esper
import pytest

from components import (
    LEFT,
    RIGHT,
    Cleared,
    Collectible,
    Died,
    Expires,
    Frightened,
    Mode,
    Mover,
    Player,
    Respawned,
    RoundBegan,
    Stage,
    StageChanged,
)
from game.bots import BOTS
from game.errors import GameError, LevelError
from game.levels import Level, parse_grid
from game.levels.generate import wild_plan
from game.simulation import Simulation
from game.testing import World
from resources import Options

HUNT = {"scatter": False}


def play(simulation, steps, bot="reckless"):
    player = BOTS[bot](simulation.seed)
    return [event for _ in range(steps) for event in simulation.step([player.command(simulation)])]


def test_a_game_goes_from_ready_through_each_death_to_over():
    simulation = Simulation(parse_grid("#.#P__G#"), seed=0)
    stages = [event.stage for event in play(simulation, 1500, "idle") if type(event) is StageChanged]
    life = ["playing", "dying"]
    assert stages == [*life, "ready", *life, "ready", *life, "over"]
    assert (simulation.over, simulation.outcome, simulation.res.lives) == (True, "lost", 0)


def test_a_game_is_won_after_its_rounds_and_then_stands_still():
    simulation = Simulation(parse_grid("#P.#"), seed=0, options=Options(rounds=2))
    events = play(simulation, 600)
    assert [event.round for event in events if type(event) is Cleared] == [1, 2]
    assert (simulation.outcome, simulation.res.score) == ("won", 20)
    final = simulation.checksum()
    assert (play(simulation, 50), simulation.checksum()) == ([], final)


def test_the_tick_stands_still_while_play_is_frozen():
    simulation = Simulation(seed=0)
    play(simulation, 120)
    assert (simulation.steps, simulation.res.tick) == (120, 0)
    assert simulation.step()[0] == RoundBegan(1)
    assert simulation.res.tick == 1


def test_a_key_tapped_during_ready_starts_the_player_off():
    simulation = Simulation(parse_grid("#P...#"), seed=0)
    simulation.step([RIGHT])
    play(simulation, 130, "idle")
    assert simulation.res.score == 10


@pytest.mark.parametrize("opening", [Respawned, RoundBegan])
def test_no_timer_or_effect_outlasts_a_death_or_a_round(opening):
    world = World("#P._#____G#F#", rules={"flee_seconds": 100})
    world.run(1, events=[Frightened(6000)])
    world.get(world.player, Player).safe_until = 0 if opening is Respawned else 10**6
    world.get(world.player, Mover).boost = 150
    world.get(world.ghost, Mover).held_until = 10**6
    world.spawn("fruit", (11, 0), Expires(10**6))
    if opening is Respawned:
        killer = world.spawn("ghost", (1, 0))
        world.run_until(lambda: world.events.of(Died))
        assert killer in world.ghosts
    world.events.clear()
    world.run_until(lambda: world.events.of(opening), RIGHT if opening is RoundBegan else None)

    picture = world.simulation.observe()
    assert picture.flee_left == 0
    assert [(each.mode, each.edible, each.safe) for each in picture.figures] == [
        (None, False, False),
        (Mode.SCATTER, False, False),
    ]
    assert (world.get(world.player, Mover).boost, world.get(world.ghost, Mover).held_until) == (100, 0)
    assert world.entities(Expires) == []


def test_the_dots_are_the_same_after_a_death_and_match_the_picture():
    simulation = Simulation(seed=4)
    player = BOTS["reckless"](4)

    def dots():
        drawn = {(item.x, y) for y, row in enumerate(simulation.observe().board.items) for item in row}
        tiles = [(x, y) for y in range(31) for x in range(28)]
        real = {
            tile
            for tile in tiles
            for item in simulation.res.items_at(tile)
            if esper.has_component(item, Collectible)
        }
        assert drawn == real
        return {tile for tile in real if set(simulation.res.items_at(tile)) & simulation.res.items.needed}

    at_start = dots()
    while not simulation.step([player.command(simulation)]).of(Died):
        simulation.observe()
    at_death = dots()
    while simulation.res.stage is not Stage.PLAYING:
        simulation.step()
    assert dots() == at_death < at_start


def test_a_ghost_that_stays_gone_is_not_brought_back_by_a_death():
    world = World("#.#PoG________G#", rules={"ghosts_return": False, "flee_seconds": 0.5, **HUNT})
    world.get(world.ghost, Mover).held_until = 60
    world.run_until(lambda: world.events.of(Respawned), RIGHT)
    assert [(ghost.personality, position.x) for _, ghost, position, _ in world.res.ghosts] == [
        ("ambusher", 14)
    ]


def test_rounds_differ_in_maze_and_speed():
    simulation = Simulation(seed=1)
    seen = []
    while len(seen) < 3:
        seen.append((simulation.maze.rows, simulation.res.pace.ghost, simulation.res.pace.flee_ticks))
        for dot in list(simulation.res.items.needed):
            simulation.res.remove(dot)
        while simulation.res.round == len(seen):
            simulation.step()
    mazes, speeds, flights = zip(*seen, strict=True)
    assert len(set(mazes)) == 3
    assert speeds[0] < speeds[1]
    assert flights[0] > flights[1] > flights[2]


def test_a_rounds_maze_does_not_depend_on_how_the_game_has_gone():
    def second_maze(steps):
        simulation = Simulation(seed=9)
        play(simulation, steps)
        for dot in list(simulation.res.items.needed):
            simulation.res.remove(dot)
        while simulation.res.round == 1:
            simulation.step()
        return simulation.maze.rows

    assert second_maze(130) == second_maze(700)


def test_a_seed_and_inputs_repeat_a_game_in_a_new_process():
    program = (
        "from game.simulation import Simulation; from game.bots import BOTS\n"
        "game, bot = Simulation(seed=77), BOTS['reckless'](77)\n"
        "for _ in range(2500): game.step([bot.command(game)])\n"
        "print(game.checksum(), end='')"
    )
    here, other = Simulation(seed=77), Simulation(seed=78)
    play(here, 2500)
    play(other, 2500)
    for hash_seed in "12":
        environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
        there = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
        assert there == here.checksum() != other.checksum()


def test_several_simulations_share_a_process_and_leave_no_world_behind():
    worlds = set(esper.list_worlds())
    with Simulation(seed=5) as alone:
        play(alone, 900)
        expected = alone.checksum()
    with Simulation(seed=5) as first, Simulation("wild", seed=6) as second:
        bots = BOTS["reckless"](5), BOTS["reckless"](6)
        for _ in range(900):
            for simulation, bot in zip((first, second), bots, strict=True):
                simulation.step([bot.command(simulation)])
        assert first.checksum() == expected
    assert set(esper.list_worlds()) <= worlds
    with pytest.raises(ValueError, match="closed"):
        first.step()


def test_a_snapshot_can_be_restored_again_and_again():
    simulation = Simulation(seed=2)
    play(simulation, 400)
    saved = simulation.snapshot()
    endings = set()
    for _ in range(3):
        play(simulation, 1500)
        endings.add(simulation.checksum())
        simulation.restore(saved)
    assert len(endings) == 1
    assert simulation.steps == 400


@pytest.mark.parametrize(("board", "starts"), [("#P.P.#", [1, 3, 2]), ("#.P.#", [2, 1, 3])])
def test_players_start_in_reading_order_and_then_on_free_tiles(board, starts):
    world = World(board, players=3)
    assert [world.tile(player)[0] for player in world.players] == starts


def test_two_players_share_score_and_lives():
    world = World("#.#..P_P.___G#", players=2, rules=HUNT)
    world.run_until(lambda: world.events.of(Died), LEFT, RIGHT)
    assert (world.res.score, world.res.lives) == (30, 2)


def test_a_folder_plays_in_name_order_and_is_won_at_its_end(tmp_path):
    for name, grid in (("level10", "#P...#"), ("Level2", "#P..#"), ("level1", "#P.#")):
        (tmp_path / f"{name}.txt").write_text(grid)
    for name in ("notes.md", "ReadMe.txt", ".draft.txt"):
        (tmp_path / name).write_text("not a level")
    simulation, player, widths = Simulation(tmp_path, seed=0), BOTS["reckless"](0), []
    while not simulation.over:
        if simulation.step([player.command(simulation)]).of(RoundBegan):
            widths.append(simulation.maze.width)
    assert (widths, simulation.outcome, simulation.res.score) == ([4, 5, 6], "won", 60)


@pytest.mark.parametrize(("grid", "fault"), [("#..#", "no player"), ("#P_C#", "nothing to eat")])
def test_a_level_that_cannot_be_played_is_refused_at_once_even_late_in_a_pack(grid, fault):
    with pytest.raises(LevelError, match=fault):
        Simulation([parse_grid("#P.#"), parse_grid(grid)])


def test_wrong_commands_and_finders_are_refused():
    with pytest.raises(TypeError, match="a Direction or None, not 'left'"):
        Simulation().step(["left"])
    with pytest.raises(GameError, match="tries every path"):
        Simulation(options=Options(finder="exhaustive"))


def test_a_finder_is_chosen_by_the_option_then_the_legend_then_the_rules():
    def finders(**options):
        legend = {"g": {"prefab": "ghost", "Ghost": {"finder": "greedy"}}}
        world = World("#P.gG#", legend=legend, rules={"finder": "classic"}, **options)
        return [ghost.finder for _, ghost, _, _ in world.res.ghosts]

    assert finders() == ["greedy", "classic"]
    assert finders(finder="wavefront") == ["wavefront", "wavefront"]


def test_ghosts_are_dealt_outside_the_house_first_and_then_in_reading_order():
    world = World("#GGG-P.G_G#")
    dealt = {position.x: ghost.personality for _, ghost, position, _ in world.res.ghosts}
    assert dealt == {7: "chaser", 9: "ambusher", 1: "flanker", 2: "drifter", 3: "chaser"}


def test_the_checksum_sees_a_one_way_bar():
    simulation = Simulation(parse_grid("#P.#"))
    before = simulation.checksum()
    simulation.maze.bar((1, 0), RIGHT)
    assert simulation.checksum() != before


def test_the_checksum_sees_into_whatever_a_mod_keeps():
    @dataclass
    class Hoard:
        things: object

    class Plain:
        def __init__(self, value):
            self.value, self.itself = value, self

    def checksum(things):
        world = World("P.")
        world.add(world.player, Hoard(things))
        return world.simulation.checksum()

    hoards = [
        {(0, 0): 1},
        {(0, 0): 2},
        {1, "a"},
        10**30,
        deque([1]),
        deque([2]),
        Plain(1),
        Plain(2),
        "\ud800",
    ]
    assert len(set(map(checksum, hoards))) == len(hoards)
    assert checksum([Plain(1), {0, 8}]) == checksum([Plain(1), {8, 0}])


def test_a_huge_maze_fills_up_during_ready_and_is_the_one_that_the_round_would_start_with():
    level = Level(wild_plan(110, 110))
    game, direct = Simulation(level, seed=1), Simulation(level, seed=1, options=Options(round=2))
    for dot in list(game.res.items.needed):
        game.res.remove(dot)
    while game.res.round == 1 or not game.res.dots_left:
        game.step()
    assert game.res.dots_left < game.res.dots_total == direct.res.dots_left
    saved = game.snapshot()
    for _ in range(2):
        game.restore(saved)
        while game.res.stage is Stage.READY:
            game.step()
        assert game.observe().board == direct.observe().board
