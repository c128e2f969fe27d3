import esper
import pytest

from components import (
    EATEN,
    LEFT,
    RIGHT,
    Blocked,
    Cleared,
    Collectible,
    Defeated,
    Died,
    Entered,
    Ghost,
    GhostEaten,
    Look,
    Pressed,
    Seat,
    Seeker,
    Stage,
    StageChanged,
)
from game.errors import GameError, LevelError, ModError
from game.levels import parse_grid, parse_toml
from game.mods import import_mod, load_mods
from game.picture import Banner, Gauge
from game.play.session import Session
from game.simulation import Simulation
from game.testing import World, assert_deterministic
from resources import Options

TIMED = """
    @dataclass(frozen=True)
    class Limit:
        ticks: int = 10
        bonus: int = 1
    class Clock(esper.Processor):
        def process(self, res):
            res.score += res[Limit].bonus
            if res.score >= res[Limit].ticks:
                res.win()
    def setup(mod):
        mod.mode("timed", without=["clearing"])
        mod.settings(Limit)
        mod.button("go", mode="timed")
        mod.system(Phase.REACT, Clock, mode="timed")
"""


@pytest.fixture
def timed(write_mod):
    return import_mod(write_mod(TIMED))


def test_a_modes_systems_and_buttons_are_in_no_other(timed):
    world = World("#P.#", mods=[timed])
    assert (world.run(30, pressed=[(0, "go")]).of(Pressed), world.res.score, world.simulation.buttons) == (
        [],
        0,
        [],
    )
    world = World("#P.#", mods=[timed], rules={"mode": "timed"})
    assert world.run(30, RIGHT, pressed=[(0, "go")]).of(Pressed) == [Pressed(world.player, "mine:go")]
    assert (world.simulation.outcome, world.events.of(Cleared)) == ("won", [])


def test_each_level_of_a_pack_runs_in_its_own_mode_and_needs_dots_only_with_clearing(timed):
    last = parse_toml("map = '#P_#'\n[rules]\nmode = 'timed'\n[settings.mine]\nticks = 15")
    game = Simulation([parse_grid("#P.#"), last], registry=load_mods([timed]))
    while not game.over:
        events = game.step([RIGHT])
    assert (game.res.round, game.res.score, events[-1]) == (2, 15, StageChanged(Stage.OVER, won=True))


def test_a_levels_settings_come_before_the_players(timed):
    level = parse_toml("map = '#P.#'\n[settings.mine]\nticks = 15")
    options = Options(settings={"mine": {"ticks": 99, "bonus": 2}})
    assert Simulation(level, options=options, registry=load_mods([timed])).res[timed.Limit] == timed.Limit(
        15, 2
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[rules]\nmode = 'timid'", "line 3: unknown mode 'timid'"),
        ("[rules]\nmode = 'other:mode'", "needs the mod 'other'"),
        ("[rules]\ntheme = 'reeef'", "did you mean 'reef'"),
        ("[settings.other]\nticks = 1", "for the mod 'other', which is not loaded"),
        ("[settings.mine]\nticks = 1.5", "line 3: .*a whole number"),
        ("[settings.mine]\ntiks = 1", "did you mean 'ticks'"),
    ],
)
def test_a_slip_in_a_levels_mode_or_settings_is_named(timed, text, message):
    with pytest.raises(LevelError, match=message):
        Simulation(parse_toml(f"map = '#P.#'\n{text}"), registry=load_mods([timed]))


