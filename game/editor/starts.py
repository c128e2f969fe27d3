"""What a new level can start from."""

from dataclasses import replace
from typing import Final

from game.editor.review import filled
from game.errors import GameError
from game.levels import Level, load_levels
from game.levels.generate import MIN_SIZE, wild_plan
from game.levels.model import MAX_SIZE
from resources import Catalog

USUAL_SIZE: Final = 27, 21


def blank(width: int = USUAL_SIZE[0], height: int = USUAL_SIZE[1]) -> Level:
    """An outer wall and a player."""
    _require_size(width, height, 3, "A blank level")
    rows = ["#" * width, *[f"#{' ' * (width - 2)}#"] * (height - 2), "#" * width]
    rows[min(height - 2, height * 3 // 4)] = f"#{'P'.center(width - 2)}#"
    return Level(tuple(rows))


def random_each_round(width: int, height: int) -> Level:
    """A ghost house and a player, in a field of `?`."""
    _require_size(width, height, MIN_SIZE, "A generated maze")
    return Level(wild_plan(width, height))


def generated(width: int, height: int, seed: int, registry: Catalog) -> Level:
    return filled(random_each_round(width, height), registry, seed)


def copy_of(name: str, registry: Catalog) -> Level:
    """A registered level, under a name that tells it from the original in the game's list."""
    level = load_levels(registry.levels[name], registry)[0]
    return replace(level, name=f"My {level.name}")


def _require_size(width: int, height: int, least: int, what: str) -> None:
    if not (least <= width <= MAX_SIZE and least <= height <= MAX_SIZE):
        raise GameError(f"{what} is from {least} to {MAX_SIZE} tiles each way.")
