"""Commands become a wanted turn, which is remembered for a short while."""

import esper

from resources import Resources


class ControlSystem(esper.Processor):
    def process(self, res: Resources) -> None:
        commands = res.commands
        for _, player, _, mover in res.roster.players:
            player.command = commands[player.index] if player.index < len(commands) else None
            if player.command is not None:
                mover.turn = player.command
                player.turn_until = res.tick + res.options.turn_memory
            elif res.tick > player.turn_until:
                mover.turn = None
