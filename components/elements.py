"""Things that any level can hold: power-ups, portals, keys and gates, currents and sleepers."""

from dataclasses import dataclass

from components.space import RIGHT, Direction, Tile


@dataclass(frozen=True, slots=True)
class Freeze:
    """A pickup that stops every ghost."""

    seconds: int = 4


@dataclass(frozen=True, slots=True)
class Frozen:
    """On a ghost that a `Freeze` has stopped."""

    since: int
    until: int


@dataclass(frozen=True, slots=True)
class Shield:
    """On a pickup, and then on the player who took it. It takes one catch."""

    seconds: int = 2
    """For which the player is still safe after that."""


@dataclass(frozen=True, slots=True)
class Phasing:
    """A pickup that lets a player cross walls."""

    seconds: int = 5


@dataclass(frozen=True, slots=True)
class Phased:
    """On a player who has taken one."""

    since: int
    until: int
    began_at: Tile


@dataclass(frozen=True, slots=True)
class Portal:
    """Whoever enters it comes out at the next one on its channel."""

    channel: int = 1
    ghosts: bool = True
    """It takes ghosts too."""


@dataclass(frozen=True, slots=True)
class Key:
    number: int = 1


@dataclass(frozen=True, slots=True)
class Gate:
    """A wall until a key with its number is picked up."""

    number: int = 1


@dataclass(frozen=True, slots=True)
class Current:
    """Nobody can cross this tile against it."""

    way: Direction = RIGHT


@dataclass(slots=True)
class Asleep:
    """A ghost that stays put until a player has come close and gone by."""

    hearing: int = 2
    """Moves."""
    shape: str = "ghost"
    """Its shape once it is awake."""
    stirred: bool = False


@dataclass(frozen=True, slots=True)
class Triggered:
    """An element has acted. `what` is `freeze`, `shield`, `shield-break`, `phase`, `teleport`, `key`, `gate`
    or `wake`, and `entity` is whom it acted on."""

    what: str
    entity: int
    tile: Tile
