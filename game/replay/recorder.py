"""Turns a game's pictures and commands into a replay as it is played."""

from collections.abc import Sequence
from functools import cached_property
from itertools import groupby

import msgspec

from components import TICKS_PER_SECOND, TILE, Command, Look
from game.levels.write import to_toml
from game.picture import Board, Figure, Item, Picture
from game.replay.format import (
    CHUNK_STEPS,
    COMMAND_LETTERS,
    FIRST_STACK,
    MAX_BYTES,
    MAX_FIGURE_CHUNKS,
    MAX_FILE_BYTES,
    MAX_LINE_BYTES,
    Change,
    Chunk,
    Details,
    Header,
    Motion,
    Stack,
    StoredLevel,
    pack,
    unpack_chunk,
)
from game.replay.playback import Playback
from game.replay.replay import Inputs, PackedChunk, Replay, decode_inputs
from game.simulation import Presses, Simulation

_NO_BOARD = Board(("",), ((),), False)
_encode = msgspec.json.Encoder().encode


class _OpenChunk(msgspec.Struct):
    """A `Chunk` with each change encoded as it comes, so that closing it takes little of a frame."""

    commands: list[str]
    changes: list[msgspec.Raw]

    def decoded(self) -> Chunk:
        return msgspec.json.decode(_encode(self), type=Chunk)


