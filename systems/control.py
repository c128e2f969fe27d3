"""A seat's command becomes its mover's wanted turn, which is remembered for a short while."""

import esper

from components import CHASE, FLEE, SCATTER, Ghost, Mover, Player, Seat
from resources import Resources


class ControlSystem(esper.Processor):
    def process(self, res: Resources) -> None:
        commands = res.commands
        for entity, (seat, mover) in esper.get_components(Seat, Mover):
            command = commands[seat.index] if seat.index < len(commands) else None
            if player := esper.try_component(entity, Player):
                player.command = command
            elif ghost := esper.try_component(entity, Ghost):
                seat.steering = ghost.mode in (SCATTER, CHASE, FLEE)
                if not seat.steering:
                    continue
            if command is not None:
                mover.turn, seat.turn_until = command, res.tick + res.options.turn_memory
            elif res.tick > seat.turn_until:
                mover.turn = None
