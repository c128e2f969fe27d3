"""Playing by what is on the screen, and nothing else: the picture and the walls."""

from collections import deque
from typing import Final

from components import CHASE, EATEN, HALF, HOUSED, SCATTER, Command, Stage
from game.bots.bot import Bot
from game.bots.trail import Trail
from game.picture import Board, Figure, Item, Picture
from game.simulation import Simulation
from resources import Maze

DOT, PELLET, CHERRY, FRUIT = 1, 2, 4, 8
NEEDED: Final = DOT | PELLET
_KINDS: Final = {"dot": DOT, "pellet": PELLET, "cherry": CHERRY, "fruit": FRUIT}


class Sighted(Bot):
    """Watches every tick, and chooses a way out of each tile as it enters it.

    That is early enough to cut the corner. It holds the key until the next tile, so that the game never
    takes a remembered turn that was meant for the one before.
    """

    memory = 1
    """How many pictures it keeps, besides the latest."""

    def __init__(self, seed: int, player: int = 0) -> None:
        super().__init__(seed, player)
        self.pictures: deque[Picture] = deque(maxlen=self.memory + 1)
        """Of this life, one for each tick, the latest last."""
        self.food = bytearray()
        """For each cell, the sum of the kinds that lie there: `DOT`, `PELLET`, `CHERRY` and `FRUIT`."""
        self.hunger = 0
        """Ticks since a dot was last eaten."""
        self.trail = Trail()
        self._rows: tuple[tuple[Item, ...] | None, ...] = ()
        self._cell = -1
        self._way: Command = None

    def choose(self, maze: Maze, me: Figure, cell: int) -> Command:
        """The way out of the cell."""
        raise NotImplementedError

    def command(self, simulation: Simulation) -> Command:
        picture, pictures = simulation.observe(), self.pictures
        if picture.stage is not Stage.PLAYING:
            pictures.clear()
        if picture.stage is not Stage.PLAYING or picture.stage_left:
            self._cell = -1
            return None
        self.hunger = self.hunger + 1 if pictures and pictures[-1].dots_left == picture.dots_left else 0
        pictures.append(picture)
        if self.player >= len(picture.figures) or (me := picture.figures[self.player]).kind != "player":
            return None
        cell = cell_of(me, simulation.maze)
        if cell != self._cell or not me.moving:
            self._note_food(picture.board)
            self._cell, self._way = cell, self.choose(simulation.maze, me, cell)
        return self._way

    def has_dot(self, cell: int) -> bool:
        return bool(self.food[cell] & NEEDED)

    def _note_food(self, board: Board) -> None:
        width, height = board.size
        if (len(self.food), len(self._rows)) != (width * height, height):
            self.food, self._rows = bytearray(width * height), (None,) * height
        for y, row in enumerate(board.items):
            if row is not self._rows[y]:
                kinds = bytearray(width)
                for x, _, tag in row:
                    kinds[x] |= _KINDS.get(tag, 0)
                self.food[y * width : (y + 1) * width] = kinds
        self._rows = board.items


class Speeds:
    """How fast everyone goes, in sub-tile units a tick, judged from one picture to the next."""

    def __init__(self) -> None:
        self.player = 80
        self._ghosts: dict[int, int] = {}
        """The fastest that each has been seen to hunt."""

    @property
    def fastest(self) -> int:
        return max(self._ghosts.values(), default=self.player)

    def of(self, ghost: Figure) -> int:
        return self._ghosts.get(ghost.id) or self.fastest

    def measure(self, figures: list[Figure], before: Picture) -> None:
        earlier = {figure.id: figure for figure in before.figures}
        for figure in figures:
            was = earlier.get(figure.id, figure)
            speed = abs(figure.x - was.x) + abs(figure.y - was.y)
            if figure.heading is not was.heading or not 0 < speed <= HALF:
                continue
            if figure.kind == "player":
                self.player = speed
            elif was.mode in (CHASE, SCATTER):
                self._ghosts[figure.id] = max(speed, self._ghosts.get(figure.id, 0))


def cell_of(figure: Figure, maze: Maze) -> int:
    x, y = figure.tile
    return y % maze.height * maze.width + x % maze.width


def is_at_large(figure: Figure) -> bool:
    """Whether it is a ghost to reckon with. Eyes that have come to rest are about to be one again."""
    return (
        figure.kind == "ghost" and figure.mode is not HOUSED and not (figure.mode is EATEN and figure.moving)
    )
