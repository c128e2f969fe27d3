"""Numbers as the screens write them."""

from components import TICKS_PER_SECOND


def duration(ticks: int, *, tenths: bool = False) -> str:
    """Such as `1:05`, or `1:05.3`."""
    minutes, seconds = divmod(ticks // TICKS_PER_SECOND, 60)
    return f"{minutes}:{seconds:02}" + f".{ticks * 10 // TICKS_PER_SECOND % 10}" * tenths


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
