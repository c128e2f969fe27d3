"""What a run of pictures should sound like: the effects that each begins, and the layers of the music."""

from functools import cache
from typing import Final

from components import EATEN, FLEE_WARNING, HALF, HOUSED, TICKS_PER_SECOND, TILE, Stage
from game.picture import Figure, Picture
from game.sound.cues import Cue
from game.sound.score import Layer

SOUNDS_A_TICK: Final = 3
"""More than this at once is noise."""
WARNINGS: Final = 3
"""They are spread over a pellet's last third, or over its last `FLEE_WARNING` ticks if that is less."""
NEAR: Final = 6 * TILE
"""A hunting ghost within this many steps across and down is a danger."""
FAST: Final = 100
"""Percent of full speed."""
LONG_STREAK: Final = 24
HOLD: Final = 2 * TICKS_PER_SECOND
"""Danger and speed are heard for this long after they end, so that their layers do not flicker."""
LEAD_IN: Final = 14
"""Steps by which the music is asked for before play begins: about the time it takes to be heard."""
_WIDTH = 0.7
_LOOK_EVERY = 6


class Listener:
    def __init__(self) -> None:
        self._before: Picture | None = None
        self._danger_left = self._speed_left = 0

    def hear(self, picture: Picture) -> tuple[list[Cue], Layer]:
        """Call for each tick in turn. No layers means that the music rests."""
        before = self._before if self._before and self._before.step == picture.step - 1 else picture
        self._before = picture
        cues = []
        if picture.sounds or before.flee_left:
            names = [*dict.fromkeys(picture.sounds)][-SOUNDS_A_TICK:] + _pellet_cues(before, picture)
            cues = [_cue(name, picture) for name in names]
        return cues, self._layers(before, picture)

    def _layers(self, before: Picture, picture: Picture) -> Layer:
        if picture.stage != Stage.PLAYING:
            self._danger_left = self._speed_left = 0
            return Layer.BASE if picture.stage == Stage.READY and picture.stage_left <= LEAD_IN else Layer(0)
        self._danger_left -= 1
        self._speed_left -= 1
        if picture.step % _LOOK_EVERY == 0:
            if _in_danger(picture):
                self._danger_left = HOLD
            if picture.streak >= LONG_STREAK or _is_fast(before, picture):
                self._speed_left = HOLD
        is_driving = self._speed_left > 0 or 3 * picture.dots_left < picture.dots_total
        return _layers_for(is_driving, picture.flee_left > 0, self._danger_left > 0)


@cache
def _layers_for(is_driving: bool, is_powered: bool, is_in_danger: bool) -> Layer:
    mood = Layer.POWER if is_powered else Layer.DANGER if is_in_danger else Layer(0)
    return Layer.BASE | mood | (Layer.DRIVE if is_driving else Layer(0))


def _players(picture: Picture) -> list[Figure]:
    return [figure for figure in picture.figures[:4] if figure.kind == "player"]


def _in_danger(picture: Picture) -> bool:
    return any(
        abs(ghost.x - player.x) + abs(ghost.y - player.y) <= NEAR
        and ghost.kind == "ghost"
        and ghost.moving
        and not (ghost.edible or ghost.safe)
        and ghost.mode not in (EATEN, HOUSED)
        for player in _players(picture)
        if not player.safe
        for ghost in picture.figures
    )


def _is_fast(before: Picture, picture: Picture) -> bool:
    """A move of over half a tile is a tunnel or a scroll."""
    pairs = zip(_players(before), _players(picture), strict=False)
    return any(FAST <= abs(now.x - then.x) + abs(now.y - then.y) <= HALF for then, now in pairs)


def _pellet_cues(before: Picture, picture: Picture) -> list[str]:
    if picture.flee_left >= before.flee_left or picture.stage != Stage.PLAYING:
        return []
    if picture.flee_left <= 0:
        return ["pellet-end"]
    first = min(FLEE_WARNING, picture.flee_total // 3 or FLEE_WARNING)
    if picture.flee_left > first:
        return []
    moments = [first * (n + 1) // WARNINGS for n in range(WARNINGS)]
    return ["pellet-warning"] if any(picture.flee_left <= at < before.flee_left for at in moments) else []


def _cue(name: str, picture: Picture) -> Cue:
    """A sound comes from the effect of the same name, or else from between the players."""
    columns: list[float] = [effect.tile[0] for effect in picture.effects if effect.name == name]
    columns = columns or [player.x / TILE for player in _players(picture)]
    across = sum(columns) / len(columns) / max(picture.board.size[0] - 1, 1) if columns else 0.5
    rank = picture.chain if name == "eat-ghost" else picture.streak
    return Cue(name, _WIDTH * max(-1, min(2 * across - 1, 1)), rank)
