"""The endless dive."""

from random import Random

import esper
import pytest

from components import (
    DOWN,
    FOREVER,
    LEFT,
    RIGHT,
    TILE,
    UP,
    Caught,
    Collected,
    Died,
    Ghost,
    GhostEaten,
    Lamp,
    Look,
    Mover,
    Player,
    Position,
    Shield,
    Stage,
)
from components.creatures import Dazed, Pinged
from game.creatures import CREATURES
from game.modes.abyss import depth
from game.modes.abyss.choice import DEAF_STEPS, LONGEST_WAIT, offer
from game.modes.abyss.lamp import multiplier
from game.modes.abyss.state import FULL_LAMP, Crusher, Dive, Offer, Vent
from game.modes.abyss.terrain import WIDTH, band
from game.modes.abyss.upgrades import UPGRADES, grant
from game.modes.abyss.zones import BAND, ZONE_BANDS, creature_order, first_band
from game.mods import load_mods
from game.replay import Recorder, Replay
from game.simulation import Simulation
from game.testing import World, assert_deterministic
from resources import DIFFICULTIES, Options

REGISTRY = load_mods()
PING = [(0, "sonar")]


def dive(*upgrades, quiet=True, rules=None, **options):
    """If quiet, no creature comes out and the crusher only keeps up."""
    world = World("P", rules={"mode": "abyss", "catch_pause": 0, "extra_life": 0, **(rules or {})}, **options)
    if quiet:
        world.res[Dive].last_spawned_band = world.res[Dive].crusher_at = FOREVER
    with world.active() as res:
        for name in upgrades:
            grant(res, name)
    world.run()
    return world


def sink(world, bands):
    """Put the first player in each corridor below in turn, and take whichever upgrade comes first."""
    for _ in range(bands):
        y = world.tile(world.player)[1] // BAND * BAND + BAND
        world.place(world.player, (world.res.maze.rows[y].index(" "), y))
        for crusher in world.entities(Crusher):
            world.place(crusher, (1, y - 9))
        world.run(3)
        while world.res.freeze and world.res.stage is Stage.PLAYING and bands > ZONE_BANDS:
            world.run(1, pressed=PING)


def ghost_near(world, tiles):
    """In the first corridor, which crosses the maze."""
    x, y = world.tile(world.player)
    return world.spawn("ghost", (x + tiles, y), Ghost(personality="chaser"))


def eat(world, tag, count=1):
    eaten = Collected(tag, 10, world.player, 0, world.tile(world.player))
    return world.run(1, events=[eaten] * count)


@pytest.mark.parametrize("seed", range(6))
def test_from_every_tile_a_way_leads_down_that_never_goes_up_or_through_an_urchin(seed):
    rng = Random(seed)
    for first in (0, rng.randrange(1000), rng.randrange(10**12)):
        bands = [band(seed, number) for number in range(first, first + 5 * ZONE_BANDS)]
        rows = [row for each in bands for row in each.rows]
        urchins = {
            (x, n * BAND + y)
            for n, each in enumerate(bands)
            for name, (x, y) in each.creatures
            if name == "urchin"
        }
        leads_down = set(range(WIDTH))
        for y, row in reversed(list(enumerate(rows))):
            floor = {x for x in range(WIDTH) if row[x] != "#" and (x, y) not in urchins}
            leads_down &= floor
            while more := ({x + dx for x in leads_down for dx in (-1, 1)} & floor) - leads_down:
                leads_down |= more
            assert leads_down == floor != set(), f"row {y} from band {first}"
            assert row[0] == row[-1] == "#"


def test_the_seed_sets_the_maze_and_the_order_of_the_creatures():
    assert dive(seed=1).res.maze.rows == dive(seed=1).res.maze.rows != dive(seed=2).res.maze.rows
    orders = {tuple(creature_order(seed)) for seed in range(20)}
    assert len(orders) > 15
    assert all(sorted(order) == sorted(CREATURES) for order in orders)


def test_each_zone_brings_its_creature_and_none_comes_sooner():
    for zone, name in enumerate(creature_order(3), start=1):
        first = next(n for n in range(1000) if name in dict(band(3, n).creatures))
        assert first_band(zone) < first < first_band(zone) + 10


def test_a_long_dive_keeps_its_board_and_its_entity_ids():
    world = dive(quiet=False)
    ids, themes = [], []
    for _ in range(6):
        world.get(world.player, Player).safe_until = FOREVER
        sink(world, ZONE_BANDS + 1)
        y, height = world.tile(world.player)[1], world.res.maze.height
        assert (height, y >= 11, height - y > 14) == (42, True, True)
        ids.append(world.res.items.last_entity)
        themes.append(world.res.theme)
    assert ids[-1] < 1.2 * ids[0]
    assert themes == ["kelp", "wreck", "vents", "trench", "reef", "kelp"]
    assert (depth(world.res), len(world.res[Dive].upgrades)) == (6 * 31 * 15, 6)


