"""A recorded game, as a sequence of pictures that can be read in any order."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Final, NamedTuple, overload

import msgspec

from components import DIRECTIONS, Command
from game.errors import ReplayError
from game.files import write_output
from game.levels import Level, parse_toml
from game.picture import Board, Effect, Figure, Item, Picture, Popup
from game.replay.format import (
    CHUNK_STEPS,
    COMMAND_LETTERS,
    FIRST_STACK,
    MAX_FIGURE_CHUNKS,
    MAX_FILE_BYTES,
    Change,
    Chunk,
    Header,
    pack,
    read_header,
    read_lines,
    unpack_chunk,
)
from game.replay.playback import Playback

Inputs = tuple[tuple[Command, ...], tuple[tuple[int, str], ...]]
_MOST_ROWS: Final = 2048


class PackedChunk(NamedTuple):
    before: Playback
    """The playback as it begins, so that seeking never starts further back."""
    member: bytes


class Replay(Sequence[Picture]):
    """`replay[n]` is the picture after `n` steps."""

    def __init__(self, header: Header, chunks: Sequence[PackedChunk], folder: Path | None = None) -> None:
        self.header, self.chunks = header, chunks
        self.folder = folder
        """Where to look first for its levels' images and sounds. It is not stored."""
        self._stacks = [[(header.looks[look], tag) for look, tag in stack] for stack in header.stacks]
        self.known_rows: dict[str, tuple[Item, ...]] = {}
        """Rows of items by their codes, so that a row that stays is the same object."""
        self._board: tuple[object, Board] | None = None
        self._loaded = -1
        self._changes: dict[int, Change] = {}
        self._playback, self._step = Playback(), -1

    @classmethod
    def load(cls, path: Path) -> "Replay":
        try:
            with path.open("rb") as file:
                return cls.from_bytes(file.read(MAX_FILE_BYTES + 1), path.absolute().parent)
        except OSError as error:
            raise ReplayError(f"{path}: cannot be read: {error.strerror}") from error
        except ReplayError as error:
            raise ReplayError(f"{path}: {error}") from error

    @classmethod
    def from_bytes(cls, data: bytes, folder: Path | None = None) -> "Replay":
        """Checks all of it, so that nothing can go wrong while it is watched."""
        lines = read_lines(data)
        try:
            header = read_header(next(lines, b""))
            if not header.stacks or any(
                look >= len(header.looks) for each in header.stacks for look, _ in each
            ):
                raise ValueError("an unknown look")
            return cls(header, list(_checked_chunks(header, lines)), folder)
        except (msgspec.DecodeError, ValueError, RecursionError) as error:
            raise ReplayError(f"not a replay, or a damaged one: {error}") from error

    def to_bytes(self) -> bytes:
        return pack(msgspec.json.encode(self.header)) + b"".join(chunk.member for chunk in self.chunks)

    def save(self, path: Path) -> None:
        write_output(path, self.to_bytes(), "replay")

    @property
    def title(self) -> str:
        return self.header.title

    @property
    def seed(self) -> int:
        return self.header.seed

    def levels(self) -> list[Level]:
        """Raises `GameError` if they cannot be read."""
        if not self.header.levels:
            raise ReplayError("it holds no level")
        stored = self.header.levels
        return [replace(parse_toml(each.toml, "its level"), builtin=each.builtin) for each in stored]

    def inputs(self, after: int = 0) -> Iterator[Inputs]:
        """Those of each step after that one."""
        first, skipped = divmod(after + 1, CHUNK_STEPS)
        chunks = (unpack_chunk(chunk.member) for chunk in self.chunks[first:])
        return islice(decode_inputs(chunks, first), skipped, None)

    def __len__(self) -> int:
        return self.header.steps + 1

    @overload
    def __getitem__(self, index: int) -> Picture: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Picture]: ...
    def __getitem__(self, index: int | slice) -> Picture | Sequence[Picture]:
        if isinstance(index, slice):
            return [self[step] for step in range(len(self))[index]]
        step = range(len(self))[index]
        self._seek(step)
        playback, change = self._playback, self._changes.get(step) or Change(step)
        details = playback.details
        return Picture(
            self._board_now(),
            self._figures(step),
            step,
            *playback.status,
            hud=playback.hud,
            sounds=change.sounds,
            popups=tuple(Popup(*popup) for popup in change.popups),
            effects=tuple(Effect(*effect) for effect in change.effects),
            theme=details.theme,
            rounds=details.rounds,
            scores=details.scores,
            flee_total=details.flee_total,
            chain=details.chain,
            streak=details.streak,
            gauges=playback.gauges,
            banner=playback.banner,
        )

    def _seek(self, step: int) -> None:
        number = step // CHUNK_STEPS
        if number != self._loaded or step < self._step:
            self._playback, self._step = self.chunks[number].before.copy(), number * CHUNK_STEPS - 1
        if number != self._loaded:
            self._changes = {
                change.step: change for change in unpack_chunk(self.chunks[number].member).changes
            }
            self._loaded = number
        for passed in range(self._step + 1, step + 1):
            if passed in self._changes:
                self._playback.apply(self._changes[passed])
        self._step = step

    def _board_now(self) -> Board:
        playback = self._playback
        key = playback.terrain, playback.items, playback.details.origin, playback.details.endless
        if self._board is None or self._board[0] != key:
            known = self.known_rows
            items = tuple([known[row] if row in known else self._decode_row(row) for row in playback.items])
            if len(known) > _MOST_ROWS:
                known.clear()
            known.update(zip(playback.items, items, strict=True))
            self._board = key, Board(playback.terrain, items, playback.board[2], *key[2:])
        return self._board[1]

    def _decode_row(self, row: str) -> tuple[Item, ...]:
        stacks = self._stacks
        return tuple(
            [Item(x, *item) for x, code in enumerate(row) for item in stacks[ord(code) - FIRST_STACK]]
        )

    def _figures(self, step: int) -> tuple[Figure, ...]:
        figures: list[Figure] = []
        for each in self._playback.figure_ids:
            since, motion = self._playback.motions[each]
            age, flags = step - since, motion.flags
            # In format 1 the players come first, one for each seat.
            seat = len(figures) if self.header.format == 1 and motion.kind == "player" else motion.seat
            figures.append(
                Figure(
                    each, motion.kind, motion.x + motion.dx * age, motion.y + motion.dy * age,
                    motion.heading, self.header.looks[motion.look],
                    bool(flags & 1), motion.mode, bool(flags & 2), bool(flags & 4), bool(flags & 8),
                    seat, motion.name, motion.lamp,
                )
            )  # fmt: skip
        return tuple(figures)


