"""The list of what has happened in a tick."""

from typing import TypeVar

T = TypeVar("T")


class Events(list[object]):
    """In order. esper's own events are not used, because their order changes from run to run."""

    __slots__ = ()

    emit = list.append

    def of(self, kind: type[T]) -> list[T]:
        return [event for event in self if isinstance(event, kind)]
