"""The panels round the viewport: the top bar, the tools, the palette, the brush's card and the check."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import chain
from typing import Final

from game.editor import brushes, forms
from game.errors import GameError
from game.levels import Entry
from game.levels.fields import FieldError
from game.ui.draw import palette
from game.ui.editor.buttons import CommandButton, Shape
from game.ui.editor.command import EditorCommand
from game.ui.editor.workspace import Workspace
from game.ui.widgets import NOWHERE, Box, Canvas, Picker, Widget

_GAP: Final = 10
_BAR, _FOOT, _LEFT, _RIGHT = 44, 46, 172, 276
_ROW, _CAPTION, _CARD, _LEAST_CHECK_PANEL = 30, 25, 116, 126
_TOOL_ROW, _TOOL_GAP = 29, 3
_SHAPES: Final[dict[str, Shape]] = {
    "File": "bar", "Trial": "bar", "Tools": "row", "Level": "row", "Random regions": "row", "View": "small",
    "Selection": "row", "Brush": "row", "Check": "row",
}  # fmt: skip
_ON_THE_CARD: Final = ("Ghost.personality", "Ghost.finder")


class EditorPanels:
    def __init__(
        self,
        screen: Workspace,
        commands: Mapping[str, Sequence[EditorCommand]],
        run: Callable[[EditorCommand], object],
    ) -> None:
        self._screen, self._tools = screen, commands["Tools"]
        self._buttons = {
            group: [
                CommandButton(each, "main" if each.label == "Play" else shape, run)
                for each in commands[group]
            ]
            for group, shape in _SHAPES.items()
        }
        self._palette, self._check = screen.brush_palette, screen.check_panel
        self._pickers: list[Picker[str]] = []
        self._captions: list[tuple[str, float, float]] = []
        self._title = self._card = self._frame = NOWHERE
        self._made_for: object = None
        self._has_stranded_dots = False

    def follow(self) -> None:
        """Keep up with the brush, the legend, the mods and the check."""
        screen, toolbox = self._screen, self._screen.toolbox
        self._check.review = screen.review
        state = (
            toolbox.brush,
            screen.document.committed.legend,
            screen.document.level.folder,
            id(toolbox.registry),
        )
        if state != self._made_for:
            self._made_for = state
            self._follow_brush()
            self._fill_menu()
            self._palette.reveal()
        if self._has_stranded_dots != bool(screen.review and screen.review.stranded):
            self._has_stranded_dots = not self._has_stranded_dots
            self._fill_menu()

    def _follow_brush(self) -> None:
        screen, toolbox = self._screen, self._screen.toolbox
        self._palette.offer(screen.document.committed)
        try:
            questions = forms.brush_questions(toolbox.brush, toolbox.registry)
        except FieldError:  # the Fields button will say why
            questions = []
        was, menu = self._pickers, screen.menu
        self._pickers = [
            Picker(
                NOWHERE,
                each.label,
                each.options,
                each.answer,
                partial(self._answer, toolbox.brush, each.key),
                about=each.about,
            )
            for each in questions
            if each.key in _ON_THE_CARD
        ]
        menu.focus = dict[Widget | None, Widget | None](zip(was, self._pickers, strict=False)).get(
            menu.focus, menu.focus
        )

    def _fill_menu(self) -> None:
        toolbox, menu, groups = self._screen.toolbox, self._screen.menu, dict(self._buttons)
        fields = groups.pop("Brush") * bool(brushes.look_of(toolbox.brush, toolbox.registry))
        remove_dots = groups.pop("Check") * self._has_stranded_dots
        menu.widgets = [
            *chain(*groups.values()),
            self._palette,
            *fields,
            *self._pickers,
            self._check,
            *remove_dots,
        ]
        if menu.focus not in menu.widgets:
            menu.focus = None
        self.arrange()

    def arrange(self) -> None:
        canvas, viewport = self._screen.window.page_canvas, self._screen.viewport
        area = canvas.area.inset(_GAP)
        top, bottom = area.y + _BAR, canvas.area.bottom - _FOOT
        self._captions = []
        self._arrange_bar(canvas, area._replace(height=_BAR))
        self._arrange_left(Box(area.x, top, _LEFT, bottom - top))
        self._arrange_right(Box(area.right - _RIGHT, top, _RIGHT, bottom - top))
        strip = Box(area.x + _LEFT + _GAP, top + _GAP, area.width - _LEFT - _RIGHT - 2 * _GAP, _TOOL_ROW)
        buttons = self._buttons["Selection"]
        row = strip.centred(min(strip.width, 800), strip.height)
        texts = [canvas.width_of(each.label + each.command.keys.split()[0], 14, "bold") for each in buttons]
        x, padding = row.x, (row.width + 4 - sum(texts)) / len(buttons)
        for button, text in zip(buttons, texts, strict=True):
            button.box = Box(x, row.y, text + padding - 4, row.height)
            x += text + padding
        self._frame = strip._replace(y=strip.bottom + 5, height=bottom - strip.bottom - 5)
        viewport.box = self._frame._replace(height=self._frame.height - 24).inset(3)
        viewport.aim()

    def paint(self, canvas: Canvas) -> None:
        for text, x, y in self._captions:
            canvas.text(text.upper(), x + 4, y + 16, 12, palette.HIGHLIGHT, face="bold")
        self._paint_title(canvas)
        self._paint_status(canvas)
        brush, card = self._screen.toolbox.brush, self._card
        canvas.panel(card, palette.PANEL, palette.BORDER, line=1)
        canvas.text(
            brushes.name_of(brush), card.x + 12, card.y + 22, 17, palette.ACCENT, face="bold", width=140
        )
        if not self._pickers:
            about = brushes.about(brush, self._screen.toolbox.registry)
            canvas.paragraph(about, Box(card.x + 12, card.y + 44, card.width - 24, card.height - 50), 14)

    def _answer(self, brush: Entry, key: str, answer: str) -> None:
        """`brush` is the one that the card shows, which may be a frame behind."""
        toolbox = self._screen.toolbox
        try:
            toolbox.choose(forms.brush_with(brush, {key: answer}, toolbox.registry))
        except FieldError as error:
            raise GameError(str(error)) from error

    def _arrange_bar(self, canvas: Canvas, bar: Box) -> None:
        x = bar.x
        for button in self._buttons["File"]:
            shortcut = button.command.keys.split()[0]
            width = 48 + max(canvas.width_of(button.label, 15, "bold"), canvas.width_of(shortcut, 11))
            x += 10 * (button.label in ("New", "Undo"))
            button.box = Box(x, bar.y, width, bar.height)
            x += width + 5
        help_, play = self._buttons["Trial"]
        help_.box = Box(bar.right - _RIGHT, bar.y, 90, bar.height)
        play.box = Box(help_.box.right + 6, bar.y, _RIGHT - 96, bar.height)
        self._title = Box(x + _GAP, bar.y, help_.box.x - x - 2 * _GAP, bar.height)

    def _arrange_left(self, column: Box) -> None:
        y = column.y
        for group in "Tools", "Level", "Random regions", "View":
            self._captions.append((group, column.x, y))
            buttons, row = self._buttons[group], Box(column.x, y + _CAPTION + 1, column.width, _TOOL_ROW)
            boxes = row.columns(len(buttons), 4) if group == "View" else row.stack(len(buttons), _TOOL_GAP)
            for button, box in zip(buttons, boxes, strict=True):
                button.box, y = box, box.bottom

    def _arrange_right(self, column: Box) -> None:
        self._captions.append(("Palette", column.x, column.y))
        top = column.y + _CAPTION + 2
        height = self._palette.height_for(column.bottom - top - _CARD - _LEAST_CHECK_PANEL - 2 * _GAP)
        self._palette.box = column._replace(y=top, height=height)
        card = self._card = column._replace(y=self._palette.box.bottom + _GAP, height=_CARD)
        self._buttons["Brush"][0].box = Box(card.right - 120, card.y + 7, 113, _ROW)
        rows = Box(card.x + 7, card.y + 42, card.width - 14, 32).stack(len(self._pickers), 3)
        for picker, box in zip(self._pickers, rows, strict=True):
            picker.box = box
        remove_dots = self._buttons["Check"][0].box = column._replace(y=column.bottom - _ROW, height=_ROW)
        top, bottom = card.bottom + _GAP, remove_dots.y - 5 if self._has_stranded_dots else column.bottom
        self._check.box = column._replace(y=top, height=bottom - top)

    def _paint_title(self, canvas: Canvas) -> None:
        document, box = self._screen.document, self._title
        file = document.path.name if document.path else "not saved yet"
        if document.path and document.path.parent.suffix.lower() == ".zip":
            file = f"in {document.path.parent.name}"
        if document.origin and not document.path:
            file = f"imported from {document.origin.name}"
        if document.unsaved:
            file = f"{file}, with unsaved changes" if document.path else file
        elif document.path:
            file = f"{file}, {'saved' if document.stamp else 'not saved yet'}"
        colour = palette.ACCENT if document.unsaved else palette.DIM
        canvas.text(
            document.title, box.centre_x, box.y + 13, 18, face="bold", align="center", width=box.width
        )
        canvas.text(file, box.centre_x, box.y + 34, 12, colour, align="center", width=box.width)

    def _paint_status(self, canvas: Canvas) -> None:
        screen, frame = self._screen, self._frame
        canvas.panel(frame, None, palette.mix(palette.PANEL, palette.BORDER, 0.6), line=1)
        width, height = screen.document.level.size
        facts = [f"seed {screen.seed}"] * screen.is_random() + [f"{width} x {height}"]
        if screen.viewport.zoom > 1:
            facts.append(f"{screen.viewport.zoom:.0%}")
        right, y = "  ·  ".join(facts), frame.bottom - 14
        canvas.text(right, frame.right - 12, y, 13, palette.DIM, align="right")
        room = frame.width - 40 - canvas.width_of(right, 13)
        canvas.text(self._status(), frame.x + 12, y, 13, palette.TEXT, width=room)

    def _status(self) -> str:
        """What is under the pointer, or else what the tool does."""
        screen, toolbox = self._screen, self._screen.toolbox
        if screen.menu.focus:
            return screen.menu.focus.about
        if selection := toolbox.selection:
            return "{2} x {3} selected, at {0}, {1}".format(*selection.area)
        if not (tile := screen.draw_input.cursor):
            return next(each.about for each in self._tools if each.is_on())
        place = f"{tile[0]}, {tile[1]}"
        if stroke := toolbox.stroke:
            wide, high = (
                abs(a - b) + 1 for a, b in zip(stroke.start, toolbox.clamped(stroke.end), strict=True)
            )
            return place if stroke.tool == "pen" else f"{place}  ·  {wide} x {high}"
        if not (brush := toolbox.brush_at(tile)):
            return f"{place}  ·  Nothing defines this glyph. It is kept as it is."
        about = f"  ·  {brushes.about(brush, toolbox.registry)}" if brushes.is_variant(brush) else ""
        return f"{place}  ·  {brushes.name_of(brush)}{about}"