def test_lingering_is_fatal_even_with_a_shell_and_the_next_life_starts_as_deep():
    world = dive("Shell")
    sink(world, 6)
    world.res[Dive].crusher_at, y = 0, world.tile(world.player)[1]
    world.run_until(lambda: world.events.of(Died))
    assert world.events.of(Caught)[0].ghost == 0
    world.run_until(lambda: world.res.stage is Stage.PLAYING)
    assert (world.tile(world.player)[1], world.res.lives) == (y, 2)


def test_the_crusher_keeps_up_with_the_fastest_dive():
    world = dive()
    [crusher] = world.entities(Crusher)
    world.get(world.player, Mover).walls = True
    world.get(world.player, Mover).boost = 200
    world.run(300, DOWN)
    assert 9 <= world.tile(world.player)[1] - world.tile(crusher)[1] < 15


def test_dots_feed_the_lamp_and_a_bright_lamp_pays_more():
    world = dive()
    world.run(600)
    dim, before = world.get(world.player, Lamp).reach, world.res.score
    eat(world, "dot")
    assert world.res.score - before == 10
    eat(world, "dot", 60)
    before = world.res.score
    eat(world, "dot")
    assert world.res.score - before == 40
    assert world.get(world.player, Lamp).reach > dim + 4 * TILE


@pytest.mark.parametrize(("upgrades", "pings"), [((), 1), (["Quick echo"], 2)])
def test_the_sonar_shows_itself_and_must_recharge(upgrades, pings):
    world = dive(*upgrades)
    world.run(1, pressed=PING)
    assert "sonar" in [effect.name for effect in world.simulation.observe().effects]
    for _ in range(9):
        world.run(60, pressed=PING)
    assert len(world.events.of(Pinged)) == pings


def test_a_ping_stops_a_near_creature_for_a_moment():
    world = dive()
    ghost = ghost_near(world, 3)
    start = world.tile(ghost)
    world.run(50, pressed=PING)
    assert (world.tile(ghost), world.has(ghost, Dazed)) == (start, False)
    assert world.run(70).of(Caught)


def test_a_vent_glows_before_it_is_deadly():
    world = dive(round=4)
    vent = next(each for each in world.entities(Vent) if world.get(each, Look).colour == "grey")
    world.res[Dive].deepest += 12
    world.place(world.player, world.tile(vent))
    world.run_until(lambda: world.get(vent, Look).colour != "grey")
    assert not world.run(25).of(Caught)
    assert world.run(10).of(Caught)[0].ghost == vent


def test_play_waits_for_the_choice_which_ignores_what_was_meant_for_the_maze():
    world = dive()
    sink(world, ZONE_BANDS)
    tick, names = world.res.tick, world.res[Offer].offer
    world.run(5, DOWN, pressed=PING)
    world.run(2 * DEAF_STEPS, DOWN)
    banner = world.simulation.observe().banner
    assert (world.res.tick, banner.chosen, len(set(banner.rows))) == (tick, 0, 3)
    assert creature_order(0)[1] in banner.text
    for command in (None, DOWN, None, DOWN, UP):
        world.run(2, command)
    world.run(60, pressed=PING)
    assert world.res[Dive].upgrades == (names[1],)
    assert world.res.tick > tick
    assert not world.events.of(Pinged)


def test_an_unanswered_choice_makes_itself():
    world = dive()
    sink(world, ZONE_BANDS)
    world.run(LONGEST_WAIT)
    assert len(world.res[Dive].upgrades) == 1


def test_three_are_offered_however_many_have_been_taken():
    world = dive()
    for _ in range(len(UPGRADES) + 2):
        with world.active() as res:
            offer(res)
            assert len(set(res[Offer].offer)) == 3
            grant(res, res[Offer].offer[0])
    assert sorted(world.res[Dive].upgrades[: len(UPGRADES)]) == sorted(UPGRADES)
    assert world.res.lives == 4


def stun_ping(world):
    ghost_near(world, 3)
    return world.run(40, RIGHT, pressed=PING).of(GhostEaten)


def ink_cloak(world):
    ghost_near(world, 3)
    return not world.run(30, RIGHT, pressed=PING).of(Caught) and not world.events.of(GhostEaten)


def rock_jaw(world):
    rows, (_, y) = world.res.maze.rows, world.tile(world.player)
    x = next(x for x in range(WIDTH) if (rows[y][x], rows[y + 1][x], rows[y + 3][x]) == (" ", "#", " "))
    world.place(world.player, (x, y))
    world.run(40, DOWN)
    return world.tile(world.player)[1] >= y + 3


def dive_fins(world):
    world.get(world.player, Mover).walls, (_, y) = True, world.tile(world.player)
    world.run(40, DOWN)
    return world.tile(world.player)[1] >= y + 7


