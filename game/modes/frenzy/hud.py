"""The gauges, the rules at the start, a hint at each first, and the tally at the end."""

from typing import Final

import esper

from components import TICKS_PER_SECOND, Died, Frightened, FruitAppeared, Stage, Triggered
from game.modes.frenzy.clock import LAST_SECONDS
from game.modes.frenzy.settings import Frenzy
from game.modes.frenzy.state import Flashes, Follower, FrenzyState, speed, ticks_left
from game.picture import Banner, Gauge
from game.wording import minutes_and_seconds
from resources import Resources

_HINT_TICKS: Final = 4 * TICKS_PER_SECOND
_HINT_TICKS_IN_QUEUE: Final = 5 * TICKS_PER_SECOND // 2
_WORTH_EATING: Final = 8
_HINTS: Final = {
    "wake": Banner("They follow you", "Sleepers wake as you pass. Don't stop, and don't turn back."),
    "fruit": Banner("Get the fruit", "It rebuilds the half that you cleared."),
    "train": Banner("Pellet now, or later?", "A longer train pays far more, but a death loses it."),
    "pellet": Banner("Turn round!", "Eat the train. Each ghost pays more than the last."),
    "death": Banner("Use your flash", "The button throws ghosts back. A death costs time and speed."),
}
_URGENT: Final = ("pellet", "death")
_HINT_FOR: Final[dict[type, str]] = {FruitAppeared: "fruit", Frightened: "pellet", Died: "death"}


class HintSystem(esper.Processor):
    """Shows each hint once. They wait their turn, but an urgent one drops those that are waiting."""

    def process(self, res: Resources) -> None:
        state = res[FrenzyState]
        for event in res.events:
            name = _HINT_FOR.get(type(event))
            if type(event) is Triggered and event.what == "wake":
                name = "train" if len(esper.get_component(Follower)) >= _WORTH_EATING else "wake"
            if name and name not in state.hints:
                if name in _URGENT:
                    state.hints_done, state.hint_age = len(state.hints), 0
                state.hints += (name,)
        if waiting := len(state.hints) - state.hints_done:
            state.hint_age += 1
            if state.hint_age >= (_HINT_TICKS_IN_QUEUE if waiting > 1 else _HINT_TICKS):
                state.hints_done, state.hint_age = state.hints_done + 1, 0


def clock(res: Resources) -> Gauge:
    seconds = -(-ticks_left(res) // TICKS_PER_SECOND)
    colour = "red" if seconds <= LAST_SECONDS else "white"
    return Gauge("Time left", minutes_and_seconds(seconds), 100 * seconds // res[Frenzy].seconds, colour)


def speedometer(res: Resources) -> Gauge:
    frenzy, now = res[Frenzy], speed(res)
    fill = 100 * (now - frenzy.start_speed) // max(1, frenzy.top_speed - frenzy.start_speed)
    return Gauge("Speed", str(now), fill, "orange" if now == frenzy.top_speed else "cyan")


def flashes(res: Resources) -> Gauge | None:
    left = [each.left for _, each in res.query(Flashes)]
    text = " / ".join(map(str, left))
    return Gauge("Flashes", text, colour="yellow" if any(left) else "grey") if res[Frenzy].flashes else None


def train(res: Resources) -> Gauge:
    return Gauge("Train", str(len(esper.get_component(Follower))), colour="green")


def banner(res: Resources) -> Banner | None:
    state = res[FrenzyState]
    if res.stage in (Stage.OVER, Stage.CLEARED):
        tally = (
            ("Halves rebuilt", state.rebuilt),
            ("Longest chain", state.best_chain),
            ("Deaths", res.deaths),
        )
        return Banner("TIME!", rows=tuple([(label, str(count)) for label, count in tally]))
    if res.stage is Stage.READY and not state.spent:
        return Banner(
            "FRENZY",
            "Follow the dots and wake the ghosts. Then take a pellet and eat the whole train.",
        )
    if res.stage is Stage.PLAYING and state.hints_done < len(state.hints):
        return _HINTS[state.hints[state.hints_done]]
    return None
