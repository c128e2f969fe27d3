"""Each boss warns before it strikes, and can be wounded only in its own way."""

import pytest

from components import DOWN, RIGHT, Caught, Cleared, Died, Lamp, Look, Player, Position, Stage
from components.bosses import Act, Beacon, Boss, BossEvent, Mark, Segment, Strike, WeakSpot
from components.goals import Tally
from game.testing import World

ARENA = """
    ###############
    #B___________O#
    #_###_###_###_#
    #_###_###_###_#
    #_____________#
    #_###_###_###_#
    #O_______P____#
    ###############
"""


def fight(boss, hits=0, board=ARENA, difficulty="normal", players=1, **fields):
    legend = {"B": {"prefab": boss, "Boss": fields}, "O": "den"}
    settings = {"voyage": {"goal": "boss"}}
    options = {"difficulty": difficulty, "players": players}
    world = World(board, legend=legend, rules={"mode": "voyage"}, settings=settings, **options)
    world.res[Tally].hits = hits
    return world, world.entities(Boss)[0]


def until(world, boss, act):
    return world.run_until(lambda: world.get(boss, Boss).act is act, limit=1500)


def touch(world, entity):
    world.place(world.player, world.tile(entity))
    world.run(2)


def unkillable(world):
    world.res.players[0][1].safe_until = 10**6


@pytest.mark.parametrize("hits", [0, 2, 4])
@pytest.mark.parametrize("name", ["hermit", "octopus", "tubeworm", "leviathan"])
def test_the_tile_of_a_death_was_marked_for_most_of_a_second(name, hits):
    world, _ = fight(name, hits, difficulty="hard")
    marked = 0
    while not world.run(1).of(Died):
        items = world.res.items_at(world.tile(world.player))
        marked = marked + 1 if any(world.has(item, Mark) for item in items) else 0
        assert world.res.tick < 1500
    assert marked >= 45


def test_easy_warns_for_longer():
    ticks = []
    for difficulty in ("easy", "hard"):
        world, boss = fight("octopus", difficulty=difficulty)
        until(world, boss, Act.WARN)
        ticks.append(until(world, boss, Act.STRIKE))
    assert ticks[0] > 1.3 * ticks[1]


@pytest.mark.parametrize("name", ["hermit", "moray", "octopus", "tubeworm", "leviathan"])
def test_a_boss_is_deadly_unless_dazed(name):
    world, boss = fight(name)
    world.run(100)
    touch(world, boss)
    assert world.events.of(Died)
    assert not world.res[Tally].hits


@pytest.mark.parametrize("name", ["hermit", "tubeworm"])
def test_a_dazed_boss_takes_one_hit_and_does_not_recover_on_top_of_the_player(name):
    world, boss = fight(name)
    unkillable(world)
    until(world, boss, Act.DAZED)
    assert world.get(boss, Look).colour == "blue"
    before = len(world.events.of(Caught))
    for _ in range(100):
        touch(world, boss)
    assert (world.res[Tally].hits, len(world.events.of(Caught))) == (1, before)


def test_the_hermit_charges_twice_in_its_last_phase():
    world, boss = fight("hermit", hits=4)
    unkillable(world)
    until(world, boss, Act.DAZED)
    assert [event.what for event in world.events.of(BossEvent)] == [
        "warn",
        "strike",
        "warn",
        "strike",
        "daze",
    ]


def test_the_moray_trails_its_body_and_grows_when_its_tail_is_bitten():
    world, boss = fight("moray")
    world.run(90)
    tiles = [world.tile(each) for each in (boss, *reversed(world.entities(Segment)))]
    assert [world.res.maze.distance(tiles[0], tile) for tile in tiles] == [0, 1, 2, 3, 4, 5]
    touch(world, *world.entities(WeakSpot))
    assert (world.res[Tally].hits, len(world.entities(Segment))) == (1, 6)


