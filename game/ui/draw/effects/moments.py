"""Finds the moments worth showing: those that pictures announce, and those that only show between two."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from components import BOSS_SHAPES, EATEN, HOUSED, STAGE_STEPS, TILE, Stage
from game.picture import Effect, Figure, Picture
from game.ui.draw.effects.placement import ABOVE, Offset, clearest_side
from game.ui.draw.figures import knockback
from game.ui.draw.interpolation import Interpolator

_NEAR: Final = 1.85 * TILE
_BETWEEN_MISSES: Final = 240
_CROWD: Final = 80
"""In a larger one, near misses are not looked for."""
_MOST_PLACED: Final = 4
"""Labels of one step for which a clear side is sought."""
_LABEL_SIZES: Final = {"catch": (1.35, 1.9), "popup": (0.66, 1.0)}
"""Roughly, in tiles: the width of a letter, and its height."""
_FIREWORKS: Final = {14: (-1, -1), 36: (1, 1), 58: (1, -1), 80: (-1, 1)}
"""Steps into a clear, and the quarter of the maze."""
DEFEAT_STEPS: Final = 48


class Moment(NamedTuple):
    name: str
    """An effect's, or `popup`, `turn`, `dot`, `miss`, `pop`, `clear`, `firework` or `defeat`."""
    born: int
    x: float
    """In tiles of the world, which a scrolling board does not change."""
    y: float
    amount: int = 0
    figure: Figure | None = None
    text: str = ""
    colour: str = "white"
    side: Offset = ABOVE
    """From its tile to the middle of its label."""


class MomentFinder:
    def __init__(self) -> None:
        self.chain = 0
        """As the picture says, or as counted in an old replay."""
        self.flee_total = 0
        self.culprit: Figure | None = None
        """Whoever caused the death that is being shown."""
        self.defeat: Moment | None = None
        """While a beaten boss is being shown."""
        self._close: set[int] = set()
        self._missed_at = -_BETWEEN_MISSES
        self._chain_side = ABOVE

    def find(self, before: Picture, motion: Interpolator) -> list[Moment]:
        """`motion` has just been shown the picture after `before`."""
        picture = motion.picture
        forwards = picture.step == before.step + 1
        effects, found = picture.effects, []
        is_old_pellet = picture.flee_left and not picture.flee_total
        if forwards and not effects and motion.players and (is_old_pellet or picture.stage is Stage.DYING):
            effects = tuple(self._unannounced(before, motion))
        if is_old_pellet:
            self.flee_total = max(self.flee_total, picture.flee_left)
        else:
            self.flee_total, self.chain = picture.flee_total, picture.chain
        if effects or picture.popups:
            found = _announced(picture, effects)
        if picture.stage is Stage.DYING:
            self.culprit = next((each.figure for each in found if each.name == "death"), self.culprit)
        else:
            self.culprit = None
        for player in motion.players if forwards else ():
            for name in self._of_player(before, motion, player):
                right, down = knockback(player, self.culprit) if name == "pop" else (0, 0)
                x, y = player.x / TILE + right, player.y / TILE + down
                found.append(_moment(picture, name, x, y, picture.streak, player))
                if name == "miss":
                    found.append(found[-1]._replace(name="popup", figure=None, text="Close!"))
        if picture.stage is Stage.CLEARED and forwards:
            found += [
                _moment(picture, "firework", *at, picture.stage_left // 22) for at in _fireworks(picture)
            ]
        if self.defeat and not 0 <= picture.step - self.defeat.born < DEFEAT_STEPS:
            self.defeat = None
        if effects and forwards and (boss := _beaten_boss(before, picture)):
            self.defeat = _moment(picture, "defeat", boss.x / TILE, boss.y / TILE, figure=boss)
            found.insert(0, self.defeat)
        if effects or picture.popups or self._missed_at == picture.step:
            self._place_labels(found, picture)
        return found

    def _place_labels(self, moments: list[Moment], picture: Picture) -> None:
        """A chain's label stays on one side for as long as it can."""
        left, top = picture.board.origin
        for n in [n for n, each in enumerate(moments) if each.name in _LABEL_SIZES][-_MOST_PLACED:]:
            moment = moments[n]
            is_chain, (letter, height) = moment.name == "catch", _LABEL_SIZES[moment.name]
            last = self._chain_side if is_chain and moment.amount > 1 else ABOVE
            width = letter * max(2, len(moment.text))
            side = clearest_side(picture, moment.x - left, moment.y - top, width, height, last)
            moments[n] = moment._replace(side=side)
            if is_chain:
                self._chain_side = side

    def _unannounced(self, before: Picture, motion: Interpolator) -> Iterator[Effect]:
        """What an old replay, which has no effects, would have announced."""
        picture, heroes = motion.picture, motion.players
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
                is_due = not 0 <= picture.step - self._missed_at < _BETWEEN_MISSES
                if is_due and not _is_cut_off(picture, player):
                    self._missed_at = picture.step
                    yield "miss"
        else:
            self._close.discard(player.id)


def _moment(
    picture: Picture, name: str, x: float, y: float, amount: int = 0, figure: Figure | None = None
) -> Moment:
    """`x` and `y` are on the picture's board."""
    left, top = picture.board.origin
    return Moment(name, picture.step, x + left, y + top, amount, figure)


def _announced(picture: Picture, effects: tuple[Effect, ...]) -> list[Moment]:
    """The effects and pop-ups. The points for a catch become its text."""
    found = [
        _moment(picture, each.name, *each.tile, each.amount, _by_id(picture, each.figure)) for each in effects
    ]
    catches = [n for n, each in enumerate(found) if each.name == "catch"]
    for popup in picture.popups:
        if catches and popup.text.strip("+").replace(",", "").isdigit():
            place = catches.pop(0)
            found[place] = found[place]._replace(text=popup.text)
        else:
            found.append(
                _moment(picture, "popup", *popup.tile)._replace(text=popup.text, colour=popup.colour)
            )
    return found


def _fireworks(picture: Picture) -> Iterator[tuple[float, float]]:
    """The tile of the one that goes off in this step, if any. In a large maze they stay near the player."""
    if quarter := _FIREWORKS.get(STAGE_STEPS[Stage.CLEARED] - picture.stage_left):
        width, height = picture.board.size
        x, y = (
            picture.figures[0].tile
            if picture.figures and max(width, height) > 48
            else (width / 2, height / 2)
        )
        yield x + quarter[0] * min(11, 0.3 * width), y + quarter[1] * min(9, 0.32 * height)


def _beaten_boss(before: Picture, picture: Picture) -> Figure | None:
    """One that has burst, and is gone."""
    burst = (_by_id(before, effect.figure) for effect in picture.effects if effect.name == "burst")
    bosses = (figure for figure in burst if figure and figure.look.shape in BOSS_SHAPES)
    return next((boss for boss in bosses if not _by_id(picture, boss.id)), None)


def _is_cut_off(picture: Picture, player: Figure) -> bool:
    """Whether a ghost is close ahead, so that it is too soon to cheer."""
    right, down = player.heading.step
    threats = _threats(picture, player, 2 * _NEAR)
    return any((each.x - player.x) * right + (each.y - player.y) * down > TILE for each in threats)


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
