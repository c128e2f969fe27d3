"""The best bot: it goes for the nearest thing to eat from which it could still get away."""

from collections.abc import Iterator
from typing import Final

from components import CHASE, HALF, SCATTER, TICKS_PER_SECOND, TILE, Command, Mover
from game.bots import forecast
from game.bots.forecast import Threat
from game.bots.patch import REACH, Cells, Patch
from game.bots.sight import CHERRY, FRUIT, NEEDED, PELLET, Sighted, cell_of, is_at_large
from game.picture import Figure
from resources import Maze
from resources.graph import WAYS

_LOOKAHEAD: Final = 16
"""Moves for which it wants to be sure of surviving."""
_PATIENCE: Final = 2 * TICKS_PER_SECOND
"""Each time this passes without a dot, it settles for one move fewer."""
_MARGINS: Final = (2, -4)
"""Ticks that it likes to have in hand, and what it will gamble on when cornered."""
_CORNERED: Final = 4
_EATING: Final = 1.0
_WATCHED: Final = 6
"""Ghosts that are forecast one by one. The rest, which are further off, are one crowd."""
_DETOUR: Final = 12
"""Moves that it will make for a fleeing ghost or a fruit."""
_ELBOW_ROOM: Final = 5
"""It leaves the dots within this many moves of another player to that player."""
_GHOST: Final = Mover(doors=True)


class Expert(Sighted):
    """Looks ahead at everywhere that the ghosts could go, and eats what leaves it a way out."""

    def __init__(self, seed: int, player: int = 0) -> None:
        super().__init__(seed, player)
        self._patches: tuple[Patch, Patch] | None = None
        self._speed = 80
        self._ghost_speeds: dict[int, int] = {}
        """The fastest that it has seen each go in this life."""

    def choose(self, maze: Maze, me: Figure, cell: int) -> Command:
        graph = maze.graph()
        if not (self._patches and self._patches[0].suits(graph, cell)):
            self._patches = Patch(graph, cell), Patch(maze.graph(_GHOST), cell)
        patch, ghosts_patch = self._patches
        here = patch.only(cell)
        ghosts = self._ghosts_near(maze, cell)
        self._note_speeds(me, ghosts)
        safe = self._safe_cells(patch, ghosts_patch, here, list(self._threats(maze, ghosts_patch, ghosts)))
        steps = (
            patch.first_moves(here, goals, safe, most)
            for goals, most in self._wishes(maze, patch, cell, ghosts)
        )
        chosen = next(filter(None, steps), safe[1] if len(safe) > 1 else 0)
        ways = [way for way in WAYS[graph.exits[cell]] if patch.only(graph.step(cell, way)) & chosen]
        if me.heading in ways and me.moving:
            return me.heading
        return (
            self.rng.choice([way for way in ways if way is not me.heading.opposite] or ways) if ways else None
        )

    def _ghosts_near(self, maze: Maze, cell: int) -> list[Figure]:
        """Nearest first."""
        graph = maze.graph()
        tile = graph.tile(cell)
        spans = [
            (graph.span(tile, (ghost.x // TILE, ghost.y // TILE)), ghost)
            for ghost in self.pictures[-1].figures
            if is_at_large(ghost)
        ]
        return [ghost for span, ghost in sorted(each for each in spans if each[0] <= 2 * _LOOKAHEAD)]

    def _note_speeds(self, me: Figure, ghosts: list[Figure]) -> None:
        """Measured between the last two pictures."""
        if len(self.pictures) == 1:
            self._ghost_speeds.clear()
        before = {figure.id: figure for figure in self.pictures[0].figures}
        for figure in (me, *ghosts):
            was = before.get(figure.id, figure)
            speed = abs(figure.x - was.x) + abs(figure.y - was.y)
            if not 0 < speed <= HALF or figure.heading is not was.heading:
                continue
            if figure is me:
                self._speed = speed
            elif was.mode in (CHASE, SCATTER):
                self._ghost_speeds[figure.id] = max(speed, self._ghost_speeds.get(figure.id, 0))

    def _threats(self, maze: Maze, patch: Patch, ghosts: list[Figure]) -> Iterator[Threat]:
        graph, flee_left = maze.graph(), self.pictures[-1].flee_left
        fastest = max(self._ghost_speeds.values(), default=self._speed)
        for ghost in ghosts[:_WATCHED]:
            cell, offset = cell_of(ghost, maze), ghost.offset
            onward = patch.after(patch.only(cell))
            if offset > 0:
                onward = patch.only(graph.step(cell, ghost.heading))
            elif ghost.moving:
                onward = onward & ~patch.only(graph.step(cell, ghost.heading.opposite)) or onward
            speed, harmless = self._ghost_speeds.get(ghost.id, fastest), flee_left * ghost.edible
            yield Threat(patch.only(cell), onward, HALF + offset - harmless * speed / 3, speed, harmless)
        crowds = [0, 0]
        for ghost in ghosts[_WATCHED:]:
            crowds[ghost.edible] |= patch.only(cell_of(ghost, maze))
        for cells, harmless in zip(crowds, (0, flee_left), strict=True):
            if cells:
                yield Threat(cells, patch.after(cells), HALF - harmless * fastest / 3, fastest, harmless)

    def _safe_cells(
        self, patch: Patch, ghosts_patch: Patch, here: Cells, threats: list[Threat]
    ) -> list[Cells]:
        lookahead = _LOOKAHEAD - self.hunger // _PATIENCE
        if lookahead < 1 or not threats:
            return []
        havens = patch.where(self.food, PELLET | CHERRY)
        stride = TILE / self._speed * _EATING
        for margin in _MARGINS:
            times = [(move + 1) * stride + margin for move in range(lookahead + 1)]
            dangers = forecast.danger(ghosts_patch, threats, times)
            moves = forecast.moves_left(patch, here, dangers, havens)
            if moves >= min(lookahead, _CORNERED):
                break
        return forecast.escapes(patch, dangers[: moves + 1], havens)

    def _wishes(
        self, maze: Maze, patch: Patch, cell: int, ghosts: list[Figure]
    ) -> Iterator[tuple[Cells, int]]:
        picture = self.pictures[-1]
        if self.hunger < 3 * _PATIENCE:
            prey = 0
            for ghost in ghosts:
                prey |= patch.only(cell_of(ghost, maze)) * ghost.edible
            if prey:
                yield prey, min(_DETOUR, picture.flee_left * self._speed // TILE // 2)
            if fruit := patch.where(self.food, FRUIT | CHERRY):
                yield fruit, _DETOUR
        far = len(self.food) if patch.is_whole else REACH
        dots = patch.where(self.food, NEEDED)
        theirs = 0
        for other in picture.figures[: self.player]:
            theirs |= patch.only(cell_of(other, maze))
        if theirs:
            for _ in range(_ELBOW_ROOM):
                theirs |= patch.after(theirs)
            yield dots & ~theirs, far
        yield dots, far
        if route := self.trail.find(maze.graph(), cell, self.has_dot):
            yield patch.only(route[:REACH][-1]), len(self.food)
