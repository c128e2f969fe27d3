import csv

import pytest

from components import CHASE, DOWN, EATEN, FLEE, LEAVING, LEFT, RIGHT, UP, Direction, Ghost, Mover
from game.testing import World

PERSONALITIES = {"red": "chaser", "pink": "ambusher", "cyan": "flanker", "orange": "drifter"}
ROOM = "\n".join(["PGGGG" + "_" * 23] + ["_" * 28] * 30)


def goal_of(personality, player, heading, own, chaser=(0, 0)):
    world = World(ROOM, ["targeting"], rules={"scatter": False})
    ghost = world.ghosts[list(PERSONALITIES.values()).index(personality)]
    world.place(world.player, player, heading)
    world.place(world.ghosts[0], chaser)
    world.place(ghost, own)
    world.run()
    return world.get(ghost, Ghost).goal


@pytest.mark.parametrize(
    ("personality", "heading", "own", "goal"),
    [
        ("chaser", UP, (3, 3), (10, 10)),
        ("ambusher", UP, (3, 3), (10, 6)),
        ("ambusher", LEFT, (3, 3), (6, 10)),
        ("flanker", RIGHT, (3, 3), (24, 20)),
        ("drifter", DOWN, (18, 10), (10, 10)),
        ("drifter", DOWN, (17, 10), (0, 31)),
    ],
)
def test_each_personality_has_its_own_goal(personality, heading, own, goal):
    assert goal_of(personality, (10, 10), heading, own) == goal


def test_goals_match_the_arcade_table_without_its_overflow_quirk(shared):
    with (shared / "arcade-rules" / "targeting.csv").open() as file:
        cases = [row for row in csv.DictReader(file) if row["up_quirk"] == "0"]
    assert len(cases) > 30
    for case in cases:
        # The table counts rows from the top of the screen, three above the maze.
        player, red, own, target = (
            (int(case[f"{who}_x"]), int(case[f"{who}_y"]) - 3) for who in ("player", "red", "own", "target")
        )
        heading = Direction[case["player_heading"].upper()]
        assert goal_of(PERSONALITIES[case["ghost"]], player, heading, own, red) == target, case["case"]


def test_in_scatter_each_makes_for_its_own_corner():
    world = World(ROOM, ["targeting"])
    world.run()
    assert [world.get(ghost, Ghost).goal for ghost in world.ghosts] == [(25, -3), (2, -3), (27, 31), (0, 31)]


def test_a_rushing_chaser_hunts_during_scatter():
    world = World("#P__G#", ["targeting"])
    world.get(world.ghost, Ghost).rush = 1
    world.run()
    assert world.get(world.ghost, Ghost).goal == (1, 0)


def test_a_fleeing_ghost_makes_for_a_refuge_far_from_the_player():
    world = World(ROOM, ["targeting"], rules={"wrap": False})
    world.place(world.ghost, (8, 8))
    world.get(world.ghost, Ghost).mode = FLEE
    world.run()
    assert world.get(world.ghost, Ghost).goal == (27, 30)


@pytest.mark.parametrize(("mode", "goal"), [(EATEN, (5, 0)), (LEAVING, (2, 0))])
def test_eyes_make_for_home_and_a_leaving_ghost_for_the_door(mode, goal):
    world = World("#P_-_G#", ["targeting"])
    world.get(world.ghost, Ghost).mode, world.get(world.ghost, Mover).speed = mode, 40
    world.run()
    assert world.get(world.ghost, Ghost).goal == goal


def test_ghosts_hunt_the_player_who_is_nearer_by_route():
    world = World("#######\n#P#G_P#\n#_#_###\n#___###\n#######", ["targeting"], players=2)
    world.place(world.players[1], (5, 1))
    world.get(world.ghost, Ghost).mode = CHASE
    world.run()
    assert world.get(world.ghost, Ghost).goal == (5, 1)
    world.place(world.players[0], (3, 2))
    world.run()
    assert world.get(world.ghost, Ghost).goal == (3, 2)


def test_a_level_can_change_a_personalitys_numbers():
    legend = {"G": {"prefab": "ghost", "Ghost": {"personality": "ambusher"}, "Temper": {"ahead": 7}}}
    world = World("#G________P#", ["targeting"], legend=legend, rules={"scatter": False})
    world.run()
    assert world.get(world.ghost, Ghost).goal == (3, 0)
