"""What a mod asks the observer to put in each picture."""

from collections.abc import Callable
from typing import Any, NamedTuple

from components import Tile
from game.picture.data import Banner, Effect, Gauge, Popup
from resources import Resources


class EventCue(NamedTuple):
    """A sound, a pop-up or an effect for an event."""

    event: type
    when: Callable[[Any], bool] | None
    make: Callable[[Any, Tile], str | Popup | Effect]
    """Given the event and its tile."""


class Readout(NamedTuple):
    """Something for the HUD, read from the game in each step."""

    read: Callable[[Resources], str | Gauge | Banner | None]
    mode: str
