"""A tick as plain, immutable data: all that the view is given.

Live play, replays, rewind, the editor and GIF export all make pictures, and one renderer draws them in
any order. What has not changed is shared between pictures, so `is` finds the rows that need redrawing.
"""

from dataclasses import dataclass
from typing import Final, Literal, NamedTuple

from components import DOWN, HALF, RIGHT, TILE, Direction, Look, Mode, Stage, Tile

MAX_TEXT: Final = 120
"""The most characters in a HUD line, a pop-up or a sound's name."""
MAX_CUES: Final = 64
"""The most HUD lines, sounds or pop-ups in one picture."""
MAX_STACK: Final = 8
"""The most items shown on one tile: the topmost."""
MAX_FIGURES: Final = 10_000
EFFECTS: Final = (
    "shockwave",
    "catch",
    "death",
    "flash",
    "sonar",
    "burst",
    "teleport",
    "wake",
    "rescue",
    "hit",
)


class Item(NamedTuple):
    """Something that lies still, in column `x` of its row."""

    x: int
    look: Look
    tag: str = ""
    """A collectible's tag."""


@dataclass(frozen=True, slots=True)
class Board:
    """The maze and what lies in it, row by row from the top."""

    terrain: tuple[str, ...]
    """`#` wall, `-` door, space floor; in the editor also `?`, to be filled at random."""
    items: tuple[tuple[Item, ...], ...]
    """Later items are drawn over earlier ones."""
    wrap: bool
    origin: Tile = (0, 0)
    """Where its top left tile lies, in a world that scrolls. All other places count from that tile."""
    endless: bool = False
    """It is part of such a world."""

    @property
    def size(self) -> tuple[int, int]:
        return len(self.terrain[0]), len(self.terrain)


class Figure(NamedTuple):
    """Something that moves."""

    id: int
    kind: Literal["player", "ghost", "other"]
    x: int
    """Sub-tile units: column `n` is centred on `n * TILE`. In a tunnel, up to half a tile outside."""
    y: int
    heading: Direction
    look: Look
    moving: bool = False
    mode: Mode | None = None
    """Ghosts only."""
    edible: bool = False
    safe: bool = False
    """A player whom ghosts cannot catch just now, or a ghost that is `Faint`."""
    caught: bool = False
    """A player whose death is being shown."""
    seat: int | None = None
    """Whose commands it obeys."""
    name: str = ""
    """What to call a ghost: its personality, or its finder where that matters more."""
    lamp: int = 0
    """How far its lamp reaches, in sub-tile units; 0 leaves that to the theme."""

    @property
    def tile(self) -> Tile:
        """The nearest tile; exactly halfway, the one being left."""
        reach = HALF - 1 if self.heading in (DOWN, RIGHT) else HALF
        return (self.x + reach) // TILE, (self.y + reach) // TILE

    @property
    def offset(self) -> int:
        """How far past the centre of that tile it is; negative on the way in."""
        (x, y), (dx, dy) = self.tile, self.heading.step
        return (self.x - x * TILE) * dx + (self.y - y * TILE) * dy


class Popup(NamedTuple):
    """Text that floats up from a tile."""

    tile: Tile
    text: str
    colour: str = "white"


class Effect(NamedTuple):
    """A moment for the view to show. It ignores a name that it does not know."""

    name: str
    tile: Tile
    amount: int = 0
    """How big: a ghost's place in the chain, or a radius in tiles."""
    figure: int = 0
    """The id of whoever caused it."""


class Gauge(NamedTuple):
    """A reading in the HUD, such as a clock or the fuel left."""

    label: str
    text: str = ""
    fill: int | None = None
    """Percent, for a bar."""
    colour: str = "white"


class Banner(NamedTuple):
    """Text over the maze: a hint, a tally, or a choice that waits for an answer."""

    title: str
    text: str = ""
    rows: tuple[tuple[str, str], ...] = ()
    """A label and a value, or a choice and what it does."""
    chosen: int | None = None
    """For a choice, the row that is highlighted."""


@dataclass(frozen=True, slots=True)
class Picture:
    board: Board
    figures: tuple[Figure, ...] = ()
    """Players first, in their order."""
    step: int = 0
    """Steps since the game began, frozen ones included: the clock for animation."""
    stage: Stage = Stage.PLAYING
    stage_left: int = 0
    """Steps until a `ready`, `dying` or `cleared` stage ends (see `STAGE_STEPS`), or, while `playing`,
    until the short freeze after eating a ghost does."""
    won: bool = False
    round: int = 1
    score: int = 0
    lives: int = 0
    dots_left: int = 0
    dots_total: int = 0
    flee_left: int = 0
    """Ticks for which ghosts stay edible. The view warns during the last `FLEE_WARNING`."""
    hud: tuple[str, ...] = ()
    """Mods' lines."""
    sounds: tuple[str, ...] = ()
    """Begun in this step: built-in names, notes such as `C5 E5 G5`, or a mod's `.wav` files."""
    popups: tuple[Popup, ...] = ()
    """Begun in this step."""
    effects: tuple[Effect, ...] = ()
    """Begun in this step."""
    theme: str = ""
    """Empty for the default."""
    rounds: int = 0
    """The round after which the game is won; 0 if it has no last."""
    scores: tuple[int, ...] = ()
    """Each seat's share, where there are several."""
    flee_total: int = 0
    """What `flee_left` counts down from."""
    chain: int = 0
    """Ghosts eaten since they were last frightened."""
    streak: int = 0
    """Dots eaten without a break."""
    gauges: tuple[Gauge, ...] = ()
    banner: Banner | None = None

    def steered_by(self, seat: int) -> Figure | None:
        return next((figure for figure in self.figures if figure.seat == seat), None)


class GhostDebug(NamedTuple):
    """What the X-ray shows of one ghost."""

    id: int
    personality: str
    colour: str
    finder: str
    mode: Mode
    goal: Tile | None
    route: tuple[Tile, ...]
    """From the ghost's tile on. Neighbours in it lie on opposite edges where it takes a tunnel."""
    explored: frozenset[Tile]
    dead_ends: frozenset[Tile]


def is_shown(look: Look) -> bool:
    """Whether it appears in play. The spot where fruit appears is marked only in the editor."""
    return look.shape != "fruit-spot"
