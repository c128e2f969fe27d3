"""What has happened in one game, counted from its events."""

from collections.abc import Collection
from typing import Final, NamedTuple

from components import (
    GHOST_SHAPES,
    TICKS_PER_SECOND,
    Caught,
    Cleared,
    Collected,
    Died,
    GhostEaten,
    Look,
    Pressed,
    RoundBegan,
)
from game.modes import abyss
from game.picture import Picture
from resources import Resources

_HAZARD: Final = "A hazard", Look("spike", "red")
_CRUSHER: Final = "The crusher", Look("arrow-down", "red")


class RoundStats(NamedTuple):
    began: int = 0
    """The tick before its first."""
    ghosts: int = 0
    deaths: int = 0
    pellets: int = 0
    dots_after_pellet: int = 0
    ticks: int = 0
    """How long it took to clear; 0 until then."""


class Stats(NamedTuple):
    dots: int = 0
    fruit: int = 0
    ghosts: int = 0
    chain: int = 0
    """The longest."""
    streak: int = 0
    """The most dots eaten without a break."""
    deaths: int = 0
    cleared: int = 0
    """Rounds."""
    cleared_unharmed: int = 0
    """Rounds since the last death."""
    presses: int = 0
    depth: int = 0
    """Metres, in the abyss."""
    last_second_catch: bool = False
    caught_by: tuple[str, Look] | None = None
    """The name and look of whatever last caught a player."""
    round: RoundStats = RoundStats()


def mode_of(res: Resources) -> str:
    """A built-in mode's plain name, even where a mod has taken that. A mod's own has its prefix."""
    return res.mode.removeprefix(":")


def after_step(
    stats: Stats, res: Resources, before: Picture, picture: Picture, rivals: Collection[int] = ()
) -> Stats:
    """The same object, unless something has happened. `rivals` are seats whose catches do not count."""
    theirs = [figure.id for figure in before.figures if figure.seat in rivals] if rivals else ()
    for event in res.events:
        if theirs and getattr(event, "player", None) in theirs:
            continue
        this = stats.round
        match event:
            case Collected(tag="dot"):
                this = this._replace(dots_after_pellet=this.dots_after_pellet + bool(this.pellets))
                stats = stats._replace(
                    dots=stats.dots + 1, streak=max(stats.streak, picture.streak), round=this
                )
            case Collected(tag="pellet"):
                stats = stats._replace(round=this._replace(pellets=this.pellets + 1))
            case Collected(tag="fruit"):
                stats = stats._replace(fruit=stats.fruit + 1)
            case GhostEaten(chain=chain):
                stats = stats._replace(
                    ghosts=stats.ghosts + 1,
                    chain=max(stats.chain, chain),
                    last_second_catch=stats.last_second_catch or 0 < before.flee_left <= TICKS_PER_SECOND,
                    round=this._replace(ghosts=this.ghosts + 1),
                )
            case Caught(ghost=ghost):
                stats = stats._replace(caught_by=_catcher(ghost, before, mode_of(res)))
            case Died():
                this = this._replace(deaths=this.deaths + 1)
                stats = stats._replace(deaths=stats.deaths + 1, cleared_unharmed=0, round=this)
            case Cleared():
                stats = stats._replace(
                    cleared=stats.cleared + 1,
                    cleared_unharmed=stats.cleared_unharmed + (not this.deaths),
                    round=this._replace(ticks=res.tick - this.began),
                )
            case RoundBegan():
                stats = stats._replace(round=RoundStats(began=res.tick - 1))
            case Pressed():
                stats = stats._replace(presses=stats.presses + 1)
    if mode_of(res) == "abyss" and (depth := abyss.depth(res)) > stats.depth:
        stats = stats._replace(depth=depth)
    return stats


def _catcher(entity: int, picture: Picture, mode: str) -> tuple[str, Look]:
    figure = next((each for each in picture.figures if each.id == entity), None)
    if figure is None:
        return _CRUSHER if mode == "abyss" else _HAZARD
    if figure.look.shape not in GHOST_SHAPES and not figure.name:
        return _HAZARD[0], figure.look
    name = figure.name or figure.look.shape
    return name[:1].upper() + name[1:], figure.look
