"""Turns a game's pictures and commands into a replay as it is played."""

from collections.abc import Sequence
from functools import cached_property
from itertools import groupby

import msgspec

from components import TILE, Command, Look
from game.levels.write import to_toml
from game.picture import Board, Figure, Item, Picture
from game.replay.format import (
    COMMAND_LETTERS,
    FIRST_STACK,
    MAX_BYTES,
    MAX_FIGURE_REELS,
    MAX_FILE_BYTES,
    MAX_LINE_BYTES,
    REEL_STEPS,
    Change,
    Header,
    Motion,
    Reel,
    Stack,
    StoredLevel,
    pack,
    unpack_reel,
)
from game.replay.replay import PackedReel, Replay, decode_commands
from game.replay.scene import Scene
from game.simulation import Simulation

_NO_BOARD = Board(("",), ((),), False)


class Recorder:
    def __init__(self, simulation: Simulation) -> None:
        """Starts with the picture of a game that has not yet taken a step."""
        self._simulation, self._options = simulation, simulation.res.options
        self.steps = -1
        self.finders: dict[int, str] = {}
        self.is_full = False
        """It has stopped, with the start of the game, because any more could not be loaded."""
        self._reels: list[PackedReel] = []
        self._reel, self._scene, self._before = Reel([], []), Scene(), Scene()
        self._totals = [(0, 0, 0)]
        """Bytes, packed bytes and figures so far: before any reel, and then after each."""
        self._looks: dict[Look, int] = {}
        self._stacks: dict[Stack, int] = {(): 0}
        self._board = _NO_BOARD
        self._shown: dict[int, Figure] = {}
        self.add((), simulation.observe())

    def add(self, commands: Sequence[Command], picture: Picture) -> None:
        """The commands of the step just taken, and the picture after it."""
        if len(self._reel.commands) == REEL_STEPS and not self.is_full:
            self._next_reel()
        if self.is_full:
            return
        self.steps += 1
        self._reel.commands.append("".join([COMMAND_LETTERS[each] if each else "." for each in commands]))
        change = self._change_to(picture)
        if change != Change(self.steps):
            self._reel.changes.append(change)
            self._scene.apply(change)

    def cut(self, step: int) -> None:
        """Forget all after this step."""
        number = step // REEL_STEPS
        if number < len(self._reels):
            self._before, self._reel = self._reels[number].before, unpack_reel(self._reels[number].member)
            del self._reels[number:], self._totals[number + 1 :]
        del self._reel.commands[step % REEL_STEPS + 1 :]
        self._reel.changes = [change for change in self._reel.changes if change.step <= step]
        self._scene = self._before.copy()
        for change in self._reel.changes:
            self._scene.apply(change)
        self.finders = {at: name for at, name in self.finders.items() if at <= step}
        self.steps, self.is_full, self._board, self._shown = step, False, _NO_BOARD, {}

    def commands_after(self, step: int) -> list[tuple[Command, ...]]:
        first = (step + 1) // REEL_STEPS
        reels = [*(unpack_reel(reel.member) for reel in self._reels[first:]), self._reel]
        letters = [each for reel in reels for each in reel.commands] if step < self.steps else []
        return [decode_commands(each) for each in letters[(step + 1) % REEL_STEPS :]]

    def replay(self) -> Replay:
        simulation = self._simulation
        header = Header(
            title=simulation.levels[0].name,
            seed=simulation.seed,
            steps=self.steps,
            options=self._options,
            mods=list(simulation.registry.mods),
            levels=self._levels,
            finders=dict(self.finders),
            looks=list(self._looks),
            stacks=list(self._stacks),
        )
        return Replay(header, [*self._reels, PackedReel(self._before, pack(msgspec.json.encode(self._reel)))])

    @cached_property
    def _levels(self) -> list[StoredLevel]:
        return [StoredLevel(level.text or to_toml(level), level.builtin) for level in self._simulation.levels]

    def _next_reel(self) -> None:
        line = msgspec.json.encode(self._reel)
        member = pack(line)
        size, packed, figures = self._totals[-1]
        size, packed, figures = size + len(line), packed + len(member), figures + len(self._scene.motions)
        spare = MAX_LINE_BYTES  # for the header and the last reel
        self.is_full = (
            size > MAX_BYTES - spare or packed > MAX_FILE_BYTES - spare or figures > MAX_FIGURE_REELS
        )
        if not self.is_full:
            self._totals.append((size, packed, figures))
            self._reels.append(PackedReel(self._before, member))
            self._reel, self._before = Reel([], []), self._scene.copy()

    def _change_to(self, picture: Picture) -> Change:
        scene = self._scene
        change = Change(self.steps, sounds=picture.sounds, popups=picture.popups)
        status = (
            picture.stage, picture.stage_left, picture.won, picture.round, picture.score, picture.lives,
            picture.dots_left, picture.dots_total, picture.flee_left,
        )  # fmt: skip
        if status != scene.status:
            change.status = status
        if picture.hud != scene.hud:
            change.hud = picture.hud
        if picture.board is not self._board:
            self._note_board(change, picture.board)
        cast = [figure.id for figure in picture.figures]
        if cast != scene.cast:
            change.cast = cast
        change.motions = self._surprises(picture.figures) or None
        return change

    def _note_board(self, change: Change, board: Board) -> None:
        scene, last = self._scene, self._board
        if (*board.size, board.wrap) != scene.board:
            change.board = (*board.size, board.wrap)
        anew = change.board or last is _NO_BOARD
        change.terrain = {
            y: row for y, row in enumerate(board.terrain) if anew or row != scene.terrain[y]
        } or None
        change.items = {
            y: self._encode_row(row, board.size[0])
            for y, row in enumerate(board.items)
            if anew or row is not last.items[y]
        } or None
        self._board = board

    def _encode_row(self, row: tuple[Item, ...], width: int) -> str:
        codes = [FIRST_STACK] * width
        for x, items in groupby(row, key=lambda item: item.x):
            stack = tuple([(self._look(item.look), item.tag) for item in items])
            codes[x] += self._stacks.setdefault(stack, len(self._stacks))
        return "".join(map(chr, codes))

    def _surprises(self, figures: tuple[Figure, ...]) -> list[Motion]:
        """New motions for the figures that are not where, or how, their last ones would have them."""
        motions = []
        known, shown, step = self._scene.motions, self._shown, self.steps
        for figure in figures:
            each, kind, x, y, heading, look, moving, mode, edible, safe, caught = figure[:11]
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
            motions.append(Motion(each, kind, x, y, dx, dy, heading, self._look(look), mode, flags))
        if len(shown) > len(figures):
            self._shown = {figure.id: shown[figure.id] for figure in figures}
        return motions

    def _look(self, look: Look) -> int:
        return self._looks.setdefault(look, len(self._looks))
