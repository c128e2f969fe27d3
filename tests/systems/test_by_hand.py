"""Every system of the default game runs on an esper world built by hand, with no Simulation."""

import esper
import pytest

from components import (
    EATEN,
    LEFT,
    RIGHT,
    Collectible,
    Died,
    Ghost,
    Mover,
    Player,
    Position,
    Seat,
)
from game.mods import load_mods
from resources import Maze, Resources

REGISTRY = load_mods()
SYSTEMS = [REGISTRY.systems[name].processor for name in REGISTRY.systems_in("default")]


@pytest.fixture
def res():
    esper.switch_world("by hand")
    esper.create_entity(Position(2, 0), Mover(80, corners=True), Player(), Seat())
    esper.create_entity(Position(8, 0), Mover(75, coasts=False), Ghost())
    esper.create_entity(Position(1, 0), Collectible("dot", 10))
    yield Resources(Maze(["#        #"]))
    esper.switch_world("default")
    esper.delete_world("by hand")


@pytest.mark.parametrize("system", SYSTEMS, ids=lambda system: system.__name__)
def test_each_runs_alone_and_leaves_the_dot_that_nobody_reaches(res, system):
    esper.add_processor(system())
    for _ in range(5):
        res.run_tick(RIGHT)
    assert (res.tick, res.dots_left, res.score) == (5, 1, 0)


def test_together_they_are_the_game(res):
    for system in SYSTEMS:
        esper.add_processor(system())
    esper.create_entity(Position(3, 0), Collectible("pellet", 50))
    for _ in range(60):
        assert not res.run_tick(RIGHT).of(Died)
    assert (res.score, res.ghosts[0][1].mode, res.dots_left) == (250, EATEN, 1)
    while res.dots_left:
        res.run_tick(LEFT)
    assert res.stage == "cleared"
