"""Turns presses and releases, which come at any time, into one command a tick."""

from collections.abc import Hashable

from components import Command, Direction
from game.picture import Figure


class Steering:
    """One player's direction keys. A `source` is whatever tells one key or pad button from another."""

    def __init__(self) -> None:
        self._held: dict[Hashable, Direction] = {}  # oldest first
        self._fresh: Command = None

    def press(self, source: Hashable, direction: Direction) -> None:
        self._held.pop(source, None)
        self._held[source] = self._fresh = direction

    def release(self, source: Hashable) -> None:
        self._held.pop(source, None)

    def release_all(self) -> None:
        self._held.clear()
        self._fresh = None

    def command(self, player: Figure | None = None) -> Command:
        """The direction pressed since the last tick, even if let go already; or else the newest still held.

        A held key says nothing while `player` is already going its way. Any command replaces the one that
        the game remembers, so it would cancel a turn that was tapped early.
        """
        fresh, self._fresh = self._fresh, None
        if fresh:
            return fresh
        held = next(reversed(self._held.values()), None)
        return None if player and player.moving and player.heading == held else held
