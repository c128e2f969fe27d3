import esper
import pytest

from components import FOREVER, HOUSED, LEAVING, Cleared, Collectible, Ghost, Needed, Player, Position
from game.bots import BOTS
from game.simulation import Simulation
from game.testing import World


def dots(res):
    return {position.tile for _, item, position in res.query(Collectible, Position) if item.tag != "fruit"}


def test_a_wall_on_a_dot_removes_it_so_that_the_round_can_end():
    world = World("#P.#")
    with world.active() as res:
        res.set_wall((2, 0))
    assert world.run().of(Cleared)


def test_a_dot_put_into_a_wall_lands_on_open_floor():
    world = World("#P_##.", [])
    with world.active() as res:
        res.teleport(world.at((5, 0)), (0, 0))
        res.spawn("dot", (3, 0))
        assert dots(res) == {(1, 0), (2, 0)}


def test_any_item_can_be_made_needed():
    world = World("#P_#", ["clearing"])
    world.spawn("cherry", (2, 0), Needed())
    assert world.res.dots_left == 1


def test_rows_replace_walls_and_items_and_the_count_follows():
    world = World("#######\n#P..G.#\n#.....#\n#######", [], legend={"X": "cherry"})
    with world.active() as res:
        res.replace_tiles((3, 1), ["_#o", "X_G"])
    world.assert_board("#######\n#P._#o#\n#..X_G#\n#######".replace("._#", ".G#"))
    assert (world.res.dots_left, world.res.dots_total, len(world.ghosts)) == (4, 4, 2)
    assert world.simulation.observe().board.terrain[1] == "#   # #"


@pytest.mark.parametrize(
    ("corner", "rows", "error", "message"),
    [
        ((3, 0), ["##"], ValueError, "outside"),
        ((0, 0), "##", ValueError, "a list of strings"),
        ((0, 0), ["#", "##"], ValueError, "one length"),
        ((0, 0), ["!"], ValueError, "unknown glyph"),
    ],
)
def test_bad_rows_change_nothing(corner, rows, error, message):
    world = World("#P.#", [])
    with world.active() as res, pytest.raises(error, match=message):
        res.replace_tiles(corner, rows)
    world.assert_board("#P.#")


@pytest.mark.parametrize(("first", "more"), [("o", False), (".", True)])
def test_a_fill_adds_power_pellets_only_in_a_level_that_has_none(first, more):
    world = World("\n".join([f"P{first}" + "_" * 13, *["_" * 15] * 14]), [])
    with world.active() as res:
        res.replace_tiles((0, 1), ["?" * 15] * 14)
    assert ("o" in world.board[2:]) == more


def test_houses_and_tunnels_follow_and_nobody_is_trapped():
    world = World("########\n#P_G_P_#\n########", players=2)
    with world.active() as res:
        res.starts = res.starts[:1]
        res.replace_tiles((0, 1), ["#_-____#"])
        assert {res.maze.graph().tile(cell) for cell in res.layout.house} == {(x, 1) for x in range(3, 7)}
    assert [world.tile(player) for player in world.players] == [(1, 1), (1, 1)]
    assert world.get(world.ghost, Ghost).mode is LEAVING
    with world.active() as res:
        res.replace_tiles((0, 1), ["________"])
        assert (res.layout.house, len(res.layout.slow)) == (set(), 8)


@pytest.mark.parametrize("seed", range(6))
def test_a_refill_joins_what_is_around_it_and_buries_nothing(seed):
    with Simulation(seed=seed) as game:
        res, bot, seen = game.res, BOTS["reckless"](seed), set()
        esper.component_for_entity(res.players[0][0], Player).safe_until = FOREVER
        house, last = res.layout.house, res.items.last_entity
        for corner, size in [
            ((0, 0), (14, 31)),
            ((14, 0), (14, 31)),
            ((3, 2), (20, 9)),
            ((5, 20), (7, 7)),
        ] * 2:
            for _ in range(100):
                game.step([bot.command(game)])
            outside = {
                (x, y)
                for x, y in dots(res)
                if not (0 <= x - corner[0] < size[0] and 0 <= y - corner[1] < size[1])
            }
            res.refill(corner, size)
            seen.add(res.maze.rows)
            player = res.players[0][2].tile
            assert outside <= dots(res) and len(dots(res)) == res.dots_left <= res.dots_total
            assert all(res.maze.distance(dot, player) is not None for dot in dots(res))
            assert all(res.maze.is_open(at.tile, mover) for _, _, at, mover in res.ghosts)
            assert (res.layout.house, len(res.ghosts), res.maze.graph().wraps_x) == (house, 4, True)
            assert all(
                (ghost.mode is HOUSED) <= (res.maze.cell(at.tile) in house) for _, ghost, at, _ in res.ghosts
            )
        assert len(seen) >= 6
        assert res.items.last_entity < 2 * last  # eaten dots' ids are used again
