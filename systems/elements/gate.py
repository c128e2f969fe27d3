"""A `Gate` is a wall until a `Key` with its number is picked up."""

import esper

from components import Collected, Gate, Key, Position, Rebuilt, RoundBegan, Triggered
from resources import Resources


class GateSystem(esper.Processor):
    needs = (Gate, Key)
    wakes_on = (RoundBegan, Rebuilt, Collected)

    def process(self, res: Resources) -> None:
        if any(isinstance(event, RoundBegan | Rebuilt) for event in res.events):
            for _, _, position in res.query(Gate, Position):
                res.set_wall(position.tile)
        for eaten in res.events.of(Collected):
            if key := esper.try_component(eaten.item, Key):
                res.events.emit(Triggered("key", eaten.player, eaten.tile))
                _open(res, key.number)


def _open(res: Resources, number: int) -> None:
    for entity, gate, position in res.query(Gate, Position):
        if gate.number == number:
            res.set_wall(position.tile, False)
            res.remove(entity)
            res.events.emit(Triggered("gate", entity, position.tile))
