import pytest

from components import (
    DOWN,
    EATEN,
    LEFT,
    RIGHT,
    Asleep,
    Caught,
    Defeated,
    Died,
    Ghost,
    Look,
    Mover,
    Spared,
    Triggered,
)
from game.levels import parse_toml
from game.picture import Gauge
from game.testing import World, assert_deterministic

LEGEND = {
    "*": "snowflake", "S": "shield", "W": "star", "@": "portal", "k": "key", "=": "gate",
    ">": "current-right", "Z": "sleeper",
    "2": {"prefab": "gate", "Gate": {"number": 2}},
    "%": {"prefab": "portal", "Portal": {"channel": 2, "ghosts": False}},
}  # fmt: skip


def world_of(board, **rules):
    return World(board, legend=LEGEND, rules={"scatter": False, "personality": "chaser", **rules})


def test_a_snowflake_freezes_the_ghosts_and_counts_down():
    world = world_of("#P*#_______G#")
    world.run(10, RIGHT)
    frozen_at = world.tile(world.ghost)
    world.run(200)
    assert (world.tile(world.ghost), world.simulation.observe().gauges) == (
        frozen_at,
        (Gauge("Frozen", "1", 14, "cyan"),),
    )
    world.run(60)
    assert world.tile(world.ghost) != frozen_at and not world.simulation.observe().gauges


def test_a_shield_takes_one_catch_from_a_ghost_or_from_anything_else():
    world = world_of("#PS__G#")
    world.run_until(lambda: world.events.of(Spared), RIGHT)
    assert world.run_until(lambda: world.events.of(Died)) >= 120
    world = world_of("#PS#")
    world.run(10, RIGHT)
    assert [len(world.run(125, events=[Caught(world.player)]).of(Died)) for _ in range(2)] == [0, 1]


def test_a_star_lets_the_player_cross_walls_and_never_leaves_him_in_a_sealed_room():
    world = world_of("######\n#PW###\n######\n##_###", wrap=False)
    world.run_until(lambda: world.get(world.player, Mover).walls, RIGHT)
    world.run(299, DOWN)
    assert world.tile(world.player) == (2, 3)
    world.run(1, DOWN)
    assert world.tile(world.player) == (2, 1)


def test_a_portal_leads_to_its_twin_and_back():
    world = world_of("#P@#%_%#@__#")
    world.run(60, RIGHT)
    assert world.tile(world.player) == (10, 0)
    world.run(60, LEFT)
    assert world.tile(world.player) == (1, 0)


@pytest.mark.parametrize(
    ("portal", "eaten", "through"), [("@", False, True), ("@", True, False), ("%", False, False)]
)
def test_ghosts_take_a_portal_unless_they_are_eyes_or_it_is_not_for_them(portal, eaten, through):
    world = world_of(f"#PG{portal}_#{portal}_#".replace("P", "P#"))
    world.place(world.ghost, (5, 0))
    jumps = world.run(30, events=[Defeated(world.ghost)] * eaten).of(Triggered)
    assert jumps[:1] == [Triggered("teleport", world.ghost, (7, 0))] * through


def test_a_key_opens_the_gates_with_its_number():
    world = world_of("#kP=_2_#")
    world.run(100, RIGHT)
    assert world.tile(world.player) == (2, 0)
    world.run(8, LEFT)
    world.run(100, RIGHT)
    assert world.tile(world.player) == (4, 0)


def test_a_current_is_crossed_one_way_only_and_ghosts_go_round():
    world = world_of("#######\n#P_>G_#\n#_###_#\n#_____#\n#######")
    world.run_until(lambda: world.tile(world.ghost) == (3, 3))
    assert not world.events.of(Died)


def test_a_rebuilt_part_loses_its_old_currents_and_gets_its_new_gates():
    world = world_of("#_>_P_#")
    world.run(60, LEFT)
    assert world.tile(world.player) == (3, 0)
    with world.active() as res:
        res.replace_tiles((1, 0), ["=_"])
    world.run(60, LEFT)
    assert world.tile(world.player) == (2, 0)


def test_a_sleeper_wakes_when_it_has_been_passed():
    world = world_of("##########\n#P_______#\n####Z#####\n##########")
    world.run(100)
    world.run_until(lambda: world.tile(world.player) == (5, 1), RIGHT)
    assert (world.tile(world.ghost), world.get(world.ghost, Look).shape) == ((4, 2), "sleeper")
    assert world.run(120).of(Died) and world.get(world.ghost, Look).shape == "ghost"


def test_a_sleeper_that_is_eaten_revives_awake():
    world = world_of("#P#__Z#")
    world.run(100, events=[Defeated(world.ghost)])
    assert world.get(world.ghost, Ghost).mode is not EATEN and not world.has(world.ghost, Asleep)


def test_a_maze_without_elements_runs_none_of_their_systems():
    plain, full = World("#P.G#"), world_of("#P*SW@k=>Z#")
    plain.run(), full.run()
    assert set(full.simulation.schedule.running) - set(plain.simulation.schedule.running) == {
        "freeze", "shield", "phasing", "portal", "gate", "current", "sleep",
    }  # fmt: skip


def test_they_are_deterministic_together():
    legend = "\n".join(f'"{glyph}" = "{name}"' for glyph, name in LEGEND.items() if isinstance(name, str))
    grid = "###########\n#P.*.S.W.@#\n#.###=###.#\n#.k.>..Z.G#\n#@.......o#\n###########"
    assert_deterministic(level=parse_toml(f"map = '''\n{grid}'''\n[legend]\n{legend}"), ticks=1200)
