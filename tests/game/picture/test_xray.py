import esper

from components import Asleep
from game.picture.xray import MAX_GHOSTS, MAX_ROUTE, XRay
from game.testing import World

DIRECT = {"scatter": False, "personality": "chaser", "wrap": False}


def debug(world, x_ray=None):
    with world.active() as res:
        return (x_ray or XRay()).ghost_debug(res)


def serpent(ghosts):
    """One corridor of about 5,000 tiles, from the player at the top to the ghosts at the bottom."""
    bends = ["#" * 199 + "_", "_" + "#" * 199]
    rows = [row for n in range(24) for row in ("_" * 200, bends[n % 2])]
    board = "P" + "\n".join([*rows, "_" * (200 - ghosts) + "G" * ghosts])[1:]
    world = World(board, ["targeting", "pathfinding", "movement"], rules=DIRECT)
    world.run(2)
    return world


def test_of_a_huge_route_and_search_it_shows_the_part_near_the_player():
    [shown] = debug(serpent(1))
    assert (len(shown.route), shown.route[-1]) == (MAX_ROUTE, (0, 0))
    assert (5, 20) in shown.explored
    assert (195, 20) not in shown.explored


def test_huge_searches_are_redone_one_a_call_and_in_turn():
    world, x_ray = serpent(3), XRay()
    before = debug(world, x_ray)
    world.place(world.player, (9, 0))
    world.run(10)
    assert [shown.goal for shown in before] == [(0, 0)] * 3
    assert [[shown.goal for shown in debug(world, x_ray)].count((9, 0)) for _ in range(3)] == [1, 2, 3]


def test_the_route_leads_through_corridors_to_the_first_choice_and_on():
    world = World("P___#\n#_#_#\n#___#\n###_#\nG___#", ["targeting", "pathfinding", "movement"], rules=DIRECT)
    world.run(2)
    [shown] = debug(world)
    assert shown.route[:5] == ((1, 4), (2, 4), (3, 4), (3, 3), (3, 2))
    assert (len(shown.route), shown.route[-1]) == (10, (0, 0))


def test_in_a_crowd_it_shows_the_nearest_ghosts():
    world = World("G" * 12 + "_P", [], rules=DIRECT)
    assert [shown.id for shown in debug(world)] == world.ghosts[-MAX_GHOSTS:]


def test_it_leaves_out_sleepers():
    world = World("GG_P", [], rules=DIRECT)
    with world.active():
        esper.add_component(world.ghosts[0], Asleep())
    assert [shown.id for shown in debug(world)] == world.ghosts[1:]
