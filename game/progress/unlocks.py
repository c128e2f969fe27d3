"""The lamps and looks that the built-in voyage's stars unlock."""

from typing import Final, Literal, NamedTuple

from game.storage.progress import Progress

BUILT_IN: Final = "voyage/"
"""What the keys of the built-in stages begin with."""


class Unlock(NamedTuple):
    setting: Literal["look", "lamp"]
    value: str
    name: str
    stars: int


UNLOCKS: Final = (
    Unlock("look", "player", "Angler", 0),
    Unlock("lamp", "bulb", "Bulb", 0),
    Unlock("lamp", "ember", "Ember", 4),
    Unlock("look", "player-striped", "Striped", 10),
    Unlock("lamp", "star", "Star", 17),
    Unlock("look", "player-spotted", "Spotted", 25),
    Unlock("lamp", "crystal", "Crystal", 33),
    Unlock("look", "player-glass", "Glass", 42),
    Unlock("lamp", "heart", "Heart", 51),
    Unlock("look", "player-bone", "Bone", 60),
    Unlock("look", "player-royal", "Royal", 70),
)
"""Cheapest first."""


def star_count(progress: Progress) -> int:
    return sum(sum(record.stars) for key, record in progress.stages.items() if key.startswith(BUILT_IN))


def unlocked_between(before: int, after: int) -> list[Unlock]:
    return [unlock for unlock in UNLOCKS if before < unlock.stars <= after]


def next_unlock(stars: int) -> Unlock | None:
    return next((unlock for unlock in UNLOCKS if unlock.stars > stars), None)
