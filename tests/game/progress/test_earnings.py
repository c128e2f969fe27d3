"""What games earn, played as the window plays them."""

import datetime
from dataclasses import replace

import pytest

from components import LAMPS, PLAYER_SHAPES, RIGHT, Stage
from game.levels import load_levels, parse_toml
from game.mods import load_mods
from game.progress.achievements import ACHIEVEMENTS, Facts, newly_earned
from game.progress.bestiary import SEA_LIFE
from game.progress.daily import DailyDive
from game.progress.stats import RoundStats, Stats
from game.progress.unlocks import UNLOCKS, star_count
from game.progress.voyage import Campaign, VoyageStage
from game.replay import Replay
from game.replay.verify import first_difference
from game.storage import Storage
from game.storage.progress import DiveRecord, Progress, StageRecord
from game.ui.screens.run import GameRun, Setup, stage_setup
from resources import Options

REGISTRY = load_mods()
FEAST = "#Po.GGGG....#"
"""Swimming right eats a pellet, four ghosts and five dots."""
DOOM = "#P.G.#"


def level(row, builtin=True, name="Lane"):
    rules = "rounds = 1\nlives = 1\nscatter = false\nghosts_return = false\nflee_speed = 1\ncatch_pause = 0"
    return replace(parse_toml(f"name = '{name}'\nmap = '{row}'\n[rules]\n{rules}"), builtin=builtin)


def begin(setup, registry=REGISTRY):
    return GameRun(setup, registry, Storage())


def swim(run, until=lambda run: run.session.simulation.over):
    for _ in range(2000):
        if until(run):
            return run
        run.step([RIGHT])
    raise AssertionError("it never happened")


def saved():
    return Storage().progress.current


def stage(campaign, place):
    return begin(stage_setup(VoyageStage(campaign, place), Storage().settings.current))


def test_a_game_is_counted_and_saved_once_without_being_asked():
    run = swim(begin(Setup([level(FEAST)], 0, Options())))
    [record] = saved().levels.values()
    assert (record.games, record.wins, record.chain, record.score) == (1, 1, 4, run.points)
    run.keep()
    totals = saved().totals
    assert (totals["games"], totals["dots"], totals["ghosts"], totals["rounds"]) == (1, 5, 4, 1)
    assert {"chaser", "drifter", "finder astar"} <= set(saved().met)


def test_an_achievement_is_saved_in_the_step_that_earns_it_and_is_earned_once():
    run = swim(begin(Setup([level(FEAST)], 0, Options())), lambda run: run.stats.chain == 4)
    assert list(saved().achievements) == [each.key for each in run.earnings.achievements] == ["chain"]
    again = swim(begin(Setup([level(FEAST)], 0, Options())))
    assert "chain" not in [each.key for each in again.earnings.achievements]


def test_a_users_own_level_has_bests_but_no_achievements():
    swim(begin(Setup([level(FEAST, builtin=False)], 0, Options())))
    assert (len(saved().levels), saved().achievements) == (1, {})


@pytest.mark.parametrize("help", ["practice", "bot", "x-ray", "round", "slowed", "mod", "finder"])
def test_a_game_with_help_earns_nothing_ranked(help, tmp_path):
    (mod := tmp_path / "quiet.py").write_text("def setup(mod): pass")
    Storage().settings.change(speed=90 if help == "slowed" else 100)
    options = Options(round=2 if help == "round" else 1, rounds=1, finder="greedy" * (help == "finder"))
    bots = {0: "reckless"} if help == "bot" else {}
    setup = Setup([level(FEAST)], 0, options, practice=help == "practice", bots=bots)
    run = begin(setup, load_mods([mod]) if help == "mod" else REGISTRY)
    run.session.xray = help == "x-ray"
    swim(run).keep()
    assert run.stats.dots == 5
    assert saved() == Progress(met=saved().met)


def test_what_is_rewound_is_not_counted_twice():
    run = swim(begin(Setup([level(FEAST)], 0, Options(), practice=True)), lambda run: run.stats.ghosts == 3)
    while run.rewind().stage is not Stage.READY:
        pass
    assert run.stats == Stats()
    assert (swim(run).stats.ghosts, run.stats.dots) == (4, 5)


def test_what_caught_the_player_is_named():
    assert swim(begin(Setup([level(DOOM)], 0, Options()))).stats.caught_by[0] == "Chaser"


def test_the_pace_of_a_frenzy_is_held_against_the_best_game():
    setup = Setup(load_levels("frenzy", REGISTRY), 1, Options())
    first, bot = begin(setup), REGISTRY.bots["reckless"](0)
    while first.session.simulation.res.tick < 200:
        first.step([bot.command(first.session.simulation)])
    assert first.earnings.pace() is None
    first.keep()
    second = begin(setup)
    while second.session.simulation.res.tick < 200:
        second.step([None])
    assert -first.points <= int(second.earnings.pace().text) < 0


