"""What the HUD has to say about a picture, whatever its layout."""

from typing import Final, NamedTuple

from arcade.types import Color

from components import Look
from game.picture import Figure, Gauge, Picture
from game.ui.draw import palette
from game.ui.draw.effects.labels import name_of
from game.ui.draw.effects.sparks import chain_colour
from game.ui.draw.interpolation import seats
from game.ui.draw.style import Style

DOTS_LEFT: Final = "Dots left"
_MOST_KINDS: Final = 6
_MOST_GAUGES: Final = 6
_STREAK_FROM: Final = 10
_POP_STEPS: Final = 10


class Reading(NamedTuple):
    label: str
    text: str = ""
    colour: Color = palette.TEXT
    size: int = 30
    suffix: str = ""
    fill: int | None = None
    """Percent, for a bar."""
    icon: Look | None = None
    icons: int = 0
    swell: float = 0
    """From 1 down to 0, just after it has changed."""


_REWIND: Final = (Reading("Rewind", "◄◄◄", palette.HIGHLIGHT, 52),)


class Readings(NamedTuple):
    scores: tuple[Reading, ...]
    progress: tuple[Reading, ...]
    passing: tuple[Reading, ...]
    """The chain, the streak or a rewind, while there is one."""
    lines: tuple[str, ...]
    ghosts: tuple[tuple[Look, str], ...]
    seats: int
    """How many of the `scores` are a seat's."""


class Reader:
    """Follows a run of pictures, so that scores can roll up to their value."""

    def __init__(self) -> None:
        self._picture: Picture | None = None
        self._rolling: tuple[int, ...] = ()
        self._chain, self._chained_at = 0, -_POP_STEPS
        self._hero = Look("player", "yellow")
        self._ghosts: tuple[tuple[Look, str], ...] = ()

    def show(self, picture: Picture, chain: int) -> None:
        before, self._picture = self._picture, picture
        follows = before is not None and picture.step == before.step + 1
        scores = (picture.score, *picture.scores)
        if (
            follows
            and scores != self._rolling
            and len(scores) == len(self._rolling)
            and picture.stage != "over"
        ):
            scores = tuple([_rolled(*pair) for pair in zip(self._rolling, scores, strict=True)])
        self._rolling = scores
        if follows and chain > self._chain:
            self._chained_at = picture.step
        self._chain = chain
        if picture.figures and picture.figures[0].kind == "player":
            self._hero = picture.figures[0].look
        if not (before and follows and len(before.figures) == len(picture.figures) and picture.step % 60):
            self._ghosts = _kinds(picture) or self._ghosts

    def read(
        self, picture: Picture, best: int | None, accent: Color, style: Style, rewinding: bool
    ) -> Readings:
        score, *shares = self._rolling or (picture.score,)
        gauges = list(picture.gauges)
        if len(shares) > 1:
            steered = seats(picture)
            scores = [
                Reading(
                    f"P{seat + 1}",
                    str(share),
                    palette.colour(figure.look.colour, style) if figure else palette.seat_colour(seat, style),
                    34,
                    icon=figure and figure.look,
                )
                for seat, share in enumerate(shares[:4])
                for figure in [steered.get(seat)]
            ]
            scores = [_with_gauge(reading, gauges) for reading in scores]
        else:
            scores = [Reading("Score", str(score), size=52)]
        if best:
            beaten = score > best
            colour = palette.ACCENT if beaten else palette.DIM
            scores.append(Reading("New best" if beaten else "Best", str(max(best, score)), colour, 22))
        if picture.lives > 0:
            scores.append(Reading("Lives", icon=self._hero, icons=picture.lives))

        progress = [
            Reading(
                gauge.label, gauge.text, palette.colour(gauge.colour, style), 26 if n else 44, fill=gauge.fill
            )
            for n, gauge in enumerate(gauges[:_MOST_GAUGES])
        ]
        if (
            picture.rounds != 1
            and not picture.board.endless
            and (picture.rounds or picture.round > 1 or not progress)
        ):
            last = f"of {picture.rounds}" if picture.rounds else ""
            progress.append(Reading("Round", str(picture.round), accent, 26 if progress else 52, last))
        if picture.dots_total and not picture.board.endless:
            eaten = 100 - 100 * picture.dots_left // picture.dots_total
            progress.append(Reading(DOTS_LEFT, str(picture.dots_left), accent, 22, fill=eaten))
        passing = _REWIND if rewinding else self._passing(picture, style)
        return Readings(
            tuple(scores), tuple(progress), passing, picture.hud, self._ghosts, min(4, len(shares)) or 1
        )

    def _passing(self, picture: Picture, style: Style) -> tuple[Reading, ...]:
        if self._chain and picture.flee_left:
            age = picture.step - self._chained_at
            swell = 1 - age / _POP_STEPS if 0 <= age < _POP_STEPS and not style.reduce_effects else 0
            return (
                Reading("Chain", f"\u00d7{self._chain}", chain_colour(self._chain, style), 64, swell=swell),
            )
        if picture.streak >= _STREAK_FROM:
            return (
                Reading("Streak", str(picture.streak), chain_colour(picture.streak // 25 + 1, style), 30),
            )
        return ()


def _with_gauge(score: Reading, gauges: list[Gauge]) -> Reading:
    """A gauge that is labelled as a seat is, such as `P2`, leaves the list and joins that seat's score."""
    if not (gauge := next((each for each in gauges if each.label == score.label), None)):
        return score
    gauges.remove(gauge)
    return score._replace(label=" · ".join(filter(None, (gauge.label, gauge.text))), fill=gauge.fill)


def _rolled(shown: int, score: int) -> int:
    return score if score <= shown else shown + (score - shown + 5) // 6


def _kinds(picture: Picture) -> tuple[tuple[Look, str], ...]:
    kinds: dict[tuple[str, str, str], list[Figure]] = {}
    for figure in picture.figures:
        if figure.kind == "ghost":
            kinds.setdefault((figure.look.shape, figure.look.colour, figure.name), []).append(figure)
    return tuple(
        [
            (first.look, name_of(first) + (f" \u00d7{len(others) + 1}" if others else ""))
            for first, *others in list(kinds.values())[:_MOST_KINDS]
            if first.look.shape != "mimic-hidden"
        ]
    )
