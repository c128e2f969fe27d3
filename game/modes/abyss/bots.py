"""How `casual` and `expert` dive. They go by the picture and the walls.

On each tile a bot tries every walk of some length, stops each where a danger could meet it, and takes the
first step of the one that is best for food and depth.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import ClassVar, Final

from components import DOWN, FOREVER, HALF, TILE, Command, Stage
from game.bots import Bot
from game.modes.abyss.sonar import BUTTON
from game.picture import Banner, Figure, Picture
from game.simulation import Simulation
from resources import Graph

_TILE_TICKS: Final = 8
_FOOD: Final = {"dot": 1.0, "pellet": 10.0, "pearl": 10.0}
_PREY: Final = 12.0
_DEATH: Final = 300.0
_BLINK: Final = 12
"""Ticks."""
_VIEW: Final = 12
"""Rows above and below."""


class Diver(Bot):
    """Sees the creatures late, takes them all for ghosts, and knows only the food in its lamp's light."""

    reaction: ClassVar[int] = 15
    horizon: ClassVar[int] = 10
    """Tiles that it walks ahead."""
    berth: ClassVar[int] = 5
    """Tiles ahead of a creature that it counts as dangerous."""
    room: ClassVar[int] = 6
    """Rows from the crusher within which it hurries."""

    def __init__(self, seed: int, player: int = 0) -> None:
        super().__init__(seed, player)
        self.pictures: deque[Picture] = deque(maxlen=max(self.reaction, _BLINK) + 1)
        self._at: object = None
        self._way: Command = None
        self._press = False
        self._dither = 0.0
        """Rises each time that it turns back, and makes it loath to do so again."""
        self._wanted: int | None = None
        self._depths: tuple[Graph | None, dict[int, int]] = None, {}

    def command(self, simulation: Simulation) -> Command:
        picture, self._press = simulation.observe(), False
        if picture.banner and picture.banner.chosen is not None:
            return self._choose(picture.banner, picture.step)
        me, self._wanted = picture.steered_by(self.player), None
        if picture.stage is not Stage.PLAYING:
            self.pictures.clear()
        if picture.stage is not Stage.PLAYING or picture.stage_left or not me:
            self._at = None
            return None
        self.pictures.append(picture)
        at = me.tile, picture.board.origin
        if at != self._at or not me.moving:
            self._at, self._way = at, self._steer(simulation.maze.graph(), me)
        return self._way

    def buttons(self, simulation: Simulation) -> Sequence[str]:
        return [BUTTON] if self._press else []

    def pick(self, names: list[str]) -> int:
        return self.rng.randrange(len(names))

    def is_prey(self, me: Figure, creature: Figure) -> bool:
        return creature.edible and not 0 < self.pictures[-1].flee_left < 40

    def threat(self, graph: Graph, creature: Figure) -> Iterator[tuple[int, float]]:
        """The cells that a creature could reach, each with the ticks that it would take."""
        if creature.look.shape != "mimic-hidden":
            yield from _spread(graph, creature, self.berth, 0)

    def pings(self, me: Figure, creatures: list[Figure], is_cornered: bool) -> bool:
        return any(_span(me, each) <= 4 for each in creatures) and self.rng.randrange(4) == 0

    def _choose(self, banner: Banner, step: int) -> Command:
        """The first seat chooses, with a tap or a press in every third of a second."""
        if self._wanted is None:
            self._wanted = self.pick([name for name, _ in banner.rows])
        if self.player or step % 20:
            return None
        self._press = banner.chosen == self._wanted
        return None if self._press else DOWN

    def _steer(self, graph: Graph, me: Figure) -> Command:
        now, seen = self.pictures[-1], self._seen(self.reaction)
        creatures = [each for each in seen if each.kind == "ghost" and abs(each.y - me.y) <= _VIEW * TILE]
        prey = [each for each in creatures if self.is_prey(me, each)]
        hunters = [each for each in creatures if each not in prey]
        food, danger = self._food(graph, me), dict[int, float]()
        for each in prey:
            food[graph.cell(*each.tile)] = _PREY
        for each in hunters:
            for cell, ticks in self.threat(graph, each):
                danger[cell] = min(ticks, danger.get(cell, FOREVER))
        for y, row in enumerate(now.board.items):
            for item in row:
                if item.look.shape.startswith("vent") and item.look.colour != "grey":
                    danger[graph.cell(item.x, y)] = 0

        crusher, speed = self._crusher()
        haste = 0.4 + speed / 50 + 0.8 * max(0, self.room - (me.y - crusher) / TILE)
        depths, start = self._depths_of(graph), graph.cell(*me.tile)

        def worth(cell: int, walked: tuple[int, ...]) -> float:
            ticks = len(walked) * _TILE_TICKS
            if cell // graph.width * TILE - HALF < crusher + speed * ticks:
                return -_DEATH * 0.95 ** len(walked)
            if danger.get(cell, FOREVER) <= ticks + 3:
                return -_DEATH * 0.72 ** len(walked)  # a creature that is far off may well go another way
            gain = haste * (depths.get(walked[-1], 0) - depths.get(cell, 0))
            gain += 0 if cell in walked else food.get(cell, 0)
            onward = [cell + hop for hop in graph.hops[cell] if cell + hop != walked[-1]]
            if len(walked) == self.horizon or not onward:
                return gain
            return gain + 0.94 * max([worth(each, (*walked, cell)) for each in onward])

        worths = {graph.way(start, start + hop): worth(start + hop, (start,)) for hop in graph.hops[start]}
        back = me.heading.opposite
        best = max(worths, key=lambda way: worths[way] - (way is back) * (1 + self._dither), default=None)
        self._dither = self._dither + 4 if best is back else self._dither * 0.8
        self._press = self.pings(me, hunters, max(worths.values(), default=0) < -_DEATH / 6)
        return best

    def _seen(self, ticks_ago: int) -> list[Figure]:
        """The figures then, where they would be on the board as it lies now."""
        then = self.pictures[max(-len(self.pictures), -1 - ticks_ago)]
        shift = (self.pictures[-1].board.origin[1] - then.board.origin[1]) * TILE
        return [each._replace(y=each.y - shift) for each in then.figures if each.y >= shift]

    def _crusher(self) -> tuple[int, float]:
        """Where it is, and its speed when it is not hurrying, which a player learns for each zone."""
        now = self.pictures[-1]
        y = max([each.y for each in now.figures if each.look.shape == "crusher"], default=0)
        return y, 8 + now.round + now.round**2 / 6

    def _food(self, graph: Graph, me: Figure) -> dict[int, float]:
        (x, y), lit = me.tile, me.lamp // TILE + 1
        rows = self.pictures[-1].board.items
        return {
            graph.cell(item.x, row): _FOOD[item.tag]
            for row in range(max(0, y - _VIEW), min(len(rows), y + _VIEW))
            for item in rows[row]
            if item.tag in _FOOD and (item.tag != "dot" or abs(item.x - x) + abs(row - y) <= lit)
        }

    def _depths_of(self, graph: Graph) -> dict[int, int]:
        """Moves from each cell to the bottom of the board."""
        if self._depths[0] is not graph:
            bottom = range(graph.cell(0, graph.height - 1), graph.cell(0, graph.height))
            queue = [cell for cell in bottom if graph.enterable[cell]]
            depths = dict.fromkeys(queue, 0)
            for cell in queue:
                for hop in graph.hops[cell]:
                    if cell + hop not in depths:
                        depths[cell + hop] = depths[cell] + 1
                        queue.append(cell + hop)
            self._depths = graph, depths
        return self._depths[1]


