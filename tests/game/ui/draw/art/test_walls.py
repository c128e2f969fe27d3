from hypothesis import given
from hypothesis import strategies as st

from game.ui.draw.art import walls
from game.ui.draw.tile_rows import around

grids = st.integers(1, 6).flatmap(
    lambda width: st.lists(st.text("## -", min_size=width, max_size=width), min_size=1, max_size=5).map(tuple)
)
SIDES = {walls.NORTH: (0, -1), walls.WEST: (-1, 0), walls.SOUTH: (0, 1), walls.EAST: (1, 0)}
CORNERS = {
    walls.NORTH_WEST: (-1, -1),
    walls.SOUTH_WEST: (-1, 1),
    walls.SOUTH_EAST: (1, 1),
    walls.NORTH_EAST: (1, -1),
}


def wall_tiles(terrain):
    return {
        (x, y): bits
        for y, row in enumerate(terrain)
        for x, bits in enumerate(walls.neighbourhoods(*around(terrain, y)))
        if row[x] == "#"
    }


@given(grids)
def test_a_wall_knows_which_neighbours_it_joins(terrain):
    tiles = wall_tiles(terrain)
    for (x, y), bits in tiles.items():
        sides = sum(bit for bit, (dx, dy) in SIDES.items() if (x + dx, y + dy) in tiles)
        corners = sum(
            bit
            for bit, (dx, dy) in CORNERS.items()
            if {(x + dx, y), (x, y + dy), (x + dx, y + dy)} <= tiles.keys()
        )
        assert bits == sides + corners


@given(grids)
def test_wall_tiles_meet_without_a_seam_and_fade_before_the_floor(terrain):
    size, floor = 40, -walls.INSET
    art = {tile: walls.field(size, bits).load() for tile, bits in wall_tiles(terrain).items()}
    for (x, y), here in art.items():
        right, below = art.get((x + 1, y)), art.get((x, y + 1))
        for n in range(size):
            assert abs(max(floor, here[size - 1, n]) - max(floor, right[0, n] if right else floor)) < 0.04
            assert abs(max(floor, here[n, size - 1]) - max(floor, below[n, 0] if below else floor)) < 0.04
