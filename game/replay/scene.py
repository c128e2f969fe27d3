"""What the changes so far add up to. Playing back reads it; recording compares each picture with it."""

from copy import copy

from components import Stage
from game.replay.format import FIRST_STACK, Change, Motion, Status
from resources.maze import DOOR, FLOOR, WALL


class Scene:
    def __init__(self) -> None:
        self.status: Status = (Stage.READY, 0, False, 1, 0, 0, 0, 0, 0)
        self.board = (0, 0, False)
        self.terrain: tuple[str, ...] = ()
        self.items: tuple[str, ...] = ()
        self.cast: list[int] = []
        self.motions: dict[int, tuple[int, Motion]] = {}
        """Each figure's latest, and the step in which it was given."""
        self.hud: tuple[str, ...] = ()

    def copy(self) -> "Scene":
        twin = copy(self)
        twin.motions = dict(self.motions)
        return twin

    def apply(self, change: Change) -> None:
        if change.status:
            self.status = change.status
        if change.board:
            width, height, _ = self.board = change.board
            self.terrain, self.items = (FLOOR * width,) * height, (chr(FIRST_STACK) * width,) * height
        if change.terrain:
            self.terrain = _with_rows(self.terrain, change.terrain)
        if change.items:
            self.items = _with_rows(self.items, change.items)
        for motion in change.motions or ():
            self.motions[motion.id] = change.step, motion
        if change.cast is not None:
            self.cast = change.cast
            self.motions = {each: self.motions[each] for each in self.cast}
        if change.hud is not None:
            self.hud = change.hud

    def check(self, change: Change, looks: int, stacks: int) -> None:
        """Raise `ValueError` unless a change from a file makes sense here."""
        width, height, _ = change.board or self.board
        terrain, items, motions = change.terrain or {}, change.items or {}, change.motions or ()
        if not height or any(
            y >= height or len(row) != width for y, row in (*terrain.items(), *items.items())
        ):
            raise ValueError("a row does not fit the board")
        if any(row.strip(WALL + DOOR + FLOOR) for row in terrain.values()):
            raise ValueError("unknown terrain")
        if any(
            ord(min(row)) < FIRST_STACK or ord(max(row)) >= FIRST_STACK + stacks for row in items.values()
        ):
            raise ValueError("an unknown item")
        if any(motion.look >= looks for motion in motions):
            raise ValueError("an unknown look")
        if change.cast and set(change.cast) - self.motions.keys() - {motion.id for motion in motions}:
            raise ValueError("an unknown figure")


def _with_rows(rows: tuple[str, ...], changed: dict[int, str]) -> tuple[str, ...]:
    new = list(rows)
    for y, row in changed.items():
        new[y] = row
    return tuple(new)
