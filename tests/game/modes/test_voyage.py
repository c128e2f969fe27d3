"""The voyage's stages, and the format that makes any level one."""

import json
from dataclasses import replace

import pytest

from benchmarks import voyage, voyage_proofs
from components import RIGHT, Stage
from components.goals import Goal, Voyage
from game.levels import load_levels
from game.levels.check import check
from game.levels.read import parse_toml
from game.modes.voyage import stage_info, stars_earned
from game.modes.voyage.editions import EDITIONS
from game.mods import load_mods
from game.picture import Gauge
from game.simulation import Simulation
from game.testing import assert_deterministic
from resources import Options
from resources.rules import DIFFICULTIES

REGISTRY = load_mods()
STAGES = load_levels("voyage", REGISTRY)
PROOFS = json.loads(voyage_proofs.PROOFS.read_text("utf-8"))
each_stage = pytest.mark.parametrize("level", STAGES, ids=lambda level: level.name)


def level_of(rows, settings="", mode="voyage"):
    legend = """E = "exit"\nN = "nest"\nf = "fry"\n"*" = "pearl"\nk = "key"\n"=" = "gate"\nL = "leviathan"
        "<" = "current-left"\n"@" = "portal" """
    rules = f'mode = "{mode}"\nwrap = false'
    return parse_toml(
        f"map = '{rows}'\n[legend]\n{legend}\n[rules]\n{rules}\n[settings.voyage]\n{settings}", "test"
    )


def run(game, steps, command=None):
    for _ in range(steps):
        game.step([command])
    return game.observe()


@each_stage
@pytest.mark.parametrize("difficulty", voyage_proofs.PROVEN)
def test_every_star_can_be_earned(level, difficulty):
    """After a change of rules or stages, run `python -m benchmarks.voyage_proofs`."""
    with voyage_proofs.start(stage_info(level, REGISTRY).level, difficulty, REGISTRY, seed=7) as game:
        assert voyage_proofs.play(game, PROOFS[level.name][difficulty]) == (True, True, True)


def test_there_are_five_zones_that_each_end_in_a_boss():
    assert [level.rules.theme for level in STAGES] == [
        zone for zone in ("reef", "kelp", "wreck", "vents", "trench") for _ in range(5)
    ]
    infos = [stage_info(level, REGISTRY) for level in STAGES]
    assert [info.is_boss for info in infos] == [False, False, False, False, True] * 5
    assert all(0 < len(info.hint) <= 62 for info in infos)  # one line above the maze
    assert len({level.name for level in STAGES}) == 25
    assert EDITIONS.keys() <= {level.name for level in STAGES}
    assert [problem for level in STAGES for problem in check(level, REGISTRY)] == []


@pytest.mark.parametrize("level", [each for each in STAGES if each.settings["voyage"]["goal"] == "survive"])
@pytest.mark.parametrize("difficulty", ["easy", "hard"])
def test_standing_still_survives_nothing(level, difficulty):
    with Simulation(level, options=Options(difficulty), registry=REGISTRY) as game:
        while not game.over:
            game.step()
        assert game.outcome == "lost"


@pytest.mark.parametrize(("number", "bot"), [(2, "casual"), (4, "casual"), (5, "expert"), (17, "casual")])
def test_bots_understand_the_goals(number, bot):
    assert voyage.play(STAGES[number - 1], bot, 0, REGISTRY).won


@pytest.mark.parametrize("number", [2, 10, 15, 18, 25])
def test_rewind_gives_the_same_game(number):
    assert_deterministic(level=STAGES[number - 1], ticks=330, bot="casual")


def test_difficulty_changes_the_speed_of_ghosts():
    games = [Simulation(STAGES[15], options=Options(each), registry=REGISTRY) for each in DIFFICULTIES]
    easy, normal, hard = (game.res.pace.ghost for game in games)
    assert easy < normal == STAGES[15].rules.ghost_speed < hard


