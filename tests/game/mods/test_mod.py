import pytest

from components import DOWN, FOREVER, LEFT, RIGHT, Died, Ghost, Look, Respawned, RoundBegan, Temper
from game.errors import LevelError
from game.levels import parse_grid
from game.mods import load_mods
from game.play.batch import Batch
from game.simulation import Simulation
from game.testing import World, assert_deterministic, import_mod
from resources import Options


def test_walls_can_be_switched_off_from_outside(write_mod):
    mod = write_mod("""
        def setup(mod):
            mod.prefab("player", Mover(corners=True, walls=True), replace=True)
    """)
    world = World("#P###.#", mods=[mod])
    world.run(32, RIGHT)
    assert world.res.score == 10


def test_the_default_game_can_have_eight_ghosts_from_outside(write_mod):
    mod = write_mod("""
        class More(esper.Processor):
            def process(self, res):
                if res.events.of(RoundBegan) or res.events.of(Respawned):
                    for _, ghost, _, _ in res.ghosts:
                        res.spawn("ghost", ghost.home)
        def setup(mod):
            mod.system(Phase.AIM, More)
    """)
    simulation = Simulation(seed=0, registry=load_mods([mod]))
    hunting = set()
    for _ in range(1500):
        simulation.res.players[0][1].safe_until = FOREVER
        simulation.step()
        hunting |= {ghost.index for _, ghost, _, _ in simulation.res.ghosts if ghost.mode != "housed"}
        assert len(simulation.res.ghosts) in (4, 8)
    assert len(simulation.res.ghosts) == 8
    assert hunting - {0, 1, 2, 3}
    assert_deterministic(mod, ticks=900)


def test_systems_run_by_phase_with_the_base_game_first_and_a_replacement_in_its_place(write_mod):
    mod = write_mod("""
        class LastSystem(esper.Processor):
            def process(self, res): pass
        class EarlySystem(LastSystem): pass
        class Still(LastSystem): pass
        def setup(mod):
            mod.system(Phase.AFTER, LastSystem)
            mod.system(Phase.AIM, EarlySystem)
            mod.system(Phase.MOVE, Still, replace="movement")
    """)
    world = World("#P.#", mods=[mod])
    world.run()
    assert world.simulation.schedule.running == [
        "control", "targeting", "mine:early", "pathfinding", "movement", "collision",
        "collectibles", "ghost_state", "score", "eating", "fruit", "clearing", "lives",
        "streak", "clear_bonus", "mine:last",
    ]  # fmt: skip
    world.run(30, RIGHT)
    world.assert_board("#P.#")


def test_a_personality_is_a_component_and_an_aim_system(write_mod):
    mod = write_mod("""
        @dataclass
        class Guard:
            x: int = 1
        class Guarding(esper.Processor):
            def process(self, res):
                for _, guard, ghost in res.query(Guard, Ghost):
                    ghost.goal = guard.x, 0
        def setup(mod):
            mod.personality("guard", Guard(), Look("shield", "green"))
            mod.system(Phase.AIM, Guarding)
    """)
    legend = {"G": {"prefab": "ghost", "Ghost": {"personality": "guard"}, "Guard": {"x": 9}}}
    world = World("#P___G___._#", mods=[mod], legend=legend, rules={"ghosts_reverse": True})
    world.run(300)
    assert world.tile(world.ghost)[0] >= 8
    assert world.get(world.ghost, Ghost).personality == "mine:guard"
    assert world.get(world.ghost, Look).shape == "shield"


def test_a_replaced_personality_keeps_what_is_not_given(write_mod):
    mod = write_mod("\ndef setup(mod): mod.personality('chaser', Look('star'), replace=True)")
    world = World("#P.G#", mods=[mod])
    assert (world.get(world.ghost, Look).shape, world.get(world.ghost, Temper).leads) == ("star", True)


def test_a_mod_adds_a_finder_and_a_bot(write_mod):
    mod = write_mod("""
        class Downhill(Finder):
            plans = False
            def turn(self, query):
                return DOWN if DOWN in query.exits else None
        class Righty(Bot):
            def command(self, simulation):
                return RIGHT
        def setup(mod):
            mod.finder("downhill", Downhill)
            mod.bot("righty", Righty)
    """)
    world = World("#####\n#P_G#\n#.__#\n#####", mods=[mod], finder="downhill")
    world.run(60)
    assert world.tile(world.ghost) == (3, 2)
    assert (
        Batch([parse_grid("#P..#")], Options(rounds=1), "righty", 999).play(0, load_mods([mod])).score == 20
    )