@pytest.fixture
def campaign():
    return Campaign("Tour", [level(FEAST, False), level(DOOM, False), level(FEAST, False)], REGISTRY)


def test_stars_are_saved_as_the_stage_is_cleared_and_open_the_next(campaign):
    run = swim(stage(campaign, 0), lambda run: run.session.picture.stage is Stage.CLEARED)
    assert [record.stars for record in campaign.records(saved())] == [(True,) * 3, (False,) * 3, (False,) * 3]
    assert (campaign.deepest(saved()), star_count(saved())) == (1, 0)
    run.keep()
    assert Storage().scores.tables() == []
    assert first_difference(Replay.from_bytes(Storage().scores.last_replay()), REGISTRY) is None


def test_a_redesigned_stage_keeps_its_stars_and_starts_its_bests_afresh():
    campaign = Campaign("Tour", [level(FEAST, name="Nursery"), level(FEAST, name="The hermit")], REGISTRY)
    old = StageRecord(True, stars=(True, False, False), score=99_999, ticks=1)
    Storage().progress.add(Progress(stages=dict.fromkeys(campaign.keys, old)))
    assert campaign.records(saved()) == [StageRecord(True, stars=old.stars), old]
    run = swim(stage(campaign, 0))
    ticks = run.session.simulation.res.tick
    assert (run.best, stage(campaign, 0).best, star_count(saved())) == (0, run.points, 4)
    assert campaign.record(0, saved()) == StageRecord(True, stars=(True,) * 3, score=run.points, ticks=ticks)
    assert saved().stages["voyage/Nursery"].score == old.score


def test_a_slowed_game_opens_the_next_stage_without_stars_and_the_xray_opens_none(campaign):
    aided = stage(campaign, 0)
    aided.session.xray = True
    swim(aided)
    assert campaign.deepest(saved()) == 0
    Storage().settings.change(speed=50)
    swim(stage(campaign, 0))
    assert (campaign.deepest(saved()), campaign.stars(saved()), saved().totals) == (1, 0, {})


def test_three_losses_allow_a_skip_and_leaving_unharmed_is_no_loss(campaign):
    swim(stage(campaign, 0))
    swim(stage(campaign, 1), lambda run: run.session.picture.step).keep()
    for _ in range(3):
        assert not campaign.may_skip(1, saved())
        swim(stage(campaign, 1)).keep()
    assert campaign.may_skip(1, saved())
    Storage().progress.add(campaign.skipping(1))
    assert campaign.suggested(saved()) == 2
    swim(stage(campaign, 2))
    assert campaign.suggested(saved()) == 1


def test_every_look_and_lamp_can_be_unlocked():
    assert {each.value for each in UNLOCKS} == {*LAMPS, *PLAYER_SHAPES}
    assert UNLOCKS[-1].stars <= 3 * len(Campaign.built_in().levels)


def test_each_achievement_has_a_game_that_earns_it_and_an_idle_game_earns_none():
    voyage, dive = Campaign.built_in(), DailyDive(datetime.date(2027, 1, 7))
    idle = Facts("Remix", "default", Options(), Stats(), False, Progress())
    won, cleared = idle._replace(won=True), RoundStats(ticks=3000, pellets=4)
    starred = Progress(stages=dict.fromkeys(voyage.keys[:5], StageRecord(True, stars=(True,) * 3)))
    week = Progress(dives={datetime.date(2027, 1, day): DiveRecord(1) for day in range(1, 8)})
    games = {
        "boss zone": won._replace(voyage_stage=VoyageStage(voyage, 4), progress=starred),
        "boss bottom": won._replace(voyage_stage=VoyageStage(voyage, len(voyage.levels) - 1)),
        "chain last-second streak": idle._replace(stats=Stats(chain=4, streak=150, last_second_catch=True)),
        "glutton": idle._replace(stats=Stats(round=RoundStats(ghosts=12))),
        "pacifist dessert quick together": idle._replace(
            stats=Stats(round=cleared), options=Options(players=2)
        ),
        "untouched hard": idle._replace(stats=Stats(cleared=3, cleared_unharmed=3), options=Options("hard")),
        "tour": idle._replace(progress=Progress(totals={f"won {name}": 1 for name in "ABCD"})),
        "train no-flash": idle._replace(mode="frenzy", stats=Stats(chain=30, ghosts=50)),
        "silent": idle._replace(mode="abyss", stats=Stats(depth=1000)),
        "naturalist": idle._replace(progress=Progress(met=tuple(each.key for each in SEA_LIFE))),
        "haunt": won._replace(mode="haunt", options=Options(players=4)),
        "first-try week": won._replace(dive=dive, progress=week),
        "": idle,
    }
    assert [" ".join(each.key for each in newly_earned(facts)) for facts in games.values()] == list(games)
    assert set(" ".join(games).split()) == {each.key for each in ACHIEVEMENTS}
