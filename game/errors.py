"""The errors that are shown to people as a line or two, never as a traceback."""

from collections.abc import Iterable


class GameError(Exception):
    """Something that the user can mend. The message says what and where."""

    def __str__(self) -> str:
        """Cut short in the middle, since it may quote a name of any length from a file."""
        message = super().__str__()
        return message if len(message) <= 1500 else f"{message[:500]} ... {message[-500:]}"


class LevelError(GameError):
    pass


class ModError(GameError):
    pass


class ReplayError(GameError):
    pass


def suggest(name: str, known: Iterable[str]) -> str:
    """The end of a sentence about an unknown name: the nearest known one, or else all of them."""
    from difflib import get_close_matches  # only errors pay for the import

    names = {each.lower(): each for each in known}
    if nearest := get_close_matches(name.lower(), names, n=1):
        return f"did you mean '{names[nearest[0]]}'?"
    return f"choose from {', '.join(names.values())}" if names else "there are none"
