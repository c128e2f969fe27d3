"""The end of a stage: its stars, and the next stage or another try."""

from collections.abc import Callable, Sequence
from functools import partial
from math import pi
from typing import Final

from components import Look
from game.progress.earnings import Credit
from game.progress.unlocks import star_count, unlocked_between
from game.progress.voyage import LOSSES_TO_SKIP, VoyageStage
from game.ui.bindings import PAD_BUTTONS
from game.ui.draw import palette
from game.ui.screens.controls import hint
from game.ui.screens.result_screen import Prize, ResultScreen, Statistic, compare_with_best
from game.ui.screens.run import GameRun, Setup, stage_setup
from game.ui.screens.wording import duration
from game.ui.widgets import PAGE, Box, Button, Canvas, Hint, Menu
from game.ui.widgets.hints import SELECT
from game.ui.window import GameWindow

_STAR_TIMES: Final = 0.25, 0.65, 1.05
_PRIZE_TIME: Final = 1.6


class StageResultScreen(ResultScreen):
    def __init__(
        self, window: GameWindow, run: GameRun, stage: VoyageStage, on_again: Callable[[Setup], object]
    ) -> None:
        super().__init__(window, run, on_again)
        self._stage, campaign, progress = stage, stage.campaign, window.storage.progress.current
        self._before = stage.record(run.earnings.before)
        self._record = stage.record(progress)
        self.is_happy, self._stars = run.won, run.earnings.stars
        self._was_caught = run.session.simulation.outcome == "lost" and run.stats.deaths > 0
        self.heading = self._heading()
        for each in unlocked_between(star_count(run.earnings.before), star_count(progress)):
            lamp = each.value * (each.setting == "lamp")
            self.prizes.insert(
                0, Prize(Look(each.value, "yellow"), f"New {each.setting} for your fish", each.name, lamp)
            )
        self.sounds = [
            (time, "star") for time, is_met in zip(_STAR_TIMES, self._stars, strict=True) if is_met
        ]
        self.sounds += [(_PRIZE_TIME, "achievement")] * bool(self.prizes)

        choices: dict[str, Callable[[], object]] = {"Try again": self._retry}
        following = stage.following
        if following and following.place <= campaign.deepest(progress):
            onward = {"Next stage": partial(self._play, following)}
            choices = onward | choices if run.won else choices | onward
        elif following and campaign.may_skip(stage.place, progress):
            choices["Skip this stage"] = partial(self._skip, following)
        if any(prize.kind != "Achievement" for prize in self.prizes):
            choices["Your fish"] = partial(window.go, "logbook", "Your fish")
        choices |= {"Watch replay": self.watch, "Map": self.back}
        boxes = PAGE.centred(232 * len(choices), 58)._replace(y=602).columns(len(choices))
        buttons = [Button(box, *choice) for box, choice in zip(boxes, choices.items(), strict=True)]
        buttons[0].main = True
        self.menu = Menu(buttons)

    def _heading(self) -> str:
        if not self.run.won:
            return "Caught!" if self._was_caught else "Not this time"
        if not self._stage.following:
            return "Voyage complete!"
        return (
            "Perfect!" if all(self._stars) else "Boss beaten!" if self._stage.info.is_boss else "Stage clear!"
        )

    def _play(self, stage: VoyageStage) -> None:
        self.on_again(stage_setup(stage, self.window.settings))

    def _retry(self) -> None:
        self._play(self._stage)

    def _skip(self, following: VoyageStage) -> None:
        self.window.storage.progress.add(self._stage.campaign.skipping(self._stage.place))
        self._play(following)

    def back(self) -> None:
        self.window.pop()
        if getattr(self.window.top, "campaign", None) is not self._stage.campaign:
            self.window.go("voyage", self._stage.campaign)

    def key(self, symbol: int, modifiers: int) -> bool:
        if retries := self.window.key_actions.get(symbol) == "rewind":
            self._retry()
        return retries

    def button(self, pad: int, name: str) -> bool:
        if retries := name == PAD_BUTTONS["rewind"]:
            self._retry()
        return retries

    def paint(self, canvas: Canvas) -> None:
        stage, sprites = self._stage, self.window.sprites
        name = f"Stage {stage.place + 1} · {stage.info.level.name}"
        canvas.text(
            name, PAGE.centre_x, 106, 17, palette.HIGHLIGHT, face="outlined", align="center", width=900
        )
        counts = self.run.credit is Credit.ALL
        for number, text in enumerate(stage.info.stars):
            x, y = PAGE.centre_x + 250 * (number - 1), 212 - 16 * (number == 1)
            is_met, was_held, scale = (
                self._stars[number],
                self._before.stars[number],
                self.pop(_STAR_TIMES[number]),
            )
            sprites.star(x, y, 132, False)
            if is_met and scale > 0:
                sprites.glow(x, y, 300 * scale, palette.faded(palette.ACCENT, 0.45 * counts))
                sprites.look(
                    Look("star", "yellow" if counts else "grey"), x, y, 132, scale=scale, angle=1 - scale
                )
            elif was_held and not is_met:
                sprites.look(Look("star", "yellow"), x, y, 132, palette.faded(palette.WHITE, 0.4))
            canvas.text(
                text,
                x,
                298,
                19,
                palette.TEXT if is_met else palette.DIM,
                face="bold",
                align="center",
                width=240,
            )
            note = "New" if is_met and counts and not was_held else "Earned before" if was_held else ""
            canvas.text(
                note,
                x,
                323,
                12,
                palette.ACCENT if note == "New" else palette.DIM,
                face="display",
                align="center",
            )
        sprites.fish(170, 214 + 6 * self.window.sway(2), 130, dazed=self._was_caught)
        if foe := stage.boss or (
            self.run.stats.caught_by and self.run.stats.deaths and self.run.stats.caught_by[1]
        ):
            sprites.look(
                foe, 1110, 214 - 6 * self.window.sway(2), 124, angle=pi * self.run.won * self.progress(0, 0.6)
            )
        self.paint_statistics(canvas, self._statistics(), Box(190, 378, 900, 114), 0.4)
        self.paint_prizes(canvas, Box(160, 518, 960, 58), _PRIZE_TIME)
        if not self.prizes:
            canvas.paragraph(self._advice(), Box(190, 520, 900, 56), 19, palette.TEXT, align="center")

    def _statistics(self) -> list[Statistic]:
        run, before = self.run, self._before
        ticks, stats, is_ranked = (
            run.session.simulation.res.tick,
            run.stats,
            run.won and run.credit is Credit.ALL,
        )
        time = compare_with_best(
            ticks, before.ticks * is_ranked, duration(before.ticks, tenths=True), lower_wins=True
        )
        score = compare_with_best(run.points, before.score * is_ranked, f"{before.score:,}")
        eaten = [
            Statistic(Look("ghost", "white"), "Ghosts eaten", str(stats.ghosts)),
            Statistic(Look("bolt", "yellow"), "Best chain", str(stats.chain)),
        ]
        return [
            Statistic(Look("pearl", "white"), "Score", f"{run.points:,}", *score),
            Statistic(Look("clock", "cyan"), "Time", duration(ticks, tenths=True), *time),
            *(eaten if stats.ghosts else ()),
            *self.caught_by(),
        ]

    def _advice(self) -> str:
        if self.run.won and self.run.credit is not Credit.ALL:
            opens = (
                "the next stage is open, but it earns no stars"
                if self.run.credit
                else "this try does not count"
            )
            return f"{self.why_unranked()}: {opens}."
        if self.run.won:
            return ""
        left = LOSSES_TO_SKIP - self._record.losses
        can_skip_soon = left == 1 and self._stage.following and not self._record.finished
        return self._stage.info.hint + "\nIf it beats you once more, you can skip it." * bool(can_skip_soon)

    def hints(self) -> Sequence[Hint]:
        return (
            Hint("◄ ►", "Move", "D-pad"),
            SELECT,
            hint(self.window, "rewind", "Try again"),
            Hint("Esc", "Map", "B"),
        )
