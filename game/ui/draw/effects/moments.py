"""Finds the moments worth showing: those that pictures announce, and those that only show between two."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from components import EATEN, HOUSED, STAGE_STEPS, TILE, Stage
from game.picture import Effect, Figure, Picture
from game.ui.draw.figures import knockback
from game.ui.draw.interpolation import Interpolator, players

_NEAR: Final = 1.85 * TILE
_BETWEEN_MISSES: Final = 240
_CROWD: Final = 80
"""In a larger one, near misses are not looked for."""


class Moment(NamedTuple):
    name: str
    """An effect's, or `popup`, `turn`, `dot`, `miss`, `pop` or `clear`."""
    born: int
    x: float
    """In tiles of the world, which a scrolling board does not change."""
    y: float
    amount: int = 0
    figure: Figure | None = None
    text: str = ""
    colour: str = "white"


class MomentFinder:
    def __init__(self) -> None:
        self.chain = 0
        """As the picture says, or as counted in an old replay."""
        self.flee_total = 0
        self.culprit: Figure | None = None
        """Whoever caused the death that is being shown."""
        self._close: set[int] = set()
        self._missed_at = -_BETWEEN_MISSES

    def find(self, before: Picture, motion: Interpolator) -> list[Moment]:
        """`motion` has just been shown the picture after `before`."""
        picture = motion.picture
        forwards = picture.step == before.step + 1
        effects = [*picture.effects, *(self._unannounced(before, motion) if forwards else ())]
        longest = max(self.flee_total, picture.flee_left) if picture.flee_left else 0
        self.flee_total = picture.flee_total or longest
        if picture.flee_total or not picture.flee_left:
            self.chain = picture.chain

        def moment(name: str, x: float, y: float, amount: int = 0, figure: Figure | None = None) -> Moment:
            return Moment(
                name, picture.step, x + picture.board.origin[0], y + picture.board.origin[1], amount, figure
            )

        found = [
            moment(each.name, each.tile[0], each.tile[1], each.amount, _by_id(picture, each.figure))
            for each in effects
        ]
        deaths = (each.figure for each in found if each.name == "death")
        self.culprit = next(deaths, self.culprit) if picture.stage is Stage.DYING else None
        catches = [n for n, each in enumerate(found) if each.name == "catch"]
        for popup in picture.popups:
            if catches and popup.text.strip("+").replace(",", "").isdigit():
                place = catches.pop(0)
                found[place] = found[place]._replace(text=popup.text)
            else:
                found.append(moment("popup", *popup.tile)._replace(text=popup.text, colour=popup.colour))
        for player in players(picture) if forwards else ():
            for name in self._of_player(before, motion, player):
                right, down = knockback(player, self.culprit) if name == "pop" else (0, 0)
                found.append(
                    moment(name, player.x / TILE + right, player.y / TILE + down, picture.streak, player)
                )
        return found

    def _unannounced(self, before: Picture, motion: Interpolator) -> Iterator[Effect]:
        """What an old replay, which has no effects, would have announced."""
        picture, heroes = motion.picture, players(motion.picture)
        if picture.effects or not heroes:
            return
        if picture.flee_left and not picture.flee_total:
            if picture.flee_left > before.flee_left:
                self.chain = 0
                yield Effect("shockwave", heroes[0].tile)
            for figure in picture.figures if picture.score > before.score else ():
                if figure.mode is EATEN and (was := motion.was(figure)) and was.mode is not EATEN:
                    self.chain += 1
                    yield Effect("catch", figure.tile, self.chain)
        if picture.stage is Stage.DYING and before.stage is not Stage.DYING:
            victim = next((hero for hero in heroes if hero.caught), heroes[0])
            near = [figure.id for figure in _threats(picture, victim, TILE)]
            yield Effect("death", victim.tile, figure=near[0] if near else 0)

    def _of_player(self, before: Picture, motion: Interpolator, player: Figure) -> Iterator[str]:
        picture, was = motion.picture, motion.was(player)
        if picture.stage is Stage.DYING:
            if player.caught and picture.stage_left == STAGE_STEPS[Stage.DYING] // 3:
                yield "pop"
        elif picture.stage is Stage.CLEARED and before.stage is not Stage.CLEARED:
            yield "clear"
        if picture.stage is not Stage.PLAYING or not was or player.caught:
            self._close.clear()
            return
        if (player.heading - was.heading) % 2 and player.moving:
            yield "turn"
        if picture.score > before.score and _ate(before, picture, player):
            yield "dot"
        if len(picture.figures) <= _CROWD and not player.safe and not picture.flee_left:
            if any(_threats(picture, player, _NEAR)):
                self._close.add(player.id)
            elif player.id in self._close:
                self._close.remove(player.id)
                if not 0 <= picture.step - self._missed_at < _BETWEEN_MISSES:
                    self._missed_at = picture.step
                    yield "miss"
        else:
            self._close.discard(player.id)


def _threats(picture: Picture, player: Figure, reach: float) -> Iterator[Figure]:
    for figure in picture.figures:
        if (
            abs(figure.x - player.x) + abs(figure.y - player.y) <= reach
            and figure.kind == "ghost"
            and figure.moving | (picture.stage is Stage.DYING)
            and not (figure.edible or figure.safe)
            and figure.mode not in (EATEN, HOUSED)
        ):
            yield figure


def _ate(before: Picture, picture: Picture, player: Figure) -> bool:
    row = player.tile[1]
    old, new = before.board.items[row : row + 1], picture.board.items[row : row + 1]
    return bool(old and new) and len(new[0]) < len(old[0])


def _by_id(picture: Picture, id: int) -> Figure | None:
    return next((figure for figure in picture.figures if figure.id == id), None) if id else None
