"""Numbers as the player reads them."""


def minutes_and_seconds(seconds: int) -> str:
    """Such as `1:05`."""
    return f"{seconds // 60}:{seconds % 60:02}"


def counted(count: int, noun: str) -> str:
    """Such as `1 star`, or `1,200 dots`."""
    return f"{count:,} {noun}{'s' * (count != 1)}"
