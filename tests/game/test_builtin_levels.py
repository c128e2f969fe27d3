"""Each built-in level is sound, can be won, and is what it says that it is."""

import csv
import json

import pytest

from benchmarks import level_proofs
from benchmarks.difficulty import LEVELS, safe_spots, win_percent
from components import CHASE, FLEE, Collected, Collectible, Died, GhostEaten, Position
from game.bots import BOTS
from game.levels import load_levels
from game.levels.check import check
from game.mods import load_mods
from game.simulation import Simulation
from game.testing import World
from resources import DIFFICULTIES, Options
from resources.pace import pace_for

REGISTRY = load_mods()
PROOFS = json.loads(level_proofs.PROOFS.read_text("utf-8"))


def level(name):
    return load_levels(name, REGISTRY)[0]


def begin(name, **options):
    return Simulation(name, seed=0, options=Options(**options), registry=REGISTRY)


def ghosts(game):
    return [ghost for _, ghost, _, _ in game.res.ghosts]


def looks(game):
    return {figure.look for figure in game.observe().figures if figure.kind == "ghost"}


def items(game, tag):
    game.activate()
    return {position.tile for _, item, position in game.res.query(Collectible, Position) if item.tag == tag}


@pytest.mark.parametrize("name", LEVELS)
def test_a_level_passes_the_check_without_a_remark(name):
    assert [check(level(name), REGISTRY, seed) for seed in range(3)] == [[]] * 3
    assert level(name).about


@pytest.mark.parametrize("name", [name for name in LEVELS if level(name).rules.rounds])
def test_a_level_with_an_end_can_be_won(name):
    """After a change of rules or levels, run `python -m benchmarks.level_proofs`."""
    assert level_proofs.play(name, **PROOFS[name]) == "won"


@pytest.mark.parametrize("name", sorted(set(LEVELS) - {*PROOFS, "open-plan"}))
def test_the_expert_can_clear_a_round_of_an_endless_level(name):
    """It clears `open-plan` in the test of that level's cherry."""
    assert any(win_percent(name, "expert", "normal", range(seed, seed + 1)) for seed in range(3))


@pytest.mark.parametrize("name", sorted(set(LEVELS) - {"classic"}))
def test_some_ghost_plans_a_route_straight_to_the_player(name):
    """So nowhere is safe. Ghosts that go step by step can circle a block for ever."""
    with begin(name) as game:
        assert any(
            REGISTRY.finders[ghost.finder].plans and ghost.personality == "chaser" for ghost in ghosts(game)
        )


@pytest.mark.parametrize(("name", "every"), [("classic", 12), ("horseshoes", 150), ("remix", 60)])
def test_a_player_who_stands_still_is_caught(name, every):
    assert safe_spots(name, every=every) == []


def test_the_places_that_dead_end_ghosts_circle_in_catacombs_are_not_safe():
    assert safe_spots("catacombs", tiles=[(3, 17), (7, 3), (9, 3), (14, 18), (15, 18), (16, 18)]) == []


@pytest.mark.parametrize(
    ("options", "in_pack"),
    [({}, 2), ({"round": 5}, 3), ({"round": 8}, 4), ({"difficulty": "easy"}, 0), ({"difficulty": "hard"}, 3)],
)
def test_more_ghosts_join_the_pack_as_the_round_and_the_difficulty_rise(options, in_pack):
    with begin("remix", **options) as game:
        assert [ghost.finder for ghost in ghosts(game)] == ["pack"] * in_pack + ["astar"] * (4 - in_pack)


def test_a_finder_that_is_chosen_is_kept():
    def finders(rules, **options):
        legend = {"A": {"prefab": "ghost", "Ghost": {"finder": "astar"}}}
        world = World("#P.AG#", legend=legend, rules=rules, **options)
        return [ghost.finder for _, ghost, _, _ in world.res.ghosts]

    assert finders({"pack": True}) == ["astar", "pack"]
    assert finders({}) == finders({"pack": True}, finder="astar") == ["astar", "astar"]
    assert finders({"pack": True, "finder": "greedy"}) == ["astar", "greedy"]


def test_a_pellet_in_remix_lasts_six_seconds_at_first_and_never_under_three():
    ticks = [pace_for(round_, "normal", level("remix").rules, 244).flee_ticks for round_ in range(1, 40)]
    assert (ticks[0], min(ticks)) == (360, 180)


def test_classic_has_no_bonus_no_added_time_and_no_pack():
    rules = level("classic").rules
    pace = pace_for(9, "hard", rules, 244)
    assert (rules.streak, rules.clear_bonus, pace.catch_ticks, pace.pack) == (False, False, 0, 0)


@pytest.mark.parametrize("name", LEVELS)
def test_ghosts_that_differ_in_colour_differ_in_shape(name):
    with begin(name) as game:
        assert len({look.shape for look in looks(game)}) == len(looks(game)) > 1


