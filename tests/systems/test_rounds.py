import csv

import pytest

from components import (
    FRUIT_SHAPES,
    Caught,
    Cleared,
    Collected,
    Collectible,
    Died,
    ExtraLife,
    FruitAppeared,
    GhostEaten,
    Mover,
    Stage,
)
from game.testing import World
from resources import Rules, pace


def eat(world, dots):
    with world.active() as res:
        for dot in sorted(res.items.needed)[:dots]:
            res.remove(dot)
    return world.run(events=[Collected("dot", 10, world.player)] * dots)


def test_points_add_up():
    world = World("#P.#", ["rounds"])
    world.run(events=[Collected("dot", 10), Collected("gem", 7), GhostEaten(0, 0, 200, (1, 0))])
    assert world.res.score == 217


def test_eating_a_ghost_freezes_play_for_a_moment():
    world = World("#P.#", ["rounds"])
    world.run(31, events=[GhostEaten(0, 0, 200, (1, 0))])
    assert world.res.tick == 1
    world.run()
    assert world.res.tick == 2


def test_one_extra_life_is_given_at_ten_thousand():
    world = World("#P.#", ["rounds"])
    for points, lives in ((9_990, 3), (10, 4), (50_000, 4)):
        world.run(events=[Collected("gem", points)])
        assert world.res.lives == lives
    assert world.events.of(ExtraLife) == [ExtraLife()]


def test_two_catches_in_one_tick_cost_one_life():
    world = World("#PP.#", ["rounds"], players=2)
    events = world.run(events=[Caught(player) for player in world.players])
    assert events.of(Died) == [Died(lives_left=2)]
    assert world.res.stage is Stage.DYING


def test_an_empty_maze_ends_the_round_exactly_once_even_if_a_ghost_strikes_on_the_last_dot():
    world = World("#P.C#", ["rounds"], rules={"rounds": 1})
    with world.active() as res:
        res.remove(world.at((2, 0)))
    events = world.run(400, events=[Caught(world.player)])
    assert (events.of(Cleared), events.of(Died)) == ([Cleared(1)], [])
    assert (world.simulation.outcome, world.res.lives) == ("won", 3)


def test_fruit_appears_twice_and_goes_after_nine_or_ten_seconds():
    world = World("#PF" + "." * 244, ["rounds"])
    for dots in (70, 100):
        assert not eat(world, dots - 1).of(FruitAppeared)
        [fruit] = eat(world, 1).of(FruitAppeared)
        assert (fruit.tile, world.get(fruit.item, Collectible)) == ((2, 0), Collectible("fruit", 100))
        assert 540 <= world.run_until(lambda fruit=fruit: not world.has(fruit.item, Collectible)) <= 600
    assert not eat(world, 70).of(FruitAppeared)


def test_there_is_no_fruit_without_a_spot_and_never_a_cherry():
    assert not eat(World("#P" + "." * 20, ["rounds"]), 15).of(FruitAppeared)
    assert "cherry" not in FRUIT_SHAPES


@pytest.mark.parametrize(("slows", "drag"), [(True, 80), (False, 0)])
def test_a_dot_costs_a_ticks_distance(slows, drag):
    world = World("#P..#", ["rounds"], rules={"eating_slows": slows})
    eat(world, 1)
    assert world.get(world.player, Mover).drag == drag


def test_rounds_follow_the_arcade_table_in_a_level_that_sets_its_ghosts_speed(shared):
    with (shared / "arcade-rules" / "levels.csv").open() as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == 21
    for row in rows:
        now = pace.pace_for(int(row["level"]), "normal", Rules(ghost_speed=(75, 85, 85, 85, 95)), 244)
        ours = {
            "player_pct": now.player, "player_fright_pct": now.hunt, "ghost_pct": now.ghost,
            "ghost_fright_pct": now.flee, "ghost_tunnel_pct": now.tunnel, "eyes_pct": now.eyes,
            "elroy1_dots_left": now.rush_dots[0], "elroy2_dots_left": now.rush_dots[1],
            "elroy1_pct": now.ghost + now.rush, "elroy2_pct": now.ghost + 2 * now.rush,
            "fruit_points": now.fruit_points,
            "cyan_dot_limit": now.release_dots[1], "orange_dot_limit": now.release_dots[2],
            "idle_release_seconds": now.idle_ticks / 60,
        }  # fmt: skip
        assert {key: value for key, value in ours.items() if row[key] and value != int(row[key])} == {}


def test_a_rules_list_gives_a_value_for_each_round_and_its_last_repeats():
    rules = Rules(ghost_speed=(30, 60))
    assert [pace.pace_for(round_, "hard", rules, 100).ghost for round_ in (1, 2, 9)] == [30, 60, 60]
