import json
from pathlib import Path

import pytest

from game.mods import load_mods

STUDENT = """
from resources import Finder
from systems.pathfinding.wavefront import Wavefront

class Broken(Finder):
    def route(self, query):
        return 1 / 0

def setup(mod):
    mod.finder("broken", Broken)
    mod.finder("sound", Wavefront)
"""


@pytest.fixture(autouse=True)
def level(run):
    Path("u.txt").write_text("#######\n#     #\n# ### #\n# # # #\n#   - #\n#######\n#_#####\n#######")


def test_a_route_is_drawn_in_text(run):
    drawn = run("route u.txt 3,3 3,1").stdout.splitlines()
    assert [row[:4] for row in drawn[1:5]] == ["#**G", "#*##", "#*#S", "#***"]
    assert drawn[8].startswith("astar: 8 moves; ")


def test_all_finders_are_compared(run):
    answers = [
        json.loads(line) for line in run("route u.txt 3,3 3,1 --finder all --json").stdout.splitlines()
    ]
    lengths = {answer["finder"]: answer["length"] for answer in answers}
    assert list(lengths) == list(load_mods().finders)
    assert lengths == dict.fromkeys(lengths, 8) | {"greedy": None}
    [greedy] = [answer for answer in answers if answer["finder"] == "greedy"]
    assert list(answers[0]) == ["finder", "length", "path", "explored"]
    assert (answers[0]["path"][0], answers[0]["path"][-1], greedy["path"]) == ([3, 3], [3, 1], [])
    table = run("route u.txt 3,3 3,1 --finder all").stdout.splitlines()
    assert table[0].split()[:2] == ["finder", "length"]
    assert ["greedy", "none"] in [row.split()[:2] for row in table]


def test_finding_no_route_is_an_answer(run):
    assert "astar: no route" in run("route u.txt 1,1 1,6").stdout


@pytest.mark.parametrize(
    ("tile", "message"),
    [("0,0", "is a wall"), ("4,4", "is a door"), ("7,1", "outside the 7x8 maze"), ("1", "write X,Y")],
)
def test_both_ends_must_be_open_tiles(run, tile, message):
    assert message in run(f"route u.txt 1,1 {tile}", 2).stderr


@pytest.mark.parametrize("trip", ["3,3 3,1", "--trips 2 --seed 0"])
def test_a_finder_that_raises_is_named_in_its_row_and_the_rest_go_on(run, trip):
    Path("mine.py").write_text(STUDENT)
    line = f"route u.txt {trip} --mod mine.py"
    result = run(f"{line} --finder all", 1)
    broken, sound = result.stdout.splitlines()[-2:]
    assert broken.split()[:2] == ["mine:broken", "error"]
    assert "mine.py, line 7): ZeroDivisionError" in broken
    assert sound.split()[:2] in (["mine:sound", "8"], ["mine:sound", "100%"])
    assert "failed: mine:broken" in result.stderr
    broken, sound = map(
        json.loads, run(f"{line} --finder broken --finder sound --json", 1).stdout.splitlines()
    )
    assert (list(broken), "error" in sound) == (["finder", "error"], False)
    assert "mine:broken: Mod 'mine' failed" in run(f"{line} --finder broken", 1).stderr


def test_finders_are_compared_over_many_trips(run):
    line = "route remix --trips 4 --seed 0 --finder astar --finder wavefront --finder greedy --json"
    output = run(line).stdout
    astar, wavefront, greedy = map(json.loads, output.splitlines())
    assert (astar["trips"], astar["found"], astar["length_ratio"], astar["caught"]) == (4, 1, 1, 1)
    assert astar["explored"] < wavefront["explored"]
    assert astar["seconds_to_catch"] == wavefront["seconds_to_catch"] > 1
    assert greedy["found"] == greedy["caught"] < 1
    assert run(line).stdout == output


def test_trips_leave_out_a_finder_that_ghosts_cannot_use_unless_it_is_asked_for(run):
    assert "exhaustive" not in run("route u.txt --trips 1 --seed 0").stdout
    row = run("route u.txt --trips 1 --seed 0 --finder exhaustive").stdout.splitlines()[1].split()
    assert (row[:3], row[-2:]) == (["exhaustive", "100%", "1.00x"], ["-", "-"])


def test_a_level_with_no_trip_in_it_is_refused(run):
    Path("cell.txt").write_text("#####\n#P#.#\n#####")
    assert "no trip to make" in run("route cell.txt --trips 5", 1).stderr


@pytest.mark.parametrize("rest", ["", "1,1", "1,1 3,1 --trips 2"])
def test_it_takes_two_tiles_or_a_number_of_trips(run, rest):
    assert "either START and GOAL" in run(f"route u.txt {rest}", 2).stderr


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("return [query.start]", "Odd.route must return Route"),
        ("raise KeyboardInterrupt", "while odd:odd was running"),
    ],
)
def test_a_finder_that_answers_oddly_or_is_interrupted_is_named(run, body, message):
    Path("odd.py").write_text(
        f"from resources import Finder\nclass Odd(Finder):\n    def route(self, query): {body}\n"
        "def setup(mod): mod.finder('odd', Odd)"
    )
    assert message in run("route classic --trips 1 --mod odd.py --finder odd", 1).stderr
