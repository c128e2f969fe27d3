"""What the dive shows: its gauges, its hints, and the choice of an upgrade."""

from typing import Final

from components import TICKS_PER_SECOND, Stage
from game.creatures import CREATURES
from game.modes.abyss.choice import LONGEST_WAIT
from game.modes.abyss.lamp import multiplier
from game.modes.abyss.sonar import recharge_ticks
from game.modes.abyss.state import FULL_LAMP, Dive, Offer
from game.modes.abyss.upgrades import REPEATABLE, UPGRADES
from game.modes.abyss.zones import creature_order, metres, name_of
from game.picture import Banner, Gauge
from resources import Resources

_INTRO: Final = Banner(
    "Dive!",
    "Keep ahead of the crusher. Dots feed your lamp, and a bright lamp pays more. The sonar shows the way.",
)
_LISTED: Final = 6
_HINT_TICKS: Final = 7 * TICKS_PER_SECOND
_COUNTDOWN: Final = 10
"""Seconds."""
_BAR_STEP: Final = 2
"""Percent. A replay stores each change."""


def depth(res: Resources) -> Gauge:
    return Gauge(name_of(res.round), f"{metres(res[Dive].deepest)} m", colour="cyan")


def lamp(res: Resources) -> Gauge:
    dive = res[Dive]
    colour = "yellow" if dive.oil >= FULL_LAMP // 4 else "red"
    return Gauge("Lamp", f"\u00d7{multiplier(dive)}", _bar(dive.oil, FULL_LAMP), colour)


def sonar(res: Resources) -> Gauge:
    dive = res[Dive]
    left, whole = dive.sonar_at - res.tick, recharge_ticks(dive)
    if left <= 0:
        return Gauge("Sonar", "Ready", 100, "mint")
    return Gauge("Sonar", str(-(-left // TICKS_PER_SECOND)), _bar(max(0, whole - left), whole), "grey")


def upgrades(res: Resources) -> str | None:
    """The latest few."""
    names = [name for name in res[Dive].upgrades if name in UPGRADES]
    return ", ".join(names[-_LISTED:]) + f" and {len(names) - _LISTED} more" * (len(names) > _LISTED)


def banner(res: Resources) -> Banner | None:
    """The choice of an upgrade; or how to play; or a creature that has just come out for the first time."""
    dive, choice = res[Dive], res[Offer]
    if choice.offer:
        return _offer(dive, choice, res.round)
    if dive.met and res.stage is Stage.PLAYING and res.tick < dive.met_at + _HINT_TICKS:
        species = CREATURES[dive.met[-1]]
        return Banner(species.name.capitalize(), f"{species.hunts} {species.beaten}")
    is_early = res.stage is Stage.PLAYING and res.tick < dive.began_at + _HINT_TICKS
    return _INTRO if is_early or (res.stage is Stage.READY and res.tick <= dive.began_at) else None


def _offer(dive: Dive, choice: Offer, zone: int) -> Banner:
    ahead = [CREATURES[name] for name in creature_order(dive.seed)[zone - 1 : zone]]
    text = " ".join(f"Ahead: the {each.name}. {each.hunts} {each.beaten}" for each in ahead)
    left = (LONGEST_WAIT - choice.waited) // TICKS_PER_SECOND + 1
    title = name_of(zone) + f" ({left})" * (left <= _COUNTDOWN)
    rows = tuple([(name, (UPGRADES | REPEATABLE)[name]) for name in choice.offer])
    return Banner(title, text, rows, choice.chosen)


def _bar(part: int, whole: int) -> int:
    return -(-100 * part // whole // _BAR_STEP) * _BAR_STEP