@pytest.mark.parametrize("name", sorted(set(LEVELS) - {"classic", "open-plan"}))
def test_the_difficulty_counts_in_it(name):
    easy, normal, hard = (pace_for(1, difficulty, level(name).rules, 244) for difficulty in DIFFICULTIES)
    assert easy != normal != hard


def test_open_plan_is_40_by_15_with_a_dot_on_every_free_tile():
    with begin("open-plan") as game:
        maze, [cherry], [(_, _, start, _)] = game.maze, items(game, "cherry"), game.res.players
        floor = {(x, y) for x in range(40) for y in range(15) if maze.is_open((x, y))}
        assert (maze.width, maze.height) == (40, 15)
        assert items(game, "dot") == floor - {cherry, start.tile}
        assert all(
            any({(x + dx, y), (x, y + dy), (x + dx, y + dy)} <= floor for dx in (-1, 1) for dy in (-1, 1))
            for x, y in floor
        ), "no passage is only one tile wide"


def test_open_plans_ghosts_chase_directly_at_two_thirds_of_the_players_speed():
    with begin("open-plan") as game:
        assert [(ghost.finder, ghost.personality) for ghost in ghosts(game)] == [("wavefront", "chaser")] * 4
        assert game.res.rules.ghosts_reverse
        while not game.step().of(Died):
            assert {ghost.mode for ghost in ghosts(game)} == {CHASE}
        assert {ghost.goal for ghost in ghosts(game)} == {game.res.players[0][2].tile}
        assert game.res.lives == 0
        rules = game.res.rules
    for pace in (pace_for(round_, each, rules, 400) for round_ in range(1, 6) for each in DIFFICULTIES):
        assert (3 * pace.ghost, pace.rush_dots) == (2 * pace.player, ())


def test_after_open_plans_cherry_ghosts_are_edible_all_round_and_stay_gone():
    with begin("open-plan", rounds=1) as game:
        bot, eaten, cherry = BOTS["expert"](0), 0, False
        while not game.over:
            events = game.step([bot.command(game)])
            cherry |= any(event.tag == "cherry" for event in events.of(Collected))
            eaten += len(events.of(GhostEaten))
            assert [ghost.mode for ghost in ghosts(game)] == [FLEE if cherry else CHASE] * (4 - eaten)
        assert (game.outcome, eaten > 0) == ("won", True)


def test_classic_is_a_fixed_maze_of_the_arcades_size():
    with begin("classic") as game, Simulation("classic", seed=1) as other:
        assert game.maze.rows == other.maze.rows
        assert (game.maze.width, game.maze.height) == (28, 31)
        assert (len(items(game, "dot")), len(items(game, "pellet")), game.res.lives) == (240, 4, 3)
        assert [ghost.finder for ghost in ghosts(game)] == ["classic"] * 4


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_classic_keeps_the_arcades_waves_and_house(difficulty):
    pace = pace_for(1, difficulty, level("classic").rules, 244)
    assert [ticks / 60 for _, ticks in pace.waves[:7]] == [7, 20, 7, 20, 5, 20, 5]
    assert (pace.release_dots, pace.release_dots_after_death) == ((0, 30, 60), (7, 10, 15))


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_classic_keeps_the_arcades_speeds(shared, difficulty):
    rows = list(csv.DictReader((shared / "arcade-rules" / "levels.csv").read_text().splitlines()))
    assert len(rows) == 21
    rules = level("classic").rules
    for row in rows:
        pace = pace_for(int(row["level"]), difficulty, rules, 244)
        ours = {
            "player_pct": pace.player, "player_fright_pct": pace.hunt, "ghost_pct": pace.ghost,
            "ghost_fright_pct": pace.flee, "ghost_tunnel_pct": pace.tunnel,
            "elroy1_pct": pace.ghost + pace.rush, "fright_seconds": pace.flee_ticks / 60,
        }  # fmt: skip
        assert {key: value for key, value in ours.items() if row[key] and value != int(row[key])} == {}


def test_catacombs_gems_are_optional():
    with begin("catacombs") as game:
        assert len(items(game, "gem")) == 10
        assert game.res.dots_total == len(items(game, "dot") | items(game, "pellet"))


def test_doughnut_has_five_tunnels_on_each_axis():
    with begin("doughnut") as game:
        top, side = game.maze.rows[0], [row[0] for row in game.maze.rows]
        assert (top.count(" "), side.count(" ")) == (5, 5)


def test_each_ghost_of_four_corners_has_its_own_house():
    with begin("four-corners") as game:
        assert len({game.maze.graph().region(game.maze.cell(ghost.home)) for ghost in ghosts(game)}) == 4


def test_a_new_life_in_swarm_begins_far_from_its_hundreds_of_ghosts():
    with begin("swarm") as game:
        start = game.res.players[0][2].tile
        moves = [game.maze.distance(start, position.tile) for _, _, position, _ in game.res.ghosts]
        assert len(moves) == 240
        assert min(filter(None, moves)) > 30