@pytest.mark.parametrize("settings", [{"mine": {"gone": 1}}, {"absent": {"x": 1}}])
def test_an_unknown_setting_is_an_error_in_a_program_but_does_not_stop_a_player(timed, settings):
    arguments = {"options": Options(settings=settings), "registry": load_mods([timed])}
    with pytest.raises(GameError, match="unknown"):
        Simulation(**arguments)
    assert Session(**arguments).simulation.res[timed.Limit] == timed.Limit()


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("def process(self): pass", r"must be process\(self, res\)"),
        ("wakes_on = (Touched)\n    def process(self, res): pass", "a tuple of classes"),
        ("wakes_on = (Ghost,)\n    def process(self, res): pass", "Ghost is not an event"),
        ("needs = (Touched,)\n    def process(self, res): pass", "Touched is not a component"),
        ("def process(self, res): res.award(res.players[0][0], 500)", "line 3.*points come first"),
        ("def process(self, res): res.spawn('dot', (1, 0), Seat)", "line 3.*give an instance"),
        ("def process(self, res): res.spawn('dot', (1.0, 0))", "line 3.*whole numbers"),
        ("def process(self, res): res.replace_tiles((1, 0), ['!'])", "line 3.*unknown glyph"),
    ],
)
def test_a_slip_in_a_system_is_named(write_mod, source, message):
    mod = write_mod(
        f"\nclass Mine(esper.Processor):\n    {source}\ndef setup(mod): mod.system(Phase.REACT, Mine)"
    )
    with pytest.raises(ModError, match=message):
        World("#P.#", mods=[mod]).run()


def test_determinism_is_not_asserted_of_a_mod_that_never_ran(timed):
    with pytest.raises(AssertionError, match="none of mine:clock ran"):
        assert_deterministic(timed, ticks=10)


def test_an_unknown_button_or_system_is_named(timed, write_mod):
    with pytest.raises(GameError, match="there is no button 'og'"):
        Simulation(registry=load_mods([timed])).step([], [(0, "og")])
    with pytest.raises(ModError, match="did you mean 'clearing'"):
        load_mods([write_mod("\ndef setup(mod): mod.mode('x', without=['claering'])")])


@pytest.mark.parametrize(
    ("end", "outcome"), [("res.lose()", "lost"), ("res.lives = 0", "lost"), ("res.win(); res.lose()", "won")]
)
def test_a_mod_can_end_the_game(write_mod, end, outcome):
    mod = write_mod(f"""
        class End(esper.Processor):
            def process(self, res):
                {end}
        def setup(mod):
            mod.system(Phase.REACT, End)
    """)
    world = World("#P.#", mods=[mod])
    world.run()
    assert world.simulation.outcome == outcome


@pytest.mark.parametrize(
    ("replaced", "mode", "score", "died"),
    [("rounds", "", 0, 0), ("lives", "", 10, 0), ("lives", "calm", 10, 1)],
)
def test_a_group_or_one_of_its_systems_can_be_replaced_in_all_modes_or_in_one(
    write_mod, replaced, mode, score, died
):
    mod = write_mod(f"""
        class Nothing(esper.Processor):
            def process(self, res): pass
        def setup(mod):
            mod.mode("calm")
            mod.system(Phase.SETTLE, Nothing, replace="{replaced}", mode="{mode}")
    """)
    for rules, expected in (({}, died), ({"mode": "calm"}, 0)):
        world = World("#.#P._G#", mods=[mod], rules=rules)
        assert (len(world.run(60, RIGHT).of(Died)), world.res.score) == (expected, score)


def test_a_game_can_start_at_a_later_round_that_exists():
    res = Simulation(seed=1, options=Options(round=5, rounds=2)).res
    assert (res.round, res.last_round, res.pace.player) == (5, 6, 100)
    with pytest.raises(GameError, match="no round 7; the last is 6"):
        Simulation("sprint", options=Options(round=7))


def test_a_mode_says_how_an_existing_bot_plays_it(write_mod):
    mod = write_mod("""
        class Righty(Bot):
            def command(self, simulation):
                return RIGHT
        def setup(mod):
            mod.mode("east")
            mod.bot("idle", Righty, mode="east")
    """)
    for rules, command in (({}, None), ({"mode": "east"}, RIGHT)):
        game = World("#P.#", mods=[mod], rules=rules).simulation
        assert game.registry.bots["idle"](0).command(game) is command


def test_each_seat_has_a_score():
    world = World("#..P_P.#.#", players=2)
    world.run(40, LEFT, RIGHT)
    assert (world.res.score, world.simulation.observe().scores) == (30, (20, 10))


