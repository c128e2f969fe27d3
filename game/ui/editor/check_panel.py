"""The panel that says what the live check found, and what to do next."""

from collections.abc import Callable
from typing import Final

from arcade.types import Color

from game.editor.review import Review
from game.levels.check import Problem
from game.ui.draw import palette
from game.ui.editor.icons import icon
from game.ui.widgets import NOWHERE, Action, Box, Canvas, Widget
from game.wording import counted

_SIZE, _PITCH = 13, 18
_ADD_A_GHOST: Final = "Press 6, and click to place a ghost."
_FIRST_STEPS: Final = (
    "Drag to draw some walls.",
    _ADD_A_GHOST,
    "Press D to fill the maze with dots.",
    "Press F5 to play, and Ctrl+S to save.",
)


class CheckPanel(Widget):
    def __init__(self, next_fault: Callable[[], object]) -> None:
        super().__init__(NOWHERE, "Click, or press F8, to go to the next tile at fault.")
        self._next_fault = next_fault
        self.review: Review | None = None
        self.first = 0
        """The problem at the top of the list."""

    def act(self, action: Action) -> bool:
        if action == "accept":
            self._next_fault()
        return action == "accept"

    def paint(self, canvas: Canvas, focused: bool) -> None:
        box, review = self.box, self.review
        if review is None:
            canvas.panel(box, palette.PANEL, palette.BORDER, line=1)
            canvas.text("Checking…", box.x + 12, box.y + 20, 15, palette.DIM, face="bold")
            return
        heading, picture, colour = _heading(review)
        edge = palette.HIGHLIGHT if focused else palette.mix(palette.PANEL, colour, 0.55)
        canvas.panel(box, palette.PANEL, edge, line=1)
        canvas.image(icon(picture, round(18 * canvas.scale)), Box(box.x + 12, box.y + 11, 18, 18), colour)
        canvas.text(heading, box.x + 38, box.y + 20, 15, colour, face="bold")
        if any(problem.tiles for problem in review.problems):
            canvas.text("F8", box.right - 12, box.y + 20, 12, palette.DIM, face="bold", align="right")
        y = box.y + 44
        for text, colour in self._notes(review):
            if (room := box.bottom - 10 - y) < 0:
                break
            canvas.panel(Box(box.x + 14, y - 3, 6, 6), colour)
            for line in canvas.wrap(text, box.width - 40, _SIZE, int(room / _PITCH) + 1):
                canvas.text(line, box.x + 28, y, _SIZE, palette.TEXT, width=box.width - 38)
                y += _PITCH
            y += 3

    def _notes(self, review: Review) -> list[tuple[str, Color]]:
        if review.needs_only_dots:
            return [(step, palette.HIGHLIGHT) for step in _FIRST_STEPS]
        problems, first = review.problems, self.first % max(1, len(review.problems))
        notes = [_note(each) for each in (problems[first : first + 20] + problems[: min(first, 20)])]
        if not review.errors:
            advice = ["The player can reach every dot."] * (not problems)
            advice += ["The check cannot tell what its special pieces will do."] * review.is_modded
            advice += [_ADD_A_GHOST] * (not review.has_ghosts)
            notes += [(text, palette.DIM) for text in (*advice, _FIRST_STEPS[-1])]
        return notes


def _heading(review: Review) -> tuple[str, str, Color]:
    """Its words, icon and colour."""
    if review.needs_only_dots:  # true of every new level, so it is not shown as an error
        return "It needs dots", "dots", palette.HIGHLIGHT
    if errors := review.errors:
        return f"{counted(errors, 'thing')} to mend", "warning", palette.WARNING
    return "Ready to try" if review.is_modded else "It can be won", "tick", palette.GOOD


def _note(problem: Problem) -> tuple[str, Color]:
    place = (
        " ({}, {})".format(*problem.tiles[0]).replace(", ", ",\N{NO-BREAK SPACE}") if problem.tiles else ""
    )
    return f"{problem.message}{place}.", palette.WARNING if problem.is_error else palette.ACCENT
