"""Hand-made pictures."""

from dataclasses import replace

from components import CHASE, LEFT, TILE, Look
from game.picture import Board, Figure, Item, Picture

DOT, PELLET = Look("dot", "cream"), Look("pellet", "cream")
HERO = Look("player", "yellow")
GHOSTS = (Look("chaser", "red"), Look("ambusher", "pink"), Look("flanker", "cyan"), Look("drifter", "orange"))
ITEMS = {".": DOT, "o": PELLET, "C": Look("cherry", "red")}

SMALL = """
###########
#o...#...o#
#.##.#.##.#
_....P...._
#.##---##.#
#.#_G___#.#
###########
"""


def player(x, y, heading=LEFT, id=1, look=HERO, **more):
    return Figure(id, "player", round(x * TILE), round(y * TILE), heading, look, **more)


def ghost(x, y, heading=LEFT, id=10, look=GHOSTS[0], mode=CHASE, **more):
    return Figure(id, "ghost", round(x * TILE), round(y * TILE), heading, look, mode=mode, **more)


def picture(grid=SMALL, wrap=True, **more):
    rows = grid.split()
    terrain = tuple("".join(glyph if glyph in "#-?" else " " for glyph in row) for row in rows)
    items = tuple(
        tuple(Item(x, ITEMS[glyph]) for x, glyph in enumerate(row) if glyph in ITEMS) for row in rows
    )
    marks = [(glyph, x, y) for y, row in enumerate(rows) for x, glyph in enumerate(row) if glyph in "PG"]
    figures = [player(x, y, id=n + 1) for n, (glyph, x, y) in enumerate(marks) if glyph == "P"]
    haunts = [(x, y) for glyph, x, y in marks if glyph == "G"]
    figures += [ghost(x, y, id=10_000 + n, look=GHOSTS[n % 4]) for n, (x, y) in enumerate(haunts)]
    return replace(Picture(Board(terrain, items, wrap), tuple(figures)), **more)


def lattice(side, **more):
    """A square of single blocks in a sea of dots, with the player near the top left."""
    rows = ["".join("#" if x % 2 and y % 2 else "." for x in range(side)) for y in range(side)]
    return picture(" ".join(rows), **{"figures": (player(2, 2),), **more})


def with_tile(before, x, y, glyph):
    """One tile changed, and every other row shared."""
    terrain, items = list(before.board.terrain), list(before.board.items)
    terrain[y] = terrain[y][:x] + (glyph if glyph in "#-?" else " ") + terrain[y][x + 1 :]
    items[y] = tuple(item for item in items[y] if item.x != x) + (
        (Item(x, ITEMS[glyph]),) if glyph in ITEMS else ()
    )
    return replace(before, board=replace(before.board, terrain=tuple(terrain), items=tuple(items)))


def showing(*pictures, style=None, **settings):
    """A `GameView` that has been shown these."""
    from game.ui.draw import GameView, Style

    view = GameView(style or Style(), density=1)
    vars(view).update(settings)
    for shown in pictures:
        view.show(shown)
    return view
