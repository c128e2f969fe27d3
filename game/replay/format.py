"""The replay file: gzipped lines of JSON. The first is a `Header`; each of the others is a `Chunk`."""

import gzip
import io
import zlib
from collections.abc import Iterator
from typing import Annotated, Final, Literal

import msgspec
from msgspec import Meta, Struct, field

from components import Direction, Look, Mode, Stage
from game.errors import ReplayError
from game.levels.model import MAX_SIZE
from game.picture import MAX_CUES, MAX_FIGURES, MAX_STACK, MAX_TEXT
from resources import MAX_PLAYERS, Options

FORMAT: Final = 2
CHUNK_STEPS: Final = 300
MAX_FILE_BYTES: Final = 48 * 2**20
MAX_BYTES: Final = 128 * 2**20
"""Once unpacked."""
MAX_LINE_BYTES: Final = 16 * 2**20
MAX_FIGURE_CHUNKS: Final = 2_000_000
"""The figures at the start of each chunk, added up. All are kept in memory, so that seeking is quick."""
COMMAND_LETTERS: Final = "ULDR"
"""In the order of `Direction`. A dot is no command."""
FIRST_STACK: Final = ord("0")
"""A row of items has a character for each tile: this, plus an index into `Header.stacks`."""

Index = Annotated[int, Meta(ge=0, le=2**31)]
Number = Annotated[int, Meta(ge=-(2**53), le=2**53)]
Place = Annotated[int, Meta(ge=-(2**20), le=2**20)]
Size = Annotated[int, Meta(ge=1, le=MAX_SIZE)]
Text = Annotated[str, Meta(max_length=MAX_TEXT)]
Texts = Annotated[tuple[Text, ...], Meta(max_length=MAX_CUES)]
Stack = Annotated[tuple[tuple[Index, str], ...], Meta(max_length=MAX_STACK)]
"""What lies on one tile: for each item, an index into `Header.looks`, and its tag."""
Status = tuple[Stage, Index, bool, Index, Number, Number, Index, Index, Number]
"""`Picture`'s fields from `stage` to `flee_left`."""
StoredGauge = tuple[Text, Text, Annotated[int, Meta(ge=0, le=100)] | None, Text]
StoredBanner = tuple[
    Text, Text, Annotated[tuple[tuple[Text, Text], ...], Meta(max_length=MAX_CUES)], Index | None
]


class StoredLevel(Struct):
    toml: str
    builtin: bool


class Header(Struct, kw_only=True):
    format: int = FORMAT
    title: str
    seed: int
    steps: Index
    options: Options
    mods: list[str]
    """Names, to tell a person which to load. A replay never loads one."""
    levels: list[StoredLevel]
    finders: dict[Index, str]
    """The steps before which the player switched every ghost's finder."""
    looks: list[Look]
    stacks: list[Stack]


class Motion(Struct, array_like=True, frozen=True, gc=False, omit_defaults=True):
    """A figure, which goes on by `dx` and `dy` in each step until it is given another motion."""

    id: Index
    kind: Literal["player", "ghost", "other"]
    x: Place
    y: Place
    dx: Place
    dy: Place
    heading: Direction
    look: Index
    mode: Mode | None
    flags: Index
    """Bits, from the lowest: moving, edible, safe, caught."""
    seat: Index | None = None
    name: Text = ""
    lamp: Index = 0


class Details(Struct, array_like=True, frozen=True):
    """The rest of a picture's numbers, which format 1 does not have."""

    theme: str = ""
    rounds: Index = 0
    scores: Annotated[tuple[Number, ...], Meta(max_length=MAX_PLAYERS)] = ()
    flee_total: Number = 0
    chain: Index = 0
    streak: Index = 0
    origin: tuple[Number, Number] = (0, 0)
    endless: bool = False


class Change(Struct, omit_defaults=True):
    """How a step's picture differs from what the one before would lead you to expect."""

    step: Index
    status: Status | None = None
    board: tuple[Size, Size, bool] | None = None
    """Width, height and wrap. It empties the board."""
    terrain: dict[Index, str] | None = None
    items: dict[Index, str] | None = None
    figure_ids: Annotated[list[Index], Meta(max_length=MAX_FIGURES)] | None = field(default=None, name="cast")
    """In order."""
    motions: list[Motion] | None = None
    hud: Texts | None = None
    sounds: Texts = ()
    popups: Annotated[tuple[tuple[tuple[Place, Place], Text, str], ...], Meta(max_length=MAX_CUES)] = ()
    effects: Annotated[
        tuple[tuple[Text, tuple[Place, Place], Number, Number], ...], Meta(max_length=MAX_CUES)
    ] = ()
    details: Details | None = None
    gauges: Annotated[tuple[StoredGauge, ...], Meta(max_length=MAX_CUES)] | None = None
    banner: Annotated[tuple[StoredBanner, ...], Meta(max_length=1)] | None = None
    """Empty when the banner goes."""
    pressed: tuple[tuple[Index, str], ...] = ()
    """The buttons pressed in this step, each with its seat."""


class Chunk(Struct):
    """`CHUNK_STEPS` steps; the last may have fewer. Step 0, the opening picture, has no commands."""

    commands: list[str]
    """For each step, a letter for each player."""
    changes: list[Change]


class _Version(Struct):
    format: int


def pack(line: bytes) -> bytes:
    """A line as a gzip member. Members joined end to end are one gzip file, so saving packs nothing anew."""
    return gzip.compress(line.rstrip(b"\n") + b"\n", compresslevel=6, mtime=0)


def unpack_chunk(member: bytes) -> Chunk:
    return msgspec.json.decode(gzip.decompress(member), type=Chunk)


def read_header(line: bytes) -> Header:
    version = msgspec.json.decode(line, type=_Version).format
    if version > FORMAT:
        raise ReplayError(f"format {version} is from a newer Mazechase; this one reads up to format {FORMAT}")
    return msgspec.json.decode(line, type=Header)


def read_lines(data: bytes) -> Iterator[bytes]:
    """Measures the whole before it keeps any of it."""
    if len(data) > MAX_FILE_BYTES:
        raise ReplayError(f"the file is over the limit of {MAX_FILE_BYTES // 2**20} MB")
    if not data:
        raise ReplayError("the file is empty")
    try:
        with gzip.open(io.BytesIO(data)) as file:
            while file.read(2**20):
                if file.tell() > MAX_BYTES:
                    raise ReplayError(f"it unpacks to more than the limit of {MAX_BYTES // 2**20} MB")
            file.seek(0)
            while line := file.readline(MAX_LINE_BYTES + 1):
                if len(line) > MAX_LINE_BYTES:
                    raise ReplayError(f"a line in it is over the limit of {MAX_LINE_BYTES // 2**20} MB")
                yield line
    except (OSError, EOFError, zlib.error) as error:
        raise ReplayError(f"not a replay, or a damaged one: {error}") from error
