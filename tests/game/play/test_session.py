from pathlib import Path
from random import Random

import esper
import pytest

from components import DIRECTIONS, Mode
from game.bots import BOTS
from game.levels import parse_grid
from game.mods import load_mods
from game.play.session import Session
from game.replay.verify import first_difference
from game.simulation import Simulation
from resources import Options
from systems.movement import MovementSystem

EXAMPLES = sorted((Path(__file__).parents[3] / "tests" / "samples" / "mods").glob("*.py"))


def play(session, steps, bot):
    return [session.step([bot.command(session.simulation)]) for _ in range(steps)]


@pytest.mark.parametrize("mods", [[], EXAMPLES], ids=["plain", "modded"])
def test_after_rewinds_play_carries_on_as_if_the_rest_had_not_happened(mods):
    registry, rng = load_mods(mods), Random(1)
    session = Session(seed=3, registry=registry, practice=True)
    for forward, back in ((700, 1), (400, 450), (249, 299), (900, 20), (5, 700), (30, 0)):
        pictures = play(session, forward, BOTS["reckless"](0))
        for _ in range(back):
            session.rewind()
        if back < forward:
            assert session.picture == pictures[-1 - back]
        session.step([rng.choice(DIRECTIONS)])
    replay, straight = session.replay(), Simulation(seed=3, registry=registry)
    for commands, _ in replay.inputs():
        straight.step(commands)
    assert (straight.steps, straight.checksum()) == (820, session.simulation.checksum())
    assert first_difference(replay, registry) is None


def test_rewind_crosses_a_game_over_and_a_round_and_stops_at_the_start():
    session = Session(parse_grid("#P.#"), seed=0, options=Options(rounds=2), practice=True)
    start = session.picture
    assert play(session, 600, BOTS["reckless"](0))[-1].won
    for _ in range(700):
        session.rewind()
    assert session.picture == start
    assert (session.step().step, session.simulation.over, session.simulation.res.round) == (1, False, 1)


def test_there_is_no_rewind_outside_practice():
    session = Session(seed=0)
    play(session, 10, BOTS["idle"](0))
    assert session.rewind().step == 10


@pytest.mark.parametrize("finder", ["astar", "wavefront", "greedy", "dead-end", "classic"])
def test_the_x_ray_never_changes_the_game(finder):
    plain, watched = (Session(seed=8, options=Options(finder=finder)) for _ in range(2))
    watched.xray = True
    bot, modes = BOTS["reckless"](0), set()
    for _ in range(1500):
        commands = [bot.command(plain.simulation)]
        assert plain.step(commands) == watched.step(commands)
        modes |= {thought.mode for thought in watched.ghost_debug() if len(thought.route) > 1}
    assert plain.simulation.checksum() == watched.simulation.checksum()
    assert modes >= {Mode.SCATTER, Mode.LEAVING}
    assert (plain.aided, watched.aided) == (False, True)


def test_the_x_ray_shows_goal_route_and_times_and_costs_nothing_when_off():
    session = Session(parse_grid("#.P______G#"), seed=0)
    session.xray = True
    play(session, 125, BOTS["idle"](0))
    [thought] = session.ghost_debug()
    assert (thought.colour, thought.finder, thought.goal) == ("red", "astar", (8, 0))
    assert thought.route[-1] == thought.goal and set(thought.route) <= thought.explored
    assert " ".join(session.timings()) == (
        "control targeting pathfinding movement collision collectibles ghost_state rounds"
    )
    assert {name for name, spent in session.timings().items() if not spent} == {"collectibles"}  # asleep
    session.simulation.res.lives = 1
    while not session.simulation.over:
        session.step()
    assert session.ghost_debug() == ()
    session.xray = False
    assert (session.timings(), session.ghost_debug()) == ({}, ())
    assert "process" not in vars(esper.get_processor(MovementSystem))


def test_a_switch_of_finder_is_recorded_and_is_undone_by_a_rewind():
    session, bot = Session(seed=1, practice=True), BOTS["reckless"](0)
    play(session, 320, bot)
    names = [session.switch_finder() for _ in range(7)]
    assert names == ["astar", "wavefront", "greedy", "dead-end", "classic", "pack", "astar"]
    play(session, 100, bot)
    assert first_difference(session.replay(), load_mods()) is None
    for back, finder in ((50, {"astar"}), (60, {"astar", "pack"})):
        for _ in range(back):
            session.rewind()
        session.step()
        assert {ghost.finder for _, ghost, _, _ in session.simulation.res.ghosts} == finder


@pytest.mark.parametrize(("answer", "pressed"), [(None, ()), ("sonar", ((0, "sonar"),))])
def test_a_bot_may_answer_with_one_button_or_with_none(monkeypatch, answer, pressed):
    monkeypatch.setattr(load_mods().bots["random"], "buttons", lambda *_: answer)
    session = Session("abyss", seed=1, bots={0: "random"})
    session.step()
    assert [presses for _, presses in session.replay().inputs()] == [pressed]
