"""The player's choices about how things look."""

from dataclasses import dataclass, replace


@dataclass(frozen=True, slots=True)
class Style:
    colour_blind: bool = False
    """Use colours that stay apart under the common kinds of colour blindness."""
    reduce_effects: bool = False
    """No flashing, pulsing, shaking, particles or slow motion."""
    look: str = ""
    """One of `PLAYER_SHAPES`, in place of the plain fish."""
    lamp: str = ""
    """One of `LAMPS`."""

    def for_players(self, players: int) -> "Style":
        """With several, the fish has its usual look, since another could hide a seat's colour."""
        return self if players == 1 else replace(self, look="")
