"""Runs a replay's inputs again, to see whether today's rules still give the game that it shows."""

from typing import NamedTuple

from game.errors import ReplayError
from game.mods import Registry
from game.picture import Board, Figure, Picture
from game.replay.replay import Replay
from game.simulation import Simulation

_COMPARED = ("stage", "stage_left", "won", "round", "score", "lives", "dots_left", "dots_total", "flee_left")
"""With the board and the figures. The rest of a picture follows from these, or is only presentation."""


class Difference(NamedTuple):
    tick: int
    what: str


def first_difference(replay: Replay, registry: Registry) -> Difference | None:
    header = replay.header
    if missing := [name for name in header.mods if name not in registry.mods]:
        names = " and ".join(f"the mod '{name}'" for name in missing)
        raise ReplayError(f"it was played with {names}; to verify it, pass each with --mod")
    with simulation_of(replay, registry) as simulation:
        inputs, comparison = replay.inputs(), Comparison()
        for step, recorded in enumerate(replay):
            if step in header.finders:
                simulation.switch_finder(header.finders[step])
            if step:
                simulation.step(*next(inputs))
            if what := comparison.difference(recorded, simulation.observe()):
                return Difference(step, what)
    return None


def simulation_of(replay: Replay, registry: Registry) -> Simulation:
    """The recorded game at its start."""
    header = replay.header
    return Simulation(replay.levels(), seed=header.seed, options=header.options, registry=registry)


class Comparison:
    """Compares pictures, and of their boards only the rows that have changed since they last matched."""

    def __init__(self) -> None:
        self._matched: dict[int, tuple[object, object]] = {}

    def difference(self, recorded: Picture, rerun: Picture) -> str:
        """Empty if there is none."""
        if not self._boards_match(recorded.board, rerun.board):
            return "the maze, or what lies in it, is not the same"
        return _differs(recorded, rerun)

    def _boards_match(self, recorded: Board, rerun: Board) -> bool:
        if (recorded.terrain, recorded.wrap) != (rerun.terrain, rerun.wrap):
            return False
        for y, rows in enumerate(zip(recorded.items, rerun.items, strict=True)):
            if rows != self._matched.get(y) and rows[0] != rows[1]:  # the first is quick for the same objects
                return False
            self._matched[y] = rows
        return True


def _differs(recorded: Picture, rerun: Picture) -> str:
    for old, new in zip(recorded.figures, rerun.figures, strict=False):
        if old != new and _unnamed(old) != _unnamed(new):
            return f"the {old.kind} at {old.tile[0]},{old.tile[1]} does not move or look the same"
    if len(recorded.figures) != len(rerun.figures):
        return f"there were {len(recorded.figures)} actors, and are now {len(rerun.figures)}"
    for name in _COMPARED:
        if (was := getattr(recorded, name)) != (now := getattr(rerun, name)):
            return f"{name} was {was}, and is now {now}"
    return ""


def _unnamed(figure: Figure) -> Figure:
    return figure._replace(name="")