class ExpertDiver(Diver):
    """Knows each creature, looks twice as far ahead, and saves its ping for when it is cornered."""

    reaction, horizon, berth, room = 0, 18, 12, 9
    _FAVOURITES: Final = ("Shell", "Stun ping", "Ink cloak", "Dive fins", "Spare life", "Lure", "Quick echo")

    def pick(self, names: list[str]) -> int:
        return next((names.index(name) for name in self._FAVOURITES if name in names), 0)

    def pings(self, me: Figure, creatures: list[Figure], is_cornered: bool) -> bool:
        near = [each for each in creatures if _span(me, each) <= 4]
        return (is_cornered and bool(near)) or any(each.look.shape == "mimic-hidden" for each in near)

    def is_prey(self, me: Figure, creature: Figure) -> bool:
        """Not one that has begun to blink; but a crab from behind, and a jelly from above."""
        if creature.edible:
            before = [each for each in self._seen(_BLINK) if each.id == creature.id]
            return super().is_prey(me, creature) and all(each.edible for each in before)
        across, down = creature.x - me.x, creature.y - me.y
        if creature.look.shape == "jelly":
            return not across and 0 < down < 3 * TILE and me.heading is DOWN
        is_behind = not down and across * creature.heading.step[0] > 0
        return creature.look.shape == "crab" and is_behind and me.heading is creature.heading

    def threat(self, graph: Graph, creature: Figure) -> Iterator[tuple[int, float]]:
        shape, (x, y) = creature.look.shape, creature.tile
        cell = graph.cell(x, y)
        yield cell, 0
        if shape == "jelly":
            for dx in range(-3, 4):
                for dy in range(-3, 4):
                    if 0 <= x + dx < graph.width and abs(dx) + abs(dy) <= 3:
                        yield graph.cell(x + dx, y + dy), 14 * (abs(dx) + abs(dy) - 0.5)
        elif shape.startswith(("puffer", "mimic-hidden")):
            yield from [(cell + hop, 0) for hop in graph.hops[cell]]
        elif shape == "crab":
            yield from [each for each in _spread(graph, creature, 8, 10) if each[0] // graph.width == y]
        elif shape != "urchin":
            yield from _spread(graph, creature, self.berth, self._tile_ticks(creature))
        moves = 0
        while shape == "eel" and graph.exits[cell] >> creature.heading & 1:
            cell, moves = graph.step(cell, creature.heading), moves + 1
            yield cell, 4 * moves

    def _tile_ticks(self, creature: Figure) -> float:
        """By the speed at which it has just moved. One that lies still may be about to set off."""
        if creature.look.shape == "eel":
            return 17
        then = next((each for each in self._seen(_BLINK) if each.id == creature.id), creature)
        tiles = _span(then, creature)
        return _BLINK / tiles if 0.9 < tiles < 3 else 9


def _spread(graph: Graph, creature: Figure, tiles: int, tile_ticks: float) -> Iterator[tuple[int, float]]:
    """Along every corridor but the one that it has come by."""
    start = graph.cell(*creature.tile)
    front, seen = [start], {start}
    if creature.moving:
        seen.add(graph.step(start, creature.heading.opposite))
    for moves in range(tiles):
        for cell in front:
            yield cell, (moves - 0.5) * tile_ticks
        front = [cell + hop for cell in front for hop in graph.hops[cell] if cell + hop not in seen]
        seen.update(front)


def _span(one: Figure, other: Figure) -> float:
    return (abs(one.x - other.x) + abs(one.y - other.y)) / TILE
