"""The end of a game: the score, the high-score table and the player's name."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Final

from components import Look
from game.progress.earnings import Credit
from game.progress.stats import mode_of
from game.storage import NAME_LENGTH
from game.storage.progress import LevelRecord
from game.ui.draw import palette
from game.ui.screen import ANY_WAY
from game.ui.screens.daily import copy_line
from game.ui.screens.level_list import level_after
from game.ui.screens.result_screen import ResultScreen, Statistic, compare_with_best
from game.ui.screens.run import GameRun, Setup
from game.ui.screens.scores import ScoreList, describe
from game.ui.screens.wording import duration
from game.ui.widgets import NOWHERE, Box, Button, Canvas, Dialog, Hint, Menu, TextField, Widget
from game.ui.widgets.hints import SELECT
from game.ui.widgets.keyboard import Keyboard
from game.ui.window import GameWindow

_RESULT: Final = Box(60, 124, 730, 236)
_TABLE: Final = Box(820, 150, 400, 372)
_COUNT_TIME: Final = 0.9
"""Seconds in which the score counts up."""
_PRIZE_TIME: Final = 1.2


class GameOverScreen(ResultScreen):
    def __init__(self, window: GameWindow, run: GameRun, on_again: Callable[[Setup], object]) -> None:
        super().__init__(window, run, on_again)
        self._table = ScoreList(_TABLE)
        self._table.show(window.storage.scores.top(run.table))
        self._place = self._table.scores.index(run.score) if run.score in self._table.scores else None
        self._table.selected = -1 if self._place is None else self._place
        self._is_best = self._place == 0 and not run.is_versus
        self._subtitle = f"{run.table.title} · {describe(run.table)} · Seed {run.setup.seed}"
        self._mode = mode_of(run.session.simulation.res)
        self.heading, self.is_happy = self._heading(), run.won or self._is_best
        middle = _RESULT.centre_x if run.winner is None else self._podium()[run.winner].centre_x
        self.confetti_origin = middle, _RESULT.y + 80, _COUNT_TIME - 0.2
        self.sounds = [(_COUNT_TIME, "star")] * self._is_best + [(_PRIZE_TIME, "achievement")] * bool(
            self.prizes
        )

        choices = self._choices()
        boxes = Box(60, 606, 1160, 56).columns(len(choices))
        buttons = [Button(box, *choice) for box, choice in zip(boxes, choices.items(), strict=True)]
        self._again, self._again.main = buttons[0], True
        label = "Change the name" if window.settings.name else "Enter your name"
        self._name = Button(Box(_TABLE.x, _TABLE.bottom + 12, _TABLE.width, 46), label, self._ask_name)
        widgets: list[Widget] = [*buttons, *[self._name] * (self._place is not None)]
        asks = (
            self._place is not None
            and not window.settings.name
            and window.storage.settings.first_time("name")
        )
        self.menu = Menu(widgets, self._name if asks else None)

    def _heading(self) -> str:
        run = self.run
        if run.winner is not None:
            is_alone = run.setup.people == [run.winner]
            return "You win!" if is_alone else f"{self._seat_name(run.winner)} wins!"
        if run.is_versus and run.session.simulation.over:
            return "A draw"
        if run.won:
            return "You win!"
        if self._is_best:
            return "New best!"
        return "Time!" if self.picture.won else "Game over"

    def _seat_name(self, seat: int) -> str:
        setup = self.run.setup
        if seat in setup.bots:
            return f"Bot {seat + 1}"
        return "You" if setup.people == [seat] else f"Player {seat + 1}"

    def _choices(self) -> dict[str, Callable[[], object]]:
        setup, window = self.run.setup, self.window
        choices: dict[str, Callable[[], object]] = {}
        if setup.dive:
            choices["Dive again"] = partial(self._play, True)
            if setup.dive.date in window.storage.progress.current.dives:
                choices["Copy to share"] = partial(copy_line, window, setup.dive)
        else:
            if (
                self.run.won
                and not self.run.is_versus
                and (levels := level_after(setup.levels, window.registry))
            ):
                following = replace(setup, levels=levels, options=replace(setup.options, round=1))
                choices["Next level"] = lambda: self.on_again(following.again(same_maze=False))
            choices |= {
                "Play again": partial(self._play, False),
                "Same maze again": partial(self._play, True),
            }
        return choices | {"Watch replay": self.watch, "Menu": self.back}

    def _ask_name(self) -> None:
        """In a dialog, so that keys still being tapped from the game can never type it."""
        field = TextField(NOWHERE, "", self.window.settings.name, placeholder="Player", limit=NAME_LENGTH)
        dialog = Dialog(
            "Your name",
            "",
            {"Save": lambda: self._rename(field.text), "Cancel": None},
            widgets=[field],
            width=520,
        )
        field.selected, field.on_accept = True, dialog.buttons[0].on_press
        self.open(dialog)
        if self.window.router.using_pad:
            self.open(Keyboard(field))

    def _rename(self, name: str) -> None:
        if self.run.score:
            self.run.score = self.window.storage.scores.rename(self.run.score, name)
            self.window.change(name=self.run.score.name)
            self._table.show(self.window.storage.scores.top(self.run.table))
        self._name.label, self.menu.focus = "Change the name", self._again

    def _play(self, same_maze: bool) -> None:
        self.on_again(self.run.setup.again(same_maze=same_maze))

    def paint(self, canvas: Canvas) -> None:
        canvas.text(self._subtitle, 640, 102, 15, palette.DIM, align="center", width=1100)
        if self.run.is_versus and self.picture.scores:
            self._paint_podium(canvas)
        else:
            self._paint_score(canvas)
        self.paint_statistics(canvas, self._statistics(), Box(_RESULT.x, 392, _RESULT.width, 114), 0.4)
        self.paint_prizes(canvas, Box(_RESULT.x, 524, _RESULT.width, 56), _PRIZE_TIME)
        self._table.paint(canvas, False)

    def _paint_score(self, canvas: Canvas) -> None:
        run, sprites, x = self.run, self.window.sprites, _RESULT.centre_x
        shown = round(run.points * (1 - (1 - self.progress(0, _COUNT_TIME)) ** 3))
        y = _RESULT.y + (52 if self.picture.scores else 72 if run.best else 92)
        colour = palette.ACCENT if self.is_happy else palette.TEXT
        canvas.text(f"{shown:,}", x, y, 88, colour, face="outlined", align="center", width=_RESULT.width - 40)
        canvas.text(
            self._ranking_line(),
            x,
            y + (66 if run.best else 80),
            21,
            face="bold",
            align="center",
            width=_RESULT.width,
        )
        top = max(run.points, run.best, 1)
        track = Box(_RESULT.x + 70, y + (104 if self.picture.scores else 118), _RESULT.width - 140, 10)
        if run.best:
            canvas.panel(track, palette.faded(palette.BACKGROUND, 0.7))
            canvas.panel(
                track._replace(width=track.width * max(0, shown) / top),
                palette.ACCENT if self._is_best else palette.HIGHLIGHT,
            )
            mark = track.x + track.width * run.best / top
            sprites.look(Look("trophy", "yellow"), mark + 18 * (run.best == top), track.centre_y, 34)
        is_dazed = run.stats.deaths > 0 and not self.is_happy
        bob = self.window.sway(3)
        if run.best:
            fish_x = track.x + track.width * max(0, shown) / top - 14
            sprites.fish(fish_x, track.centre_y + 2 * bob, 52, dazed=is_dazed and shown == run.points)
        else:
            aside = min(_RESULT.width, canvas.width_of(f"{run.points:,}", 88, "outlined") + 170) / 2
            sprites.fish(x - aside, y + 4 * bob, 116, dazed=is_dazed)
            if self._is_best:
                sprites.look(
                    Look("trophy", "yellow"), x + aside, y - 4 * bob, 104, scale=self.pop(_COUNT_TIME)
                )
        if scores := self.picture.scores:
            row = Box(x, _RESULT.bottom - 26, 0, 0).centred(180 * len(scores), 0)
            for seat, box in enumerate(row.columns(len(scores), 0)):
                sprites.fish(box.x + 34, box.y, 36, seat=seat)
                colour = palette.seat_colour(seat, self.window.look)
                canvas.text(f"{scores[seat]:,}", box.x + 60, box.y, 20, colour, face="display", width=120)

    def _podium(self) -> list[Box]:
        seats = len(self.picture.scores)
        return _RESULT.centred(170 * seats, 0).columns(seats, 26)

    def _paint_podium(self, canvas: Canvas) -> None:
        scores, floor = self.picture.scores, _RESULT.bottom - 28
        for seat, box in enumerate(self._podium()):
            colour, is_winner = palette.seat_colour(seat, self.window.look), seat == self.run.winner
            height = 40 + 90 * max(0, scores[seat]) / max(*scores, 1) * self.progress(0, _COUNT_TIME)
            step = Box(box.x, floor - height, box.width, height)
            canvas.panel(step, palette.mix(palette.PANEL, colour, 0.25), colour, glow=22 * is_winner)
            canvas.text(
                f"{scores[seat]:,}",
                step.centre_x,
                step.y + 21,
                21,
                face="display",
                align="center",
                width=step.width,
            )
            canvas.text(
                self._seat_name(seat), step.centre_x, floor + 16, 15, colour, face="display", align="center"
            )
            bob = 4 * self.window.sway(4) * is_winner
            self.window.sprites.fish(step.centre_x, step.y - 36 + bob, 70 if is_winner else 56, seat=seat)
            if is_winner:
                self.window.sprites.look(
                    Look("trophy", "yellow"), step.centre_x, floor - 44, 60, scale=self.pop(_COUNT_TIME)
                )

    def _statistics(self) -> list[Statistic]:
        run, stats = self.run, self.run.stats
        record = run.earnings.record if run.credit is Credit.ALL else LevelRecord()
        ticks = run.session.simulation.res.tick
        quickest = compare_with_best(ticks, record.ticks * run.won, duration(record.ticks), lower_wins=True)
        statistics = [
            Statistic(Look("clock", "cyan"), "Time", duration(ticks), *quickest),
            Statistic(Look("ghost", "white"), "Ghosts eaten", f"{stats.ghosts:,}"),
            Statistic(
                Look("bolt", "yellow"),
                "Best chain",
                str(stats.chain),
                *compare_with_best(stats.chain, record.chain, str(record.chain)),
            ),
        ]
        if self._mode == "abyss":
            deepest = compare_with_best(stats.depth, record.depth, f"{record.depth:,} m")
            statistics.insert(0, Statistic(Look("exit", "mint"), "Depth", f"{stats.depth:,} m", *deepest))
        elif self._mode not in ("frenzy", "haunt"):
            last = f"of {self.picture.rounds}" * bool(self.picture.rounds)
            statistics.insert(0, Statistic(Look("shell", "mint"), "Round", str(self.picture.round), last))
        return statistics if run.is_versus else statistics + self.caught_by()

    def _ranking_line(self) -> str:
        run = self.run
        if run.unranked:
            return f"Unranked · {run.unranked}"
        if self._place == 0:
            return (
                f"{run.points - run.best:,} more than your old best"
                if run.best
                else "Your first score here. Now beat it."
            )
        short = (
            f"{run.best - run.points:,} short of your best"
            if run.best > run.points
            else "Level with your best"
        )
        if self._place is not None:
            return f"Number {self._place + 1} in the table · {short}"
        if run.score and self._table.scores:
            return f"{self._table.scores[-1].score - run.points + 1:,} more would make the table"
        return "Your score"

    def hints(self) -> Sequence[Hint]:
        return ANY_WAY, SELECT, Hint("Esc", "Menu", "B")
