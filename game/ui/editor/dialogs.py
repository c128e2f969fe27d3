"""The dialogs for the rules, the size and the brush's fields, and the help."""

from typing import Final

from game.editor import brushes, edits, forms
from game.editor.forms import Answers, FormField
from game.errors import GameError
from game.levels.fields import FieldError
from game.ui.editor.form import Form, NoteArea
from game.ui.editor.workspace import Workspace
from game.ui.widgets import Canvas, Dialog
from game.ui.widgets.hints import BACK, cap_width, paint_hint

_STEPS: Final = "Drag to draw walls. Place a ghost or two. Press D for dots, F5 to play and Ctrl+S to save."
_HELP: Final = (
    {
        "Drag": "Paint with the brush",
        "Right-drag": "Erase",
        "Shift+drag": "A straight line; a second player",
        "Ctrl+click": "Take the brush from a tile",
        "Wheel": "Zoom",
        "Middle-drag": "Pan",
        "Space+drag": "Pan, too",
        "0 to 9": "Choose a brush; [ and ] step through all",
        "Ctrl+A": "Select all",
    },
    {
        "Arrows": "Move the cursor or selection; Ctrl for five",
        "Enter": "Put the pen down, and lift it",
        "Space": "Paint at the cursor, while held",
        "Delete": "Erase at the cursor, while held",
        "Esc": "Drop a line, a rectangle or a selection",
        "Ctrl+V": "Paste a maze from anywhere",
        "F8": "Go to the next tile at fault",
        "Tab": "Go round the buttons",
        "Ctrl+Q": "Quit",
    },
)


class _KeyTable(NoteArea):
    def paint(self, canvas: Canvas, focused: bool) -> None:
        for keys, column in zip(_HELP, self.box.inset(30, 0).columns(2), strict=True):
            for row, (name, does) in enumerate(keys.items()):
                x = column.x + 110 - cap_width(canvas, name)
                paint_hint(canvas, name, does, x, column.y + 16 + 34 * row)


def show_help(screen: Workspace) -> None:
    dialog = Dialog("Make a level", _STEPS, widgets=[_KeyTable(34 * len(_HELP[0]))], width=900)
    dialog.hints = (BACK,)
    screen.open(dialog)


def ask_rules(screen: Workspace) -> None:
    document = screen.document
    questions = forms.level_questions(document.level, screen.window.registry)

    def accept(answers: forms.Answers) -> None:
        before = document.level.rules.mode
        document.apply(forms.level_with(document.level, answers, screen.window.registry))
        if (mode := document.level.rules.mode) != before and "mode" not in answers:
            screen.window.toast(f"The level's mode is now {mode.capitalize()}")

    screen.open(Form("Name and rules", questions, accept))


def ask_fields(screen: Workspace) -> None:
    toolbox = screen.toolbox
    brush, registry = toolbox.brush, toolbox.registry
    try:
        questions = forms.brush_questions(brush, registry)
    except FieldError as error:
        raise GameError(f"The fields of {brushes.name_of(brush)} cannot be edited: {error}") from error
    if questions:
        screen.open(
            Form(
                f"{brushes.name_of(brush)}: fields",
                questions,
                lambda answers: toolbox.choose(forms.brush_with(brush, answers, registry)),
            )
        )
    else:
        screen.window.toast(f"{brushes.name_of(brush)} has no fields to change")


def ask_size(screen: Workspace) -> None:
    document, (width, height) = screen.document, screen.document.level.size
    about = "An outer wall moves with the edge. Undo brings back whatever is cut off."
    questions = [
        FormField("width", "Width", str(width), about=about),
        FormField("height", "Height", str(height), about=about),
        FormField(
            "anchor",
            "Keep in place",
            "centre",
            "",
            {name: name.capitalize() for name in edits.ANCHORS},
            about,
        ),
    ]

    def resize(changed: Answers) -> None:
        answers = {each.key: each.answer for each in questions} | dict(changed)
        document.apply(
            edits.resized(
                document.level,
                tiles(answers["width"]),
                tiles(answers["height"]),
                answers["anchor"],
                screen.window.registry,
            )
        )

    screen.open(Form("Resize", questions, resize))


def tiles(typed: str) -> int:
    """A typed length. Whatever is no number is 0, which is then refused as too small."""
    return int(typed) if typed.strip().isdecimal() else 0
