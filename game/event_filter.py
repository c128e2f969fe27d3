"""A `when` for the sounds, effects and popups of events that have several kinds."""

from collections.abc import Callable
from typing import Protocol


class NamedEvent(Protocol):
    @property
    def what(self) -> str: ...


def what_is(name: str) -> Callable[[NamedEvent], bool]:
    return lambda event: event.what == name
