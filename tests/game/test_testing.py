import gc
import subprocess
import sys
from textwrap import dedent

import esper
import pytest

from components import RIGHT, Collected, Frightened, Ghost, Pressed, Touched
from game.testing import World, assert_deterministic


def test_only_the_systems_named_run():
    world = World("#P.G#", ["control", "movement", "collision"])
    assert [type(event) for event in world.run(8, RIGHT)][-1] is Touched
    assert (world.board, world.res.dots_left, world.events.of(Collected)) == ("#_PG#", 1, [])


def test_a_system_needs_no_mod_and_can_be_given_events():
    class Counting(esper.Processor):
        def process(self, res):
            res.score += len(res.events.of(Frightened))

    world = World("#G#", [Counting])
    world.run(3, events=[Frightened(5), Frightened(5)])
    assert (world.res.score, world.res.tick, world.get(world.ghost, Ghost).edible) == (2, 3, False)


@pytest.mark.parametrize(
    "failing",
    [
        lambda world: world.assert_board("#.P#"),
        lambda world: world.run_until(lambda: False, limit=2),
        lambda world: world.get(world.player, Ghost),
        lambda world: world.ghost,
    ],
)
def test_a_failure_shows_the_board(failing):
    with pytest.raises(AssertionError, match=r"#P\.#"):
        failing(World("#P.#"))


def test_a_plain_assert_shows_the_board_too_and_nothing_imports_arcade(tmp_path):
    (tmp_path / "test_it.py").write_text(
        dedent("""
            import sys
            from game.testing import World
            def test_fails():
                world = World("#P" + "." * 3 + "#")
                score = world.res.score
                assert score == 1
            def test_no_window():
                assert not {"arcade", "pyglet"} & set(sys.modules)
        """)
    )
    output = subprocess.run([sys.executable, "-m", "pytest"], cwd=tmp_path, capture_output=True, text=True)
    assert "Board at tick 0" in output.stdout and "#P...#" in output.stdout
    assert "1 failed, 1 passed" in output.stdout


def test_worlds_do_not_mix_and_leave_nothing_behind():
    gc.collect()
    before = esper.current_world, esper.list_worlds()
    first, second = World("#P..#"), World("#P..#")
    first.run(8, RIGHT)
    assert (first.board, second.board, esper.current_world) == ("#_P.#", "#P..#", before[0])
    del first, second
    assert (esper.current_world, esper.list_worlds()) == before


def test_a_misspelt_system_gets_the_nearest_name():
    with pytest.raises(ValueError, match="did you mean 'collision'"):
        World("P", ["colision"])


@pytest.mark.parametrize(
    ("gain", "message"),
    [
        ("random.randrange(9)", "played again, the game differs"),
        ("time.perf_counter_ns() % 1009", "played again, the game differs"),
        ("(self.seen.append(1), len(self.seen))[1]", "after a rewind, the game differs"),
    ],
)
def test_a_mod_that_is_not_deterministic_is_caught(tmp_path, gain, message):
    (tmp_path / "shaky.py").write_text(
        dedent(f"""
            import random, time, esper
            from systems import Phase
            class Shaky(esper.Processor):
                def __init__(self):
                    self.seen = []
                def process(self, res):
                    res.score += {gain}
            def setup(mod):
                mod.system(Phase.AFTER, Shaky)
        """)
    )
    with pytest.raises(AssertionError, match=message):
        assert_deterministic(tmp_path / "shaky.py", ticks=300)


def test_a_mode_s_button_works_where_its_system_is_named():
    assert World("#P_#", ["flash"]).run(1, pressed=[(0, "flash")]).of(Pressed)


def test_a_system_that_never_wakes_has_not_run(write_mod):
    mod = write_mod("""
        import esper, components, systems
        class Early(esper.Processor):
            wakes_on = (components.Touched,)
            def process(self, res): pass
        def setup(mod): mod.system(systems.Phase.AIM, Early)
    """)
    with pytest.raises(AssertionError, match=r"none of .*early ran"):
        assert_deterministic(mod, ticks=60)