def test_a_seat_steers_a_ghost_until_it_is_eaten_and_again_once_it_revives():
    world = World("#P#____G_.#", players=1)
    world.add(world.ghost, Seat(1))
    world.run(1, None, RIGHT)
    assert world.run(60).of(Blocked) == [Blocked(world.ghost, (9, 0))]
    assert world.simulation.observe().steered_by(1).id == world.ghost
    assert world.run(1, events=[Defeated(world.ghost, points=7)]).of(GhostEaten) == [
        GhostEaten(world.ghost, 0, 7, (9, 0))
    ]
    world.run_until(lambda: world.get(world.ghost, Ghost).mode is not EATEN, None, RIGHT)
    assert (world.tile(world.ghost), world.res.score) == ((7, 0), 7)
    world.run(60, None, LEFT)
    assert world.tile(world.ghost) == (3, 0)


def test_a_finder_steers_a_player():
    world = World("#####\n#P#.#\n#___#\n#####")
    with world.active():
        esper.remove_component(world.player, Seat)
    world.add(world.player, Seeker(goal=(3, 1)))
    assert [event.tile for event in world.run(40).of(Entered)] == [(1, 2), (2, 2), (3, 2), (3, 1)]


def test_a_wall_stops_a_mover_with_one_event_however_long_it_pushes():
    world = World("#P_#", ["control", "movement"])
    assert world.run(60, RIGHT).of(Blocked) == [Blocked(world.player, (2, 0))]
    assert world.run(60, LEFT).of(Blocked) == [Blocked(world.player, (1, 0))]


def test_a_system_sleeps_until_its_events_or_its_components_come():
    ran = []

    class Woken(esper.Processor):
        wakes_on = (Blocked,)

        def process(self, res):
            ran.append(("woken", res.tick))

    class Needy(esper.Processor):
        needs = (Seeker,)

        def process(self, res):
            ran.append(("needy", res.tick))
            res.remove(world.player)

    world = World("#P#", [Woken, Needy])
    world.run(3)
    world.run(3, events=[Blocked(0, (0, 0))])
    world.add(world.player, Seeker())
    world.run(3)
    assert ran == [("woken", 4), ("needy", 7)]


def test_the_hud_takes_gauges_and_a_banner(write_mod):
    mod = write_mod("""
        from game.picture import Banner, Gauge
        def setup(mod):
            mod.hud(lambda res: Gauge("Air", res.tick, 120.5))
            mod.hud(lambda res: Banner("Choose", rows=[("a", 1)], chosen=0))
    """)
    picture = World("#P.#", mods=[mod]).simulation.observe()
    assert (picture.gauges, picture.banner) == (
        (Gauge("Air", "0", 100),),
        Banner("Choose", "", (("a", "1"),), 0),
    )


@pytest.mark.parametrize("size", [10, 80])
def test_a_change_to_an_item_straight_through_esper_is_shown_and_counted(size):
    world = World("\n".join(["P" + "." * (size - 1), *["." * size] * (size - 1)]), [])
    first, last, left = world.at((1, 0)), world.at((size - 1, size - 1)), world.res.dots_left
    world.simulation.observe()
    world.add(last, Look("star"))
    with world.active():
        esper.delete_entity(first)
    world.run(3)
    assert (world.simulation.observe().board.items[-1][-1].look, world.res.dots_left) == (
        Look("star"),
        left - 1,
    )


def test_a_system_that_needs_a_kind_of_item_rests_once_the_last_is_eaten_and_runs_again_after_a_restore():
    ran = []

    class Needy(esper.Processor):
        needs = (Collectible,)

        def process(self, res):
            ran.append(res.tick)

    world = World("#P.#", ["control", "movement", "collision", "collectibles", Needy])
    saved = world.simulation.snapshot()
    eaten_at = world.run_until(lambda: not world.res.dots_left, RIGHT)
    world.run(5)
    assert ran == list(range(1, eaten_at + 1))
    world.simulation.restore(saved)
    world.run(1)
    assert ran[-1] == 1


def test_adding_a_processor_straight_to_esper_is_explained(write_mod):
    mod = write_mod("""
        import esper
        class Drift(esper.Processor):
            def process(self, res): pass
        def setup(mod):
            esper.add_processor(Drift())
    """)
    with pytest.raises(ModError, match=r"call mod\.system\(Phase\.REACT, Drift\) instead"):
        load_mods([mod])