def test_the_third_arm_of_the_octopus_bares_its_tip_where_the_player_was():
    world, _ = fight("octopus")
    world.run_until(lambda: [event.what for event in world.events.of(BossEvent)].count("warn") == 1)
    for haven in ((13, 1), (1, 6), (13, 1)):
        target, warnings = world.tile(world.player), len(world.events.of(BossEvent))
        world.place(world.player, haven)
        world.run_until(
            lambda n=warnings: len(world.events.of(BossEvent)) > n + 1 or world.entities(WeakSpot)
        )
    [tip] = world.entities(WeakSpot)
    assert world.tile(tip) == target
    touch(world, tip)
    assert (world.res[Tally].hits, world.entities(Mark), world.events.of(Died)) == (1, [], [])


def test_ink_puts_out_the_light_in_the_last_phase():
    world, boss = fight("octopus", hits=4)
    until(world, boss, Act.WARN)
    assert world.has(world.player, Lamp)


@pytest.mark.parametrize("hits", [0, 2, 4])
def test_the_tubeworm_never_heats_a_tile_twice_running(hits):
    world, boss = fight("tubeworm", hits)
    unkillable(world)
    halves = []
    for _ in range(2):
        until(world, boss, Act.WARN)
        world.run(2)
        halves.append({world.tile(each) for each in world.entities(Strike)})
        until(world, boss, Act.STRIKE)
    assert halves[0].isdisjoint(halves[1])
    assert len(halves[0] | halves[1]) == len(world.res.layout.field) - 1


def test_the_last_lamp_sinks_the_leviathan_and_the_last_hit_ends_the_stage():
    world, boss = fight("leviathan", health=1)
    until(world, boss, Act.WARN)
    assert (world.tile(boss), world.get(boss, Position).heading) == ((0, 6), RIGHT)
    for lamp in world.entities(Beacon):
        assert world.get(boss, Boss).act is Act.WARN
        touch(world, lamp)
    assert (world.get(boss, Boss).act, world.tile(boss)) == (Act.DAZED, (1, 1))
    touch(world, boss)
    assert world.events.of(Cleared)


def test_hits_and_minions_outlast_a_death():
    world, _ = fight("leviathan", hits=2, minions=1)
    world.run_until(lambda: world.events.of(Died))
    world.run_until(lambda: world.res.stage is Stage.PLAYING)
    world.run(2, DOWN)
    assert (world.res[Tally].hits, len(world.ghosts), world.entities(Mark)) == (2, 1, [])


@pytest.mark.parametrize(("hits", "den"), [(0, (1, 1)), (2, (1, 6))])
def test_from_its_second_phase_a_bite_drives_the_octopus_to_the_farthest_den(hits, den):
    world, boss = fight("octopus", hits)
    world.place(world.player, (13, 4))
    world.spawn("weak-spot", (13, 4))
    until(world, boss, Act.HURT)
    until(world, boss, Act.ROAM)
    assert world.tile(boss) == den


def fall(world, player, tile):
    world.place(player, tile)
    world.spawn("warning", tile, Strike(0, Look("cross", "red")))
    world.run(2)
    assert world.get(player, Player).caught


def test_a_boss_leaves_a_fallen_player_and_aims_at_the_other():
    world, boss = fight("leviathan", players=2)
    fall(world, world.players[0], (5, 1))
    until(world, boss, Act.WARN)
    assert world.tile(boss) == (0, world.tile(world.players[1])[1])


def test_a_fallen_player_bites_nothing():
    world, _ = fight("octopus", players=2)
    fall(world, world.players[0], (5, 4))
    world.spawn("weak-spot", (5, 4))
    world.run(2)
    assert world.res[Tally].hits == 0


def test_the_tubeworm_comes_up_away_from_both_players():
    world, boss = fight("tubeworm", board="B_P____O___________O\n_##################P", players=2)
    world.get(boss, Boss).act = Act.HURT
    until(world, boss, Act.ROAM)
    assert world.tile(boss) == (7, 0)