def decode_inputs(chunks: Iterable[Chunk], first: int) -> Iterator[Inputs]:
    """The commands and presses of each step, in chunks numbered from `first`."""
    for number, chunk in enumerate(chunks, first):
        presses = {change.step: change.pressed for change in chunk.changes}
        for step, letters in enumerate(chunk.commands, number * CHUNK_STEPS):
            commands = [DIRECTIONS[COMMAND_LETTERS.index(each)] if each != "." else None for each in letters]
            yield tuple(commands), presses.get(step, ())


def _checked_chunks(header: Header, lines: Iterator[bytes]) -> Iterator[PackedChunk]:
    playback, first, figures = Playback(), 0, 0
    for line in lines:
        figures += len(playback.motions)
        if figures > MAX_FIGURE_CHUNKS:
            raise ReplayError(f"its figures times its chunks are over the limit of {MAX_FIGURE_CHUNKS:,}")
        chunk = msgspec.json.decode(line, type=Chunk)
        if not 0 < len(chunk.commands) == min(CHUNK_STEPS, header.steps + 1 - first):
            raise ValueError("it has more or fewer steps than it says")
        if "".join(chunk.commands).strip(COMMAND_LETTERS + "."):
            raise ValueError("an unknown command")
        yield PackedChunk(playback.copy(), pack(line))
        step, first = first - 1, first + len(chunk.commands)
        for change in chunk.changes:
            if not step < change.step < first or (not playback.terrain and change.step):
                raise ValueError("its steps are out of order")
            playback.check(change, len(header.looks), len(header.stacks))
            playback.apply(change)
            step = change.step
        if not playback.terrain:
            raise ValueError("it has no board")
    if first != header.steps + 1:
        raise ValueError("it is cut short")