@pytest.mark.parametrize(
    ("lasts", "kept"), [("game", [True, True]), ("round", [True, False]), ("life", [False, False])]
)
def test_a_mods_state_lasts_as_long_as_it_asks(write_mod, lasts, kept):
    mod = import_mod(
        write_mod(f"""
            @dataclass
            class Flag:
                up: bool = False
            def setup(mod):
                mod.resource(Flag, lasts="{lasts}")
        """)
    )
    world, seen = World("#.P_G#", mods=[mod]), []
    world.run()
    for opening, command in ((Respawned, None), (RoundBegan, LEFT)):
        world.res[mod.Flag].up = True
        world.events.clear()
        world.run_until(lambda opening=opening: world.events.of(opening), command)
        seen.append(world.res[mod.Flag].up)
    assert seen == kept


def test_a_mod_has_its_own_events_sounds_popups_and_hud_line(write_mod):
    mod = write_mod("""
        @dataclass(frozen=True)
        class Rang:
            tile: Tile
        class Bell(esper.Processor):
            def process(self, res):
                res.events.emit(Rang((2, 0)))
        def setup(mod):
            mod.system(Phase.AFTER, Bell)
            mod.sound(Rang, "C5 E5")
            mod.sound(Rang, "death", when=lambda event: False)
            mod.popup(Rang, lambda event: f"at {event.tile[0]}", colour="red")
            mod.hud(lambda res: f"tick {res.tick}")
    """)
    world = World("#P.#", mods=[mod])
    world.run(3)
    picture = world.simulation.observe()
    assert (picture.sounds, picture.popups, picture.hud) == (
        ("C5 E5",),
        (((2, 0), "at 2", "red"),),
        ("tick 3",),
    )


def test_routes_and_the_picture_follow_a_wall_that_a_mod_moves():
    world = World("#####\n#P_G#\n#_#_#\n#.__#\n#####", rules={"scatter": False})
    with world.active() as res:
        res.set_wall((2, 1))
    world.run_until(lambda: world.tile(world.ghost) == (2, 3))
    assert world.simulation.observe().board.terrain[1] == "# # #"
    assert not world.events.of(Died)


def test_entities_made_and_deleted_through_esper_itself_count(write_mod):
    mod = write_mod("""
        class Raw(esper.Processor):
            def process(self, res):
                if res.tick == 1:
                    esper.create_entity(Position(1, 1), Collectible("gem", 7), Look("diamond"))
                    esper.delete_entity(res.items_at((1, 2))[0])
        def setup(mod):
            mod.system(Phase.REACT, Raw)
    """)
    world = World("#P#.\n#_##\n#.##\n####", mods=[mod])
    world.run(40, DOWN)
    assert (world.res.score, world.res.dots_left) == (7, 1)


def test_a_scattered_item_appears_in_built_in_levels_only(write_mod):
    registry = load_mods([write_mod("\ndef setup(mod): mod.prefab('gem', Look('diamond'), scatter=3)")])

    def gems(level):
        rows = Simulation(level, seed=1, registry=registry).observe().board.items
        return sum(item.look.shape == "diamond" for row in rows for item in row)

    assert [gems("remix"), gems("classic"), gems(parse_grid("P" + "." * 60))] == [3, 3, 0]


def test_a_legend_is_checked_against_the_mods_dataclass(write_mod):
    mod = write_mod("""
        @dataclass
        class Fan:
            way: Direction = UP
            power: int = 1
        def setup(mod):
            mod.prefab("fan", Fan())
    """)
    module = import_mod(mod)
    world = World("X", mods=[module], legend={"X": {"prefab": "fan", "Fan": {"way": "Right"}}})
    assert world.get(world.at((0, 0)), module.Fan) == module.Fan(RIGHT, 1)
    for fields, message in (({"power": 1.5}, "a whole number"), ({"pwoer": 1}, "did you mean 'power'")):
        with pytest.raises(LevelError, match=message):
            World("X", mods=[mod], legend={"X": {"prefab": "fan", "Fan": fields}})


def test_an_asset_never_comes_from_outside_a_mods_folder(write_mod, tmp_path):
    (tmp_path / "inner").mkdir()
    for path in ("secret.png", "inner/own.png"):
        (tmp_path / path).touch()
    registry = load_mods([write_mod("\ndef setup(mod): pass", "inner/mine")])
    assert registry.asset("mine:own.png") == tmp_path / "inner" / "own.png"
    assert [registry.asset(name) for name in ("../secret.png", str(tmp_path / "secret.png"))] == [None, None]
