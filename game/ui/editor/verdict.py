"""The panel that says what the live check found."""

from collections.abc import Callable

from game.editor.review import Review
from game.ui.draw import palette
from game.ui.editor.icons import icon
from game.ui.widgets import NOWHERE, Action, Box, Canvas, Widget

_SIZE, _PITCH = 13, 18
_FIRST_STEPS = (
    "Drag to draw some walls.",
    "Take a ghost from the palette, and click to place it.",
    "Press D to fill the maze with dots.",
    "Press F5 to play.",
)


class Verdict(Widget):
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
        errors = sum(problem.is_error for problem in review.problems)
        heading, picture, colour = "It can be won", "tick", palette.GOOD
        if review.needs_only_dots:  # as every new level does, so it is no cause for alarm
            heading, picture, colour = "It needs dots", "dots", palette.HIGHLIGHT
        elif errors:
            heading, picture, colour = (
                f"{errors:,} thing{'s' * (errors > 1)} to mend",
                "warning",
                palette.WARNING,
            )
        edge = palette.HIGHLIGHT if focused else palette.mix(palette.PANEL, colour, 0.55)
        canvas.panel(box, palette.PANEL, edge, line=1)
        canvas.image(
            icon(picture, round(18 * canvas.scale)),
            Box(box.x + 12, box.y + 11, 18, 18),
            colour,
        )
        canvas.text(heading, box.x + 38, box.y + 20, 15, colour, face="bold")
        if any(problem.tiles for problem in review.problems):
            canvas.text("F8", box.right - 12, box.y + 20, 12, palette.DIM, face="bold", align="right")
        self._list(canvas, review)

    def _list(self, canvas: Canvas, review: Review) -> None:
        box, problems = self.box, review.problems
        first = self.first % max(1, len(problems))
        notes = [
            (f"{each.message}.", palette.WARNING if each.is_error else palette.ACCENT)
            for each in (problems[first:] + problems[:first])[:20]
        ]
        if review.needs_only_dots:
            notes = [(step, palette.HIGHLIGHT) for step in _FIRST_STEPS]
        elif not problems:
            notes.append(("The player can reach every dot. Press F5 to try it.", palette.DIM))
        y = box.y + 44
        for text, colour in notes:
            room = int((box.bottom - 10 - y) / _PITCH) + 1
            lines = canvas.wrap(text, box.width - 40, _SIZE, max(1, room))
            if y > box.bottom - 10:
                break
            canvas.panel(Box(box.x + 14, y - 3, 6, 6), colour)
            for line in lines:
                canvas.text(line, box.x + 28, y, _SIZE, palette.TEXT, width=box.width - 38)
                y += _PITCH
            y += 3
