"""Asks what a new level starts from."""

from collections.abc import Callable
from functools import partial

from game.editor import Document, starts
from game.levels import Level
from game.simulation.seeds import new_seed
from game.ui.editor.dialogs import tiles
from game.ui.editor.form import NoteArea, selected
from game.ui.editor.preview import Preview
from game.ui.widgets import NOWHERE, Button, Canvas, Dialog, Hint, ListBox, ListRow, Menu, TextField
from game.ui.window import GameWindow

_GENERATED = 1
"""Its place in the list."""


class NewLevel(Dialog):
    hints = (Hint("↑ ↓", "Choose", "D-pad"), Hint("Enter", "Create", "A"), Hint("Esc", "Cancel", "B"))

    def __init__(self, window: GameWindow, then: Callable[[Document], object]) -> None:
        registry, self._then, self._seed = window.registry, then, new_seed()
        self._starts: list[tuple[ListRow, Callable[[], Level]]] = [
            (ListRow("Blank", "a wall and a player"), lambda: starts.blank(*self._size)),
            (
                ListRow("Generated maze", "yours to change"),
                lambda: starts.generated(*self._size, self._seed, registry),
            ),
            (ListRow("Random regions", "new in every round"), lambda: starts.random_each_round(*self._size)),
        ]
        self._sized = len(self._starts)
        for name in registry.levels:
            row = ListRow(name.replace("-", " ").capitalize(), "from a mod" if ":" in name else "built in")
            self._starts.append((row, partial(starts.copy_of, name, registry)))
        rows = [row for row, _ in self._starts]
        self._list = ListBox(
            NOWHERE, rows, lambda _: self._create(), lambda _: self._refresh(), row_height=36
        )
        self._sides = [
            selected(
                TextField(
                    NOWHERE,
                    label,
                    str(side),
                    lambda _: self._refresh(),
                    on_accept=self._create,
                    limit=3,
                    digits=True,
                )
            )
            for label, side in zip(("Width", "Height"), starts.USUAL_SIZE, strict=True)
        ]
        self._shuffle = Button(NOWHERE, "Another maze", self._reroll)
        self._preview, self._middle, self._under = Preview(window), NoteArea(336), NoteArea(40)
        super().__init__("New level", "", {}, widgets=[self._middle, self._under], width=920)
        self.buttons = [Button(NOWHERE, "Create", self._create, main=True), self.button("Cancel", None)]
        self.menu = Menu([self._list, self._preview, *self._sides, self._shuffle, *self.buttons])
        self._refresh()

    def arrange(self, canvas: Canvas) -> None:
        super().arrange(canvas)
        self._list.box, self._preview.box = self._middle.box.columns(2)
        left, self._shuffle.box = self._under.box.columns(2)
        self._sides[0].box, self._sides[1].box = left.columns(2, 8)

    @property
    def _size(self) -> tuple[int, int]:
        return tiles(self._sides[0].text), tiles(self._sides[1].text)

    def _refresh(self) -> None:
        chosen = self._list.selected
        self._preview.show(self._starts[chosen][1])
        self.buttons[0].enabled = self._preview.level is not None
        sides = self._sides if chosen < self._sized else []
        self.menu.widgets = [
            self._list,
            self._preview,
            *sides,
            *[self._shuffle] * (chosen == _GENERATED),
            *self.buttons,
        ]

    def _reroll(self) -> None:
        self._seed = new_seed()
        self._refresh()

    def _create(self) -> None:
        if level := self._preview.level:
            document = Document(level)
            if self._list.selected == _GENERATED:  # its seed is lost, so it counts as unsaved work
                document.saved = None
            self.close(partial(self._then, document))
