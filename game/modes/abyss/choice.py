"""The choice of an upgrade. Play is frozen a step at a time, so the choice reads each step's input."""

from itertools import zip_longest
from random import Random
from typing import Final

from components import DOWN, RIGHT, TICKS_PER_SECOND, Pressed
from game.modes.abyss.state import AbyssEvent, Dive, Offer
from game.modes.abyss.upgrades import REPEATABLE, UPGRADES, grant
from resources import Resources

DEAF_STEPS: Final = 30
"""At first it ignores all input, which was meant for the maze."""
LONGEST_WAIT: Final = 30 * TICKS_PER_SECOND
"""Then the highlighted one is taken, so that a game with nobody at the keys still ends."""
_GET_SET_STEPS: Final = 40
_OFFERED: Final = 3


def offer(res: Resources) -> None:
    dive = res[Dive]
    rng = Random(f"abyss upgrades {dive.seed} {res.round}")
    names = [name for name in UPGRADES if name not in dive.upgrades]
    rng.shuffle(names)
    res.states[Offer] = Offer((*names, *REPEATABLE)[:_OFFERED])
    res.freeze = 1


def wait(res: Resources) -> None:
    """One step of it. A direction counts only as it is pressed, not while it is held."""
    choice, commands, res.queued = res[Offer], res.queued, ()
    pressed = any(type(event) is Pressed for event in res.opening)
    res.opening = tuple([event for event in res.opening if type(event) is not Pressed])
    choice.waited, res.freeze = choice.waited + 1, 1
    before, choice.held = choice.held, commands
    if choice.waited <= DEAF_STEPS:
        return
    for command, held in zip_longest(commands, before):
        if command is not None and command != held:
            choice.chosen = (choice.chosen + (1 if command in (DOWN, RIGHT) else -1)) % len(choice.offer)
            res.events.emit(AbyssEvent("menu-move"))
    if pressed or choice.waited >= LONGEST_WAIT:
        grant(res, choice.offer[choice.chosen])
        res.states[Offer], res.freeze = Offer(), _GET_SET_STEPS
        res.events.emit(AbyssEvent("upgrade"))
        for _, player, _, _ in res.players:
            player.safe_until = max(player.safe_until, res.tick + TICKS_PER_SECOND)
