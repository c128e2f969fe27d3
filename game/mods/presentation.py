"""The calls by which a mod adds what is seen and heard. None of them changes the game."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from components import Look, Tile
from game.errors import suggest
from game.levels.model import check_look
from game.mods.naming import Namespace, require_subclass
from game.picture import EFFECTS, MAX_CUES, MAX_TEXT, Banner, Effect, Gauge, Popup
from game.picture.cues import EventCue, Readout
from resources import Resources

E = TypeVar("E")


class Presentation(Namespace):
    def sound(self, event: type[E], sound: str, *, when: Callable[[E], bool] | None = None) -> None:
        """Play a built-in sound, notes such as `C5 E5 G5`, or a `.wav` beside the mod, for an event."""
        name = self._asset(sound) if sound.lower().endswith(".wav") else sound
        if self.name:  # the base game's are tested, and commands start sooner without the synthesiser
            self._check_sound(name)
        self._cue(event, when, lambda *_: _clipped(name))

    def popup(
        self,
        event: type[E],
        text: str | Callable[[E], str],
        *,
        when: Callable[[E], bool] | None = None,
        colour: str = "white",
    ) -> None:
        """Float text up from the event's `tile`, or, if it has none, from the first player."""
        check_look(Look(colour=colour))
        self._cue(
            event,
            when,
            lambda each, tile: Popup(tile, _clipped(text(each) if callable(text) else text), colour),
        )

    def effect(
        self,
        event: type[E],
        name: str,
        *,
        when: Callable[[E], bool] | None = None,
        amount: Callable[[E], int] = lambda _: 0,
        figure: Callable[[E], int] = lambda _: 0,
    ) -> None:
        """Show one of the view's effects at the event's `tile`, or, if it has none, at the first player."""
        if name not in EFFECTS:
            raise ValueError(f"there is no effect '{name}'; {suggest(name, EFFECTS)}")
        self._cue(event, when, lambda each, tile: Effect(name, tile, int(amount(each)), int(figure(each))))

    def hud(self, line: Callable[[Resources], str | Gauge | Banner | None], *, mode: str = "") -> None:
        """Show the text, `Gauge` or `Banner` that this returns, if any. It must only read."""
        if not callable(line):
            raise TypeError("mod.hud takes a function of res that returns a line of text, or None")
        self._registry.hud.append(Readout(_tidying(line), self._mode(mode)))

    def theme(self, name: str, file: str | Path, *, replace: bool = False) -> None:
        """Add a theme file that lies beside the mod."""
        path = self._folder / file
        if not path.is_file():
            raise ValueError(f"there is no theme file {path}")
        if self.name:
            from game.themes import read_theme  # slow to import

            read_theme(path)
        self._registry.themes[self._claim(self._registry.themes, "theme", name, replace)] = path

    def _cue(self, event: type, when: Callable[[Any], bool] | None, make: Callable[[Any, Tile], Any]) -> None:
        require_subclass(event, object)
        self._registry.cues.append(EventCue(event, when, make))

    def _check_sound(self, name: str) -> None:
        from game.sound import clips, tunes

        if clips.find(name, self._registry.asset):
            return
        if name.lower().endswith(".wav"):
            raise ValueError(
                f"{name} must be uncompressed, of 8 or 16 bits and 1 or 2 channels, and under 2 MB"
            )
        raise ValueError(
            f"there is no sound '{name}'; give notes such as 'C5 E5', or {suggest(name, tunes.EFFECTS)}"
        )


def _tidying(line: Callable[[Resources], object]) -> Callable[[Resources], str | Gauge | Banner | None]:
    """`line`, with what it returns tidied. What stays the same is tidied only once."""
    last: str | Gauge | Banner | None = None

    def read(res: Resources) -> str | Gauge | Banner | None:
        nonlocal last
        if type(shown := line(res)) is not type(last) or shown != last:
            last = _tidied(shown)
        return last

    return read


def _tidied(shown: object) -> str | Gauge | Banner | None:
    """With values of the types and sizes that a replay can hold."""
    if isinstance(shown, Gauge):
        check_look(Look(colour=shown.colour))
        fill = None if shown.fill is None else min(max(round(shown.fill), 0), 100)
        return Gauge(_clipped(shown.label), _clipped(shown.text), fill, _clipped(shown.colour))
    if isinstance(shown, Banner):
        rows = tuple([(_clipped(label), _clipped(value)) for label, value in shown.rows[:MAX_CUES]])
        chosen = shown.chosen if shown.chosen in range(len(rows)) else None
        return Banner(_clipped(shown.title), _clipped(shown.text), rows, chosen)
    return _clipped(shown) if shown else None


def _clipped(value: object) -> str:
    return str(value)[:MAX_TEXT]