def test_a_pack_plays_its_stages_in_turn_each_with_its_own_lives_and_stars():
    levels = [level_of("P*_E", 'goal = "escape"\nchallenge = "pearls"'), level_of("P_..")]
    levels[1] = replace(levels[1], rules=replace(levels[1].rules, lives=7))
    game = Simulation(levels, registry=REGISTRY)
    while game.res.stage is not Stage.CLEARED:
        game.step([RIGHT])
    assert game.observe().banner.rows == (
        ("Reach the exit", "★"),
        ("Lose no life", "★"),
        ("Find 1 pearl", "★"),
    )
    run(game, 140)
    assert (game.res[Voyage].goal, game.res.lives, stars_earned(game.res)) == (Goal.CLEAR, 7, (False,) * 3)
    run(game, 300, RIGHT)
    assert game.outcome == "won"


def test_the_hint_goes_and_the_challenge_is_shown_live():
    game = Simulation(level_of("P_.", 'hint = "Right."\ntarget = 5'), registry=REGISTRY)
    assert game.observe().banner[:2] == ("Eat every dot", "Right.")
    assert run(game, 120).gauges == (Gauge("Finish within 0:05", "0:04", 80, "yellow"),)
    picture = run(game, 500)
    assert (picture.gauges[0].text, picture.banner) == ("Missed", None)


def test_the_hint_gives_way_to_a_call_for_rescue():
    level = level_of("G_P" + "_" * 30 + "P.", 'hint = "Right."')
    game = Simulation(level, options=Options(players=2), registry=REGISTRY)
    assert run(game, 120).banner.title == "P1 is down"


def test_a_plain_level_is_a_stage_whose_par_time_a_casual_player_can_beat():
    info = stage_info(load_levels("remix", REGISTRY)[0], REGISTRY)
    assert info.stars[:2] == ("Eat every dot", "Lose no life")
    with Simulation(info.level, seed=3, options=Options("easy"), registry=REGISTRY) as game:
        assert game.observe().gauges[0].label == info.stars[2]
        bot = REGISTRY.bots["casual"](3)
        while not game.over:
            game.step([bot.command(game)])
        assert stars_earned(game.res)[::2] == (True, True)


def test_a_level_of_another_mode_keeps_its_rules():
    [level] = load_levels("frenzy", REGISTRY)
    assert stage_info(level, REGISTRY).level is level


@pytest.mark.parametrize(
    ("rows", "settings", "message"),
    [
        ("P__", "", "the goal 'clear' needs a dot"),
        ("P..", 'goal = "escape"', "the goal 'escape' needs an exit"),
        ("P_=Ek", 'goal = "escape"', "the player cannot reach this exit"),
        ("P_<_E", 'goal = "escape"', "the player cannot reach this exit"),
        ("kP=E", 'goal = "escape"', None),
        ("P@#@E", 'goal = "escape"', None),
        ("P_G", 'goal = "catch"', "the goal 'catch' needs a power pellet"),
        ("P_f", 'goal = "lead"', "the goal 'lead' needs a nest"),
        ("PN#f", 'goal = "lead"', "the player cannot reach this fry"),
        ("P__", 'goal = "boss"', "the goal 'boss' needs one boss"),
        ("P_L", 'goal = "boss"', "a leviathan needs a den, for its lamps"),
        ("P.*", 'challenge = "pearls"\ntarget = 2', "the challenge 'pearls' needs more pearls; there are 1"),
        ("P.#*", 'challenge = "pearls"', "the player cannot reach this pearl"),
        ("P.G", 'challenge = "chain"', "needs more ghosts that can be eaten; there are 0"),
        ("P.o", 'challenge = "no_pellet"', "rules out the goal 'clear'"),
        ("P_G", 'goal = "survive"\ntarget = 30', "shorter than the time to survive"),
    ],
)
def test_check_finds_what_cannot_be_done(rows, settings, message):
    errors = [problem.message for problem in check(level_of(rows, settings), REGISTRY) if problem.is_error]
    assert len(errors) == bool(message)
    assert all(message in error for error in errors)
