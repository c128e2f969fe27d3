"""Random mazes keep their promises. The checks here share no code with the generator."""

import hashlib
import random
import subprocess
import sys
import tomllib
from importlib.resources import files

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.levels.generate import MIN_SIZE, fill, wild_plan


def built_in(name):
    level = tomllib.loads((files("resources") / "levels" / f"{name}.toml").read_text(encoding="utf-8"))
    return tuple(level["map"].replace("_", " ").splitlines())


def drawn(text):
    return tuple(text.replace("_", " ").split("/"))


def mazes(plan, count=20, wrap=True):
    return [fill(plan, random.Random(seed), wrap) for seed in range(count)]


def where(rows, glyphs):
    return {(x, y) for y, row in enumerate(rows) for x, glyph in enumerate(row) if glyph in glyphs}


def open_tiles(rows):
    return {(x, y) for y, row in enumerate(rows) for x, glyph in enumerate(row) if glyph not in "#-"}


def spread(start, tiles, size=None):
    """The tiles joined to `start`, each with its number of exits. A `size` joins opposite edges."""
    width, height = size or (10**6, 10**6)
    exits, queue = {start: 0}, [start]
    for x, y in queue:
        for near in ((x + 1) % width, y), ((x - 1) % width, y), (x, (y + 1) % height), (x, (y - 1) % height):
            if near in tiles:
                exits[x, y] += 1
                if near not in exits:
                    exits[near] = 0
                    queue.append(near)
    return exits


def reach(rows, wrap=True, tiles=None):
    start = min(where(rows, "P"), key=lambda tile: tile[::-1])
    return spread(start, tiles or open_tiles(rows), (len(rows[0]), len(rows)) if wrap else None)


def is_mirrored(rows):
    return all(
        outline == outline[::-1] for outline in ([g if g in "#-?" else "" for g in row] for row in rows)
    )


def only_blanks_changed(plan, rows):
    pairs = zip("\n".join(plan), "\n".join(rows), strict=True)
    return all(new in "#.o " if old == "?" else new == old for old, new in pairs)


def tunnel_rows(rows):
    return [row for row in rows if row[0] != "#"]


