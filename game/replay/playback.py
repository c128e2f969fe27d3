"""What the changes so far add up to. Playing back reads it; recording compares each picture with it."""

from copy import copy

from components import Stage
from game.picture import Banner, Gauge
from game.replay.format import FIRST_STACK, Change, Details, Motion, Status
from resources.maze import DOOR, FLOOR, WALL


class Playback:
    def __init__(self) -> None:
        self.status: Status = (Stage.READY, 0, False, 1, 0, 0, 0, 0, 0)
        self.board = (0, 0, False)
        self.terrain: tuple[str, ...] = ()
        self.items: tuple[str, ...] = ()
        self.figure_ids: list[int] = []
        self.motions: dict[int, tuple[int, Motion]] = {}
        """Each figure's latest, and the step in which it was given."""
        self.hud: tuple[str, ...] = ()
        self.details = Details()
        self.gauges: tuple[Gauge, ...] = ()
        self.banner: Banner | None = None

    def copy(self) -> "Playback":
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
        if change.figure_ids is not None:
            self.figure_ids = change.figure_ids
            self.motions = {each: self.motions[each] for each in self.figure_ids}
        if change.hud is not None:
            self.hud = change.hud
        if change.details:
            self.details = change.details
        if change.gauges is not None:
            self.gauges = tuple([Gauge(*gauge) for gauge in change.gauges])
        if change.banner is not None:
            self.banner = Banner(*change.banner[0]) if change.banner else None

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
        if any(chosen is not None and chosen >= len(rows) for _, _, rows, chosen in change.banner or ()):
            raise ValueError("a choice that is not offered")
        if change.figure_ids and set(change.figure_ids) - self.motions.keys() - {
            motion.id for motion in motions
        }:
            raise ValueError("an unknown figure")


def _with_rows(rows: tuple[str, ...], changed: dict[int, str]) -> tuple[str, ...]:
    new = list(rows)
    for y, row in changed.items():
        new[y] = row
    return tuple(new)
