"""The player's choices about how things look."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Style:
    colour_blind: bool = False
    """Use colours that stay apart under the common kinds of colour blindness."""
    reduce_effects: bool = False
    """No flashing, pulsing or particles."""