def faults(plan, rows):
    """The names of the rules of an arcade maze that these rows break."""
    width, height = len(rows[0]), len(rows)
    exits = reach(rows)
    house = spread(min(where(rows, "G") - set(exits)), open_tiles(rows))
    pellets = sorted(where(rows, "o"))
    shell = {(x + dx, y + dy) for x, y in house for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
    rules = {
        "only ? changes": only_blanks_changed(plan, rows),
        "mirrored": is_mirrored(rows),
        "all reachable": open_tiles(rows) == {*exits, *house} and not where(rows, ".o") & set(house),
        "no dead end": min(exits.values()) >= 2,
        "one tile wide": not any(
            (x + 1, y) in exits and (x, y + 1) in exits and (x + 1, y + 1) in exits for x, y in exits
        ),
        "no sliver": not any(
            (x + 2 * dx, y + 2 * dy) in exits
            and (x + dx, y + dy) not in exits
            and (x + dx, y + dy) not in shell
            for x, y in exits
            for dx, dy in ((1, 0), (0, 1))
        ),
        "framed": set(rows[0] + rows[-1]) == {"#"},
        "tunnels": 1 <= len(tunnel_rows(rows)) <= max(2, height // 20),
        "no dots in tunnels": all(
            not where(
                [row[: next(x for x in range(width) if (x, y - 1) in exits or (x, y + 1) in exits)]], ".o"
            )
            for y, row in enumerate(rows)
            if row[0] != "#"
        ),
        "four pellets spread out": len(pellets) == 4
        and {(2 * x < width, 2 * y < height) for x, y in pellets} == {(a, b) for a in (0, 1) for b in (0, 1)}
        and all((width - 1 - x, y) in pellets and min(x, width - 1 - x) < width / 4 for x, y in pellets),
    }
    return [name for name, holds in rules.items() if not holds]


@pytest.mark.parametrize("name", ["remix", "wild"])
def test_a_thousand_seeds_hold_the_rules_and_differ(name):
    plan = built_in(name)
    thousand = mazes(plan, 1000)
    for seed, rows in enumerate(thousand):
        assert faults(plan, rows) == [], seed
        assert 220 <= "".join(rows).count(".") <= 300, seed
    assert len({tuple(rows) for rows in thousand}) >= 990


@pytest.mark.parametrize(
    ("tile", "glyph", "fault"),
    [
        ((2, 1), "#", "no dead end"),
        ((2, 2), ".", "one tile wide"),
        ((2, 1), "#", "mirrored"),
        ((2, 1), "o", "four pellets spread out"),
    ],
)
def test_the_checker_notices_damage(tile, glyph, fault):
    plan, (x, y) = built_in("remix"), tile
    rows = fill(plan, random.Random(0))
    rows[y] = rows[y][:x] + glyph + rows[y][x + 1 :]
    assert fault in faults(plan, rows)


@pytest.mark.parametrize("name", ["remix", "wild"])
def test_walls_are_mostly_bent_pieces_two_thick(name):
    pieces = []
    for rows in mazes(built_in(name), 40):
        walls = where(rows, "#") - set(spread((0, 0), where(rows, "#")))
        while walls:
            pieces.append(set(spread(min(walls), walls)))
            walls -= pieces[-1]
    boxes = [len({x for x, _ in piece}) * len({y for _, y in piece}) for piece in pieces]
    bent = sum(len(piece) for piece, box in zip(pieces, boxes, strict=True) if len(piece) < box)
    thick = sum(
        len(
            {
                (x + dx, y + dy)
                for x, y in piece
                if square(x, y) <= piece
                for dx in range(3)
                for dy in range(3)
            }
        )
        for piece in pieces
    )
    area = sum(map(len, pieces))
    assert bent > 0.5 * area
    assert thick < 0.4 * area
    assert sum(len(piece) == 4 for piece in pieces) < 0.05 * len(pieces)


def square(x, y):
    return {(x + dx, y + dy) for dx in range(3) for dy in range(3)}


def test_the_level_files_are_the_plans_described():
    remix = built_in("remix")
    assert built_in("wild") == wild_plan(28, 31)
    assert (len(remix[0]), len(remix)) == (28, 31)
    assert len(where(remix, "?")) >= 28 * 31 / 2
    assert [len(where(remix, glyph)) for glyph in "PFG"] == [1, 1, 4]


SIZES = [(size, MIN_SIZE + size * 7 % 26) for size in range(MIN_SIZE, 45)]


@pytest.mark.parametrize("size", [*SIZES, (19, 19), (19, 512), (512, 19), (121, 90)], ids=str)
def test_any_size_holds_the_rules(size):
    plan = wild_plan(*size)
    assert (len(plan[0]), len(plan)) == size
    assert [len(where(plan, glyph)) for glyph in "PFG"] == [1, 1, 4]
    for rows in mazes(plan, 5 if max(size) < 50 else 1):
        assert faults(plan, rows) == []


def test_even_the_smallest_maze_varies():
    assert len({"".join(rows).replace("o", ".") for rows in mazes(wild_plan(MIN_SIZE, MIN_SIZE), 50)}) >= 8


def test_a_plan_too_small_for_a_house_is_refused():
    with pytest.raises(ValueError, match="19x19"):
        wild_plan(18, 40)


def test_a_seed_gives_the_same_maze_in_a_fresh_process():
    script = "import random, game.levels.generate as g; print(g.fill(g.wild_plan(28, 31), random.Random(19)))"
    fresh = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert fresh.stdout.strip() == str(mazes(wild_plan(28, 31), 20)[19])


def test_seeds_keep_their_mazes():
    # Replays hold only a seed, so a change to this digest makes the saved ones play out differently.
    text = str([mazes(built_in("remix")), mazes(wild_plan(33, 24))])
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "15472fca221137a1"


def test_without_wrap_there_are_no_tunnels():
    assert not any(tunnel_rows(rows) for rows in mazes(wild_plan(28, 31), wrap=False))


def test_a_level_with_its_own_pellet_gets_no_more():
    plan = ("#" * 14, "#Po" + "?" * 10 + "#", *["#" + "?" * 12 + "#"] * 9, "#" * 14)
    assert all(where(rows, "o") == {(2, 1)} and where(rows, ".") for rows in mazes(plan))


def test_a_sealed_region_becomes_wall():
    plan = drawn("###########/#P..#?????#/#.#.#?????#/#...#?????#/#####?????#/###########")
    assert fill(plan, random.Random(0)) == [row.replace("?", "#") for row in plan]


@pytest.mark.parametrize(
    ("plan", "maze"),
    [
        ("#######/#P???o#/#######", "#######/#P...o#/#######"),
        ("#####/#P?o#/#####", "#####/#P.o#/#####"),
        ("?", "#"),
        ("#P.#", "#P.#"),
    ],
)
def test_thin_regions_become_passages(plan, maze):
    assert fill(drawn(plan), random.Random(0)) == list(drawn(maze))


def test_a_player_in_a_cramped_region_has_something_to_eat():
    assert all(where(rows, ".o") for rows in mazes(drawn("#######/#P????#/#######")))


def test_a_house_with_blank_walls_stays_shut_and_its_door_leads_out():
    blank = "?" * 15
    plan = (*[blank] * 5, "???????-???????", "??????GGG??????", *[blank] * 3, "???????P???????", *[blank] * 3)
    for rows in mazes(plan):
        assert not where(rows, "G") & set(reach(rows))
        assert (7, 4) in reach(rows)


@pytest.mark.parametrize("size", [(1, 1), (1, 9), (9, 1), (2, 2), (3, 3), (4, 7), (28, 31)], ids=str)
def test_a_plan_of_nothing_but_blanks_gives_one_joined_maze(size):
    plan = ("?" * size[0],) * size[1]
    for rows in mazes(plan, 5):
        tiles = open_tiles(rows)
        assert only_blanks_changed(plan, rows)
        assert is_mirrored(rows)
        assert bool(tiles) == (min(size) >= 3)
        assert not tiles or set(spread(min(tiles), tiles)) == tiles


def ragged_plan(rng):
    """Rectangles of every kind of tile, thrown on top of each other."""
    width, height = rng.randint(1, 26), rng.randint(1, 22)
    grid = [[glyph] * width for glyph in [rng.choice("??#")] * height]
    for _ in range(rng.randint(0, 14)):
        left, top, glyph = rng.randrange(width), rng.randrange(height), rng.choice("????###.. ")
        across, down = rng.choice([1, 1, 2, 5, 12]), rng.choice([1, 1, 2, 5, 12])
        for row in grid[top : top + down]:
            row[left : left + across] = [glyph] * len(row[left : left + across])
    if rng.random() < 0.5:
        grid = [row[: (width + 1) // 2] + row[: width // 2][::-1] for row in grid]
    for glyph in rng.choice(["P", "P", "Po", "GP", "Gé-P", ""]):
        spots = sorted(where(grid, ". ")) or [(rng.randrange(width), rng.randrange(height))]
        x, y = rng.choice(spots)
        grid[y][x] = glyph
    return tuple(map("".join, grid))


@settings(max_examples=600, derandomize=True, deadline=None, database=None)
@given(st.integers(0, 2**32), st.booleans())
def test_ragged_regions_keep_the_weaker_promise(seed, wrap):
    plan = ragged_plan(random.Random(seed))
    rows = fill(plan, random.Random(seed), wrap)
    assert only_blanks_changed(plan, rows)
    assert len(where(rows, "o")) <= (len(where(plan, "o")) or 4)
    if not where(plan, "P"):
        return
    reached = set(reach(rows, wrap))
    assert where(plan, "?") & open_tiles(rows) <= reached
    edge = {(x, y) for x, y in where(plan, "?") if x in (0, len(plan[0]) - 1) or y in (0, len(plan) - 1)}
    possible = set(reach(plan, wrap, open_tiles(plan) - edge))
    if not where(plan, "-"):
        assert possible - where(plan, "?") <= reached
    if (
        is_mirrored(plan)
        and possible == {(len(plan[0]) - 1 - x, y) for x, y in possible}
        and not where(plan, "-")
    ):
        assert is_mirrored(rows)
