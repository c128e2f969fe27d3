"""Where figures are between two ticks."""

from typing import Final

from components import TILE
from game.picture import Figure, Picture

_LAG_KEPT: Final = 0.68
"""The share of a corner's jump that is still to be made up after each tick."""
_NO_LAG: Final = (0.0, 0.0)


class Interpolator:
    """Follows a run of pictures. One that does not follow on from the last is shown as it is."""

    def __init__(self, picture: Picture) -> None:
        self.picture = picture
        self.players = players(picture)
        self._before = picture
        self._was: dict[int, Figure] = {}
        self._pace: dict[int, int] = {}
        self._lag: dict[int, tuple[float, float]] = {}
        self._lag_before = self._lag

    def show(self, picture: Picture) -> None:
        before, self.picture = self.picture, picture
        self.players = players(picture)
        follows = abs(picture.step - before.step) == 1 and (
            picture.round == before.round or picture.board.endless
        )
        self._before = before if follows else picture
        self._was = {figure.id: figure for figure in before.figures} if follows else {}
        if follows and picture.board.origin != before.board.origin:
            right, down = (
                TILE * (new - old) for new, old in zip(picture.board.origin, before.board.origin, strict=True)
            )
            self._was = {id: was._replace(x=was.x - right, y=was.y - down) for id, was in self._was.items()}
        paces, self._pace = self._pace, {}
        self._lag_before, self._lag = self._lag, {}
        for player in self.players:
            if move := self.move(player):
                self._absorb_corner(player, move, paces.get(player.id, 0))

    def was(self, figure: Figure) -> Figure | None:
        """The same figure a step ago, if the pictures follow on."""
        return self._was.get(figure.id)

    def clock(self, blend: float) -> float:
        """The step, with its fraction."""
        return self._before.step + (self.picture.step - self._before.step) * blend

    def place(self, figure: Figure, blend: float) -> tuple[float, float]:
        """In tiles, where column `n` is centred on `n`."""
        x: float = figure.x
        y: float = figure.y
        if blend < 1 and (move := self.move(figure)):
            x, y = x - move[0] * (1 - blend), y - move[1] * (1 - blend)
        if (self._lag or self._lag_before) and figure.kind == "player" and self.move(figure):
            old, new = self._lag_before.get(figure.id, _NO_LAG), self._lag.get(figure.id, _NO_LAG)
            x, y = x - old[0] - (new[0] - old[0]) * blend, y - old[1] - (new[1] - old[1]) * blend
        return x / TILE, y / TILE

    def move(self, figure: Figure) -> tuple[int, int] | None:
        """How far it came in the last tick, the short way through a tunnel. None for a teleport."""
        was = self._was.get(figure.id)
        if was is None:
            return None
        right, down = figure.x - was.x, figure.y - was.y
        if -TILE < right < TILE and -TILE < down < TILE:
            return right, down
        if self.picture.board.wrap:
            wide, high = (tiles * TILE for tiles in self.picture.board.size)
            right, down = (right + wide // 2) % wide - wide // 2, (down + high // 2) % high - high // 2
        return (right, down) if max(abs(right), abs(down)) < TILE else None

    def _absorb_corner(self, player: Figure, move: tuple[int, int], pace: int) -> None:
        """Hold back what a turn added to the player's usual stride, and pay it out over a few ticks."""
        x, y = self._lag_before.get(player.id, _NO_LAG)
        stride = abs(move[0]) + abs(move[1])
        if (player.heading - self._was[player.id].heading) % 2 and stride > pace > 0:
            x, y = (
                x + move[0] * (1 - pace / stride) / _LAG_KEPT,
                y + move[1] * (1 - pace / stride) / _LAG_KEPT,
            )
        elif stride:
            pace = stride
        self._pace[player.id] = pace
        if abs(x) + abs(y) > 4:
            self._lag[player.id] = x * _LAG_KEPT, y * _LAG_KEPT


def seats(picture: Picture) -> dict[int, Figure]:
    """What each seat steers. An old replay does not say, and its players are in order."""
    steered = {figure.seat: figure for figure in picture.figures if figure.seat is not None}
    return steered or dict(enumerate(players(picture)))


def players(picture: Picture) -> list[Figure]:
    found = []
    for figure in picture.figures:
        if figure.kind != "player":
            break
        found.append(figure)
    return found
