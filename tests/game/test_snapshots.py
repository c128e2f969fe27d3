import copy
import pickle
from dataclasses import fields, replace
from pathlib import Path

import esper
import pytest

from components import LEFT, Collectible, Ghost, Look, Mover, Needed, Player, Position, Seat
from components.goals import Tally
from game.bots import BOTS
from game.errors import GameError
from game.mods import load_mods
from game.simulation import Simulation
from resources import Options

EXAMPLES = Path(__file__).parents[2] / "examples"


def play(game, steps, pressed=()):
    bot = BOTS["reckless"](0)
    for step in range(steps):
        game.step([bot.command(game)], pressed if step % 50 == 0 else ())
    return game.checksum(), game.observe()


@pytest.mark.parametrize("twin_of", [Simulation.clone, copy.deepcopy, copy.copy])
def test_a_clone_is_independent_and_has_the_same_future(twin_of):
    game = Simulation(seed=3)
    before = play(game, 300)
    twin = twin_of(game)
    future = play(twin, 900)
    twin.res.set_wall((1, 1))
    twin.close()
    assert (game.checksum(), game.observe()) == before
    assert play(game, 900) == future


def test_restoring_in_any_order_across_deaths_fruit_and_rounds_gives_each_state_back():
    game, states = Simulation("sprint", seed=1, options=Options(difficulty="easy")), []
    while len(states) < 60:
        now = play(game, 8 if len(states) % 2 else 110)
        states.append((game.snapshot(), now, play(game, 8)))
    assert game.res.round > 1
    for number in [*range(59, -1, -1), *range(0, 60, 7), 3, 58, 4]:
        saved, now, later = states[number]
        game.restore(saved)
        assert (game.checksum(), game.observe()) == now
        assert play(game, 8) == later


def test_a_restore_keeps_the_entities_that_have_not_changed():
    game = Simulation(seed=3)
    play(game, 130)
    saved, dots, position = game.snapshot(), game.res.dots_left, game.res.players[0][2]
    play(game, 60)
    assert game.res.dots_left < dots
    game.restore(saved)
    assert game.res.dots_left == dots and game.res.players[0][2] is position


@pytest.mark.parametrize("through", [lambda saved: saved, lambda saved: pickle.loads(pickle.dumps(saved))])
def test_a_snapshot_goes_to_another_game_whose_mods_were_loaded_anew(through):
    def start():
        return Simulation(seed=3, registry=load_mods([EXAMPLES / "harpoon.py"]))

    first, second, fire = start(), start(), [(0, "harpoon:fire")]
    play(first, 151, fire)
    assert len(first.observe().figures) == 6
    second.restore(through(first.snapshot()))
    assert play(second, 600, fire) == play(first, 600, fire)


@pytest.mark.parametrize(
    ("other", "what"),
    [
        ({"seed": 2}, "seed"),
        ({"level": "wild"}, "levels"),
        ({"options": Options(difficulty="hard")}, "options"),
        ({"registry": load_mods([EXAMPLES / "snares.py"])}, "mods"),
    ],
)
def test_a_snapshot_of_another_game_is_refused(other, what):
    game = Simulation(seed=1)
    before = game.checksum()
    with pytest.raises(GameError, match=f"differ in their {what}"):
        game.restore(Simulation(**{"seed": 1} | other).snapshot())
    assert game.checksum() == before


CHANGES = {
    "a dot's points": lambda res: esper.add_component(5, Collectible("dot", 11)),
    "a dot's look": lambda res: esper.add_component(5, Look("star")),
    "a marker on a dot": lambda res: esper.add_component(5, Needed()),
    "a dot that moves": lambda res: esper.add_component(5, Mover()),
    "a dot less a component": lambda res: esper.remove_component(5, Collectible),
    "a deleted dot": lambda res: esper.delete_entity(5),
    "a moved dot": lambda res: res.teleport(5, res.players[0][2].tile),
    "a new entity": lambda res: esper.create_entity(Seat()),
    "a ghost that lies still": lambda res: esper.remove_component(res.ghosts[0][0], Mover),
    "a removed ghost": lambda res: res.remove(res.ghosts[0][0]),
    "a wall": lambda res: res.set_wall((0, 0), False),
    "a refill": lambda res: res.refill((0, 0), (14, 31)),
    "chance": lambda res: res.rng.random(),
    "the pace": lambda res: setattr(res.pace, "eyes", 1),
    "the rules": lambda res: setattr(res, "rules", replace(res.rules, rush=False)),
    "the options": lambda res: setattr(res, "options", replace(res.options, turn_memory=1)),
    "a seat's score": lambda res: setattr(res, "scores", (1,)),
    "a waiting command": lambda res: setattr(res, "queued", (LEFT,)),
}


@pytest.mark.parametrize("change", CHANGES)
def test_the_checksum_sees_each_change_and_a_restore_undoes_it(change):
    game = Simulation(seed=1)
    before, saved = (game.checksum(), game.observe()), game.snapshot()
    CHANGES[change](game.res)
    changed, saved_changed = game.checksum(), game.snapshot()
    assert changed != before[0]
    game.restore(saved)
    assert (game.checksum(), game.observe()) == before
    game.restore(saved_changed)
    assert game.checksum() == changed


@pytest.mark.parametrize("kind", [Position, Mover, Player, Ghost, Seat])
def test_the_checksum_sees_every_field_of_an_actor(kind):
    game = Simulation(seed=1)
    [*_, (_, component, _)] = game.res.query(kind, Mover)
    sums = {game.checksum()}
    for field in fields(kind):
        setattr(component, field.name, 77)
        sums.add(game.checksum())
    assert len(sums) == len(fields(kind)) + 1


def test_reading_a_resource_does_not_change_the_checksum_but_writing_to_it_does():
    game = Simulation(seed=3)
    before, saved = game.checksum(), game.snapshot()
    tally = game.res[Tally]
    assert game.checksum() == before
    tally.ticks += 1
    assert game.checksum() != before
    game.restore(saved)
    assert (game.res[Tally], game.checksum()) == (Tally(), before)


def test_a_restore_undoes_a_change_to_an_item_that_both_sides_still_have():
    game = Simulation(seed=3)
    play(game, 130)
    dot, first = max(game.res.items.needed), game.snapshot()
    original = esper.component_for_entity(dot, Collectible)
    esper.add_component(dot, Collectible("dot", 99))
    second = game.snapshot()
    for saved, expected in ((first, original), (second, Collectible("dot", 99)), (first, original)):
        play(game, 20)
        game.restore(saved)
        assert esper.component_for_entity(dot, Collectible) == expected
