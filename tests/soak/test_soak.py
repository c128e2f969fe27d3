import pytest

from game.errors import ModError
from tests.soak.games import play


@pytest.mark.parametrize("first", range(0, 60, 20))
def test_a_slice_of_the_soak(first):
    assert sum(play(number, max_ticks=1200) for number in range(first, first + 20)) > 5000


@pytest.mark.parametrize(
    ("phase", "sabotage", "complaint"),
    [
        ("SETTLE", "res.players[0][2].x = res.players[0][2].y = 0", "in a wall"),
        ("REACT", "res.contacts = set()", "passed through each other"),
        ("STEER", "res.ghosts[0][3].turn = None", "stands still"),
        ("REACT", "res.score += 1", "does not add up"),
        ("COLLIDE", "res.spawn('dot', res.players[0][2].tile)", "passed over an item"),
    ],
)
def test_the_watchdog_barks(tmp_path, phase, sabotage, complaint):
    (tmp_path / "saboteur.py").write_text(
        f"import esper, systems\nclass S(esper.Processor):\n    def process(self, res): {sabotage}\n"
        f"def setup(mod): mod.system(systems.Phase.{phase}, S)"
    )
    with pytest.raises(ModError, match=complaint):
        for number in range(5, 200, 20):  # generated mazes and an idle player
            play(number, 1500, [tmp_path / "saboteur.py"])
