import json
from pathlib import Path

import pytest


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
    assert {answer["finder"]: answer["length"] for answer in answers} == {
        "astar": 8, "wavefront": 8, "greedy": None, "dead-end": 8, "classic": 8, "exhaustive": 8,
    }  # fmt: skip
    assert list(answers[0]) == ["finder", "length", "path", "explored"]
    assert (answers[0]["path"][0], answers[0]["path"][-1], answers[2]["path"]) == ([3, 3], [3, 1], [])
    table = run("route u.txt 3,3 3,1 --finder all").stdout.splitlines()
    assert [row.split()[:2] for row in table[:4:3]] == [["finder", "length"], ["greedy", "none"]]


def test_finding_no_route_is_an_answer(run):
    assert "astar: no route" in run("route u.txt 1,1 1,6").stdout


@pytest.mark.parametrize(
    ("tile", "message"),
    [("0,0", "is a wall"), ("4,4", "is a door"), ("7,1", "outside the 7x8 maze"), ("1", "write X,Y")],
)
def test_both_ends_must_be_open_tiles(run, tile, message):
    assert message in run(f"route u.txt 1,1 {tile}", 2).stderr
