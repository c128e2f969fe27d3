"""A recorded game, as a sequence of pictures that can be read in any order."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, overload

import msgspec

from components import DIRECTIONS, Command
from game.errors import ReplayError
from game.files import write_atomically
from game.picture import Board, Figure, Item, Picture, Popup
from game.replay.format import (
    COMMAND_LETTERS,
    FIRST_STACK,
    MAX_FIGURE_REELS,
    MAX_FILE_BYTES,
    REEL_STEPS,
    Change,
    Header,
    Reel,
    pack,
    read_header,
    read_lines,
    unpack_reel,
)
from game.replay.scene import Scene


class PackedReel(NamedTuple):
    before: Scene
    """The scene as it begins, so that seeking never starts further back."""
    member: bytes


class Replay(Sequence[Picture]):
    """`replay[n]` is the picture after `n` steps."""

    def __init__(self, header: Header, reels: Sequence[PackedReel]) -> None:
        self.header, self._reels = header, reels
        self._stacks = [[(header.looks[look], tag) for look, tag in stack] for stack in header.stacks]
        self._row = lru_cache(maxsize=2048)(self._decode_row)  # so that a row that stays is the same object
        self._board: tuple[object, object, Board] | None = None
        self._loaded = -1
        self._changes: dict[int, Change] = {}
        self._scene, self._step = Scene(), -1

    @classmethod
    def load(cls, path: Path) -> "Replay":
        try:
            with path.open("rb") as file:
                return cls.from_bytes(file.read(MAX_FILE_BYTES + 1))
        except OSError as error:
            raise ReplayError(f"{path}: cannot be read: {error.strerror}") from error
        except ReplayError as error:
            raise ReplayError(f"{path}: {error}") from error

    @classmethod
    def from_bytes(cls, data: bytes) -> "Replay":
        """Checks all of it, so that nothing can go wrong while it is watched."""
        lines = read_lines(data)
        try:
            header = read_header(next(lines, b""))
            if not header.stacks or any(
                look >= len(header.looks) for each in header.stacks for look, _ in each
            ):
                raise ValueError("an unknown look")
            return cls(header, list(_checked_reels(header, lines)))
        except (msgspec.DecodeError, ValueError, RecursionError) as error:
            raise ReplayError(f"not a replay, or a damaged one: {error}") from error

    def to_bytes(self) -> bytes:
        return pack(msgspec.json.encode(self.header)) + b"".join(reel.member for reel in self._reels)

    def save(self, path: Path) -> None:
        try:
            write_atomically(path, self.to_bytes())
        except OSError as error:
            raise ReplayError(f"{path}: cannot be saved: {error.strerror}") from error

    @property
    def title(self) -> str:
        return self.header.title

    @property
    def seed(self) -> int:
        return self.header.seed

    def commands(self) -> Iterator[tuple[Command, ...]]:
        """Those of step 1, step 2 and so on."""
        steps = (letters for reel in self._reels for letters in unpack_reel(reel.member).commands)
        next(steps)
        yield from map(decode_commands, steps)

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
        scene, change = self._scene, self._changes.get(step) or Change(step)
        popups = tuple(Popup(*popup) for popup in change.popups)
        return Picture(
            self._board_now(), self._figures(step), step, *scene.status, scene.hud, change.sounds, popups
        )

    def _seek(self, step: int) -> None:
        number = step // REEL_STEPS
        if number != self._loaded or step < self._step:
            self._scene, self._step = self._reels[number].before.copy(), number * REEL_STEPS - 1
        if number != self._loaded:
            self._changes = {
                change.step: change for change in unpack_reel(self._reels[number].member).changes
            }
            self._loaded = number
        for passed in range(self._step + 1, step + 1):
            if passed in self._changes:
                self._scene.apply(self._changes[passed])
        self._step = step

    def _board_now(self) -> Board:
        scene = self._scene
        if self._board is None or self._board[:2] != (scene.terrain, scene.items):
            board = Board(scene.terrain, tuple(map(self._row, scene.items)), scene.board[2])
            self._board = scene.terrain, scene.items, board
        return self._board[2]

    def _decode_row(self, row: str) -> tuple[Item, ...]:
        stacks = self._stacks
        return tuple(
            [Item(x, *item) for x, code in enumerate(row) for item in stacks[ord(code) - FIRST_STACK]]
        )

    def _figures(self, step: int) -> tuple[Figure, ...]:
        figures = []
        for each in self._scene.cast:
            since, motion = self._scene.motions[each]
            age, flags = step - since, motion.flags
            figures.append(
                Figure(
                    each, motion.kind, motion.x + motion.dx * age, motion.y + motion.dy * age,
                    motion.heading, self.header.looks[motion.look],
                    bool(flags & 1), motion.mode, bool(flags & 2), bool(flags & 4), bool(flags & 8),
                )
            )  # fmt: skip
        return tuple(figures)


def decode_commands(letters: str) -> tuple[Command, ...]:
    return tuple([DIRECTIONS[COMMAND_LETTERS.index(each)] if each != "." else None for each in letters])


def _checked_reels(header: Header, lines: Iterator[bytes]) -> Iterator[PackedReel]:
    scene, first, figures = Scene(), 0, 0
    for line in lines:
        figures += len(scene.motions)
        if figures > MAX_FIGURE_REELS:
            raise ReplayError(f"its figures times its reels are over the limit of {MAX_FIGURE_REELS:,}")
        reel = msgspec.json.decode(line, type=Reel)
        if not 0 < len(reel.commands) == min(REEL_STEPS, header.steps + 1 - first):
            raise ValueError("it has more or fewer steps than it says")
        if "".join(reel.commands).strip(COMMAND_LETTERS + "."):
            raise ValueError("an unknown command")
        yield PackedReel(scene.copy(), pack(line))
        step, first = first - 1, first + len(reel.commands)
        for change in reel.changes:
            if not step < change.step < first or (not scene.terrain and change.step):
                raise ValueError("its steps are out of order")
            scene.check(change, len(header.looks), len(header.stacks))
            scene.apply(change)
            step = change.step
        if not scene.terrain:
            raise ValueError("it has no board")
    if first != header.steps + 1:
        raise ValueError("it is cut short")
