"""Numbers as the screens write them."""

from components import TICKS_PER_SECOND
from game.wording import minutes_and_seconds


def duration(ticks: int, *, tenths: bool = False) -> str:
    """Such as `1:05`, or `1:05.3`."""
    whole = minutes_and_seconds(ticks // TICKS_PER_SECOND)
    return f"{whole}.{ticks * 10 // TICKS_PER_SECOND % 10}" if tenths else whole