class Recorder:
    def __init__(self, simulation: Simulation) -> None:
        """Starts with the picture of a game that has not yet taken a step."""
        self._simulation = simulation
        self.steps = -1
        self.finders: dict[int, str] = {}
        self.is_full = False
        """It has stopped, with the start of the game, because any more could not be loaded."""
        self._chunks: list[PackedChunk] = []
        self._chunk, self._playback, self._before = _OpenChunk([], []), Playback(), Playback()
        self._totals = [(0, 0, 0)]
        """Bytes, packed bytes and figures so far: before any chunk, and then after each."""
        self._looks: dict[Look, int] = {}
        self._stacks: dict[Stack, int] = {(): 0}
        self._board = _NO_BOARD
        self._shown: dict[int, Figure] = {}
        self.add((), simulation.observe())

    def add(self, commands: Sequence[Command], picture: Picture, pressed: Presses = ()) -> None:
        """The inputs of the step just taken, and the picture after it."""
        if len(self._chunk.commands) == CHUNK_STEPS and not self.is_full:
            self._next_chunk()
        if self.is_full:
            return
        self.steps += 1
        self._chunk.commands.append("".join([COMMAND_LETTERS[each] if each else "." for each in commands]))
        change = self._change_to(picture)
        change.pressed = tuple(pressed)
        if change != Change(self.steps):
            self._append(change)

    def cut(self, last: Picture) -> None:
        """Forget all after this one of its `pictures`."""
        step, number = last.step, last.step // CHUNK_STEPS
        if number < len(self._chunks):
            self._before, chunk = self._chunks[number].before, unpack_chunk(self._chunks[number].member)
            del self._chunks[number:], self._totals[number + 1 :]
        else:
            chunk = self._chunk.decoded()
        self._chunk, self._playback = (
            _OpenChunk(chunk.commands[: step % CHUNK_STEPS + 1], []),
            self._before.copy(),
        )
        for change in chunk.changes:
            if change.step <= step:
                self._append(change)
        self.finders = {at: name for at, name in self.finders.items() if at <= step}
        self.steps, self.is_full, self._board, self._shown = step, False, last.board, {}

    def inputs_after(self, step: int) -> list[Inputs]:
        first = (step + 1) // CHUNK_STEPS
        chunks = [*(unpack_chunk(chunk.member) for chunk in self._chunks[first:]), self._chunk.decoded()]
        return list(decode_inputs(chunks, first))[(step + 1) % CHUNK_STEPS :] if step < self.steps else []

    @property
    def stopped(self) -> str:
        """Once it is full, a sentence that says so."""
        if not self.is_full:
            return ""
        minutes, seconds = divmod(self.steps // TICKS_PER_SECOND, 60)
        return f"The replay is full, and holds only the first {minutes}:{seconds:02} of the game."

    def replay(self) -> Replay:
        return self._replay(self._levels)

    def pictures(self) -> Replay:
        """For rewinding: quick to make, as it holds no level and shares the rows of the latest picture."""
        replay = self._replay([])
        replay.known_rows.update(zip(self._playback.items, self._board.items, strict=True))
        return replay

    def _replay(self, levels: list[StoredLevel]) -> Replay:
        simulation = self._simulation
        header = Header(
            title=simulation.levels[0].name,
            seed=simulation.seed,
            steps=self.steps,
            options=simulation.options,
            mods=list(simulation.registry.mods),
            levels=levels,
            finders=dict(self.finders),
            looks=list(self._looks),
            stacks=list(self._stacks),
        )
        last = PackedChunk(self._before, pack(_encode(self._chunk)))
        return Replay(header, [*self._chunks, last], simulation.levels[0].folder)

    @cached_property
    def _levels(self) -> list[StoredLevel]:
        return [StoredLevel(level.text or to_toml(level), level.builtin) for level in self._simulation.levels]

    def _append(self, change: Change) -> None:
        self._chunk.changes.append(msgspec.Raw(_encode(change)))
        self._playback.apply(change)

    def _next_chunk(self) -> None:
        line = _encode(self._chunk)
        member = pack(line)
        size, packed, figures = self._totals[-1]
        size, packed, figures = size + len(line), packed + len(member), figures + len(self._playback.motions)
        spare = MAX_LINE_BYTES  # for the header and the last chunk
        self.is_full = (
            size > MAX_BYTES - spare or packed > MAX_FILE_BYTES - spare or figures > MAX_FIGURE_CHUNKS
        )
        if not self.is_full:
            self._totals.append((size, packed, figures))
            self._chunks.append(PackedChunk(self._before, member))
            self._chunk, self._before = _OpenChunk([], []), self._playback.copy()

    def _change_to(self, picture: Picture) -> Change:
        playback = self._playback
        change = Change(self.steps, sounds=picture.sounds, popups=picture.popups, effects=picture.effects)
        status = (
            picture.stage, picture.stage_left, picture.won, picture.round, picture.score, picture.lives,
            picture.dots_left, picture.dots_total, picture.flee_left,
        )  # fmt: skip
        if status != playback.status:
            change.status = status
        if picture.hud != playback.hud:
            change.hud = picture.hud
        details = Details(
            picture.theme, picture.rounds, picture.scores, picture.flee_total, picture.chain, picture.streak,
            picture.board.origin, picture.board.endless,
        )  # fmt: skip
        if details != playback.details:
            change.details = details
        if picture.gauges != playback.gauges:
            change.gauges = picture.gauges
        if picture.banner != playback.banner:
            change.banner = (picture.banner,) if picture.banner else ()
        if picture.board is not self._board:
            self._note_board(change, picture.board)
        figure_ids = [figure.id for figure in picture.figures]
        if figure_ids != playback.figure_ids:
            change.figure_ids = figure_ids
        change.motions = self._motion_deltas(picture.figures) or None
        return change

    def _note_board(self, change: Change, board: Board) -> None:
        playback, last = self._playback, self._board
        if (*board.size, board.wrap) != playback.board:
            change.board = (*board.size, board.wrap)
        anew = change.board is not None
        change.terrain = {
            y: row for y, row in enumerate(board.terrain) if anew or row != playback.terrain[y]
        } or None
        change.items = {
            y: self._encode_row(row, board.size[0])
            for y, row in enumerate(board.items)
            if anew or (row is not last.items[y] and row != last.items[y])
        } or None
        self._board = board

    def _encode_row(self, row: tuple[Item, ...], width: int) -> str:
        codes = [FIRST_STACK] * width
        for x, items in groupby(row, key=lambda item: item.x):
            stack = tuple([(self._look(item.look), item.tag) for item in items])
            codes[x] += self._stacks.setdefault(stack, len(self._stacks))
        return "".join(map(chr, codes))

    def _motion_deltas(self, figures: tuple[Figure, ...]) -> list[Motion]:
        """New motions for the figures whose place or state differs from what their last motion predicts."""
        motions = []
        known, shown, step = self._playback.motions, self._shown, self.steps
        for figure in figures:
            each, kind, x, y, heading, look, moving, mode, edible, safe, caught, seat, name, lamp = figure
            dx = dy = 0
            if each in shown and each in known:
                since, old = known[each]
                dx, dy = x - old.x - old.dx * (step - 1 - since), y - old.y - old.dy * (step - 1 - since)
                if dx == old.dx and dy == old.dy and figure[4:] == shown[each][4:] and kind == old.kind:
                    continue
                if abs(dx) + abs(dy) > TILE:  # a jump, not a speed
                    dx = dy = 0
            shown[each] = figure
            flags = moving | edible << 1 | safe << 2 | caught << 3
            motions.append(
                Motion(each, kind, x, y, dx, dy, heading, self._look(look), mode, flags, seat, name, lamp)
            )
        if len(shown) > len(figures):
            self._shown = {figure.id: shown[figure.id] for figure in figures}
        return motions

    def _look(self, look: Look) -> int:
        return self._looks.setdefault(look, len(self._looks))