def lure(world):
    y = world.tile(world.player)[1]
    return any(each.tile[1] != y for each in world.run(40, LEFT).of(Collected))


def shell(world):
    ghost_near(world, 2)
    return not world.run(60).of(Caught) and not world.has(world.player, Shield)


def spines(world):
    eat(world, "dot", 20)
    ghost_near(world, 3)
    return world.run(60, LEFT).of(GhostEaten)


def flare(world):
    ghost = ghost_near(world, 9)
    eat(world, "dot", 30)
    eat(world, "dot")
    return world.get(ghost, Ghost).edible


def slow_wick(world):
    world.run(300)
    return world.res[Dive].oil > 0.3 * FULL_LAMP


def night_eyes(world):
    world.res[Dive].oil = 0
    return multiplier(world.res[Dive]) == 4


def shock_bite(world):
    ghost = ghost_near(world, 4)
    world.run(1, events=[GhostEaten(0, world.player, 0, world.tile(world.player))])
    return world.has(ghost, Dazed)


def wedge(world):
    [crusher], world.res[Dive].crusher_at = world.entities(Crusher), 0
    y = world.tile(crusher)[1]
    world.run(200, events=[GhostEaten(0, world.player, 0, (0, 0))])
    return world.tile(crusher)[1] <= y + 1


def pearl_rage(world):
    ghost = ghost_near(world, 9)
    eat(world, "pearl")
    return world.get(ghost, Ghost).edible


def appetite(world):
    ghost_near(world, 9)
    eat(world, "pellet")
    world.run(30)
    until = world.res.life.flee_until
    eat(world, "dot", 3)
    return world.res.life.flee_until > until


@pytest.mark.parametrize("name", sorted(set(UPGRADES) - {"Quick echo", "Spare life"}))
def test_an_upgrade_does_what_cannot_be_done_without_it(name):
    works = globals()[name.lower().replace(" ", "_")]
    assert works(dive(name))
    assert not works(dive())


def test_two_players_start_apart_and_a_straggler_is_brought_along():
    world = dive(players=2)
    first, second = world.players
    assert world.tile(first) != world.tile(second)
    world.get(first, Mover).walls = True
    world.run(200, DOWN)
    assert world.tile(first)[1] - world.tile(second)[1] < 8
    assert not world.events.of(Caught)


def test_two_idle_players_are_crushed_in_the_end():
    world = dive(players=2)
    world.res[Dive].crusher_at = 0
    world.place(world.players[1], (world.res.maze.rows[18].index(" "), 18))
    world.run_until(lambda: world.simulation.over, limit=6000)
    assert len(world.events.of(Died)) == 3


def test_the_option_for_rounds_does_not_cut_a_dive_short():
    world = dive(rounds=1)
    sink(world, ZONE_BANDS + 1)
    assert (world.res.round, world.res.stage) == (2, Stage.PLAYING)


def test_a_round_is_a_zone():
    world = dive(round=3, rules={"rounds": 3})
    assert (depth(world.res), world.res.theme) == (2 * ZONE_BANDS * 15, "wreck")
    sink(world, ZONE_BANDS)
    world.run_until(lambda: world.simulation.over)
    assert world.simulation.outcome == "won"


def test_a_harder_dive_has_a_faster_crusher_and_faster_creatures():
    speeds = []
    for difficulty in DIFFICULTIES:
        world = dive(difficulty=difficulty)
        world.res[Dive].crusher_at = 0
        world.run(30)
        speeds.append((world.get(world.entities(Crusher)[0], Mover).speed, world.res.pace.ghost))
    assert all(easy < normal < hard for easy, normal, hard in zip(*speeds, strict=True))


@pytest.mark.parametrize("bot", ["idle", "random"])
def test_a_dive_with_nobody_trying_soon_ends(bot):
    with Simulation("abyss", seed=0, options=Options(difficulty="easy"), registry=REGISTRY) as game:
        player = REGISTRY.bots[bot](0)
        while not game.over and game.steps < 6000:
            game.step([player.command(game)])
        assert game.outcome == "lost"


def test_a_replay_shows_the_scrolls_and_the_choice_as_they_were():
    with Simulation("abyss", seed=1, registry=REGISTRY) as game:
        bot, recorder, pictures = REGISTRY.bots["casual"](1), Recorder(game), [game.observe()]
        while not game.res[Dive].upgrades:
            commands, pressed = [bot.command(game)], [(0, name) for name in bot.buttons(game)]
            game.step(commands, pressed)
            pictures.append(game.observe())
            recorder.add(commands, pictures[-1], pressed)
            assert not game.over
        assert list(Replay.from_bytes(recorder.replay().to_bytes())) == pictures
        assert not [entity for entity, at in esper.get_component(Position) if at.tile not in game.maze]


def test_a_dive_is_the_same_when_played_again_or_rewound():
    assert_deterministic(level="abyss", bot="casual", players=2, ticks=700)
