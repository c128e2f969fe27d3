"""A player eats a creature that is dazed, a crab from behind, or a jelly from above."""

import esper

from components import DOWN, FLEE, HALF, STEPS, Ghost, Player, Position
from components.creatures import Crab, Dazed, Jelly
from resources import Resources
from systems.creatures.common import defeat, exact


class BiteSystem(esper.Processor):
    needs = (Dazed, Crab, Jelly)

    def process(self, res: Resources) -> None:
        for pair in sorted(res.contacts):
            for player, prey in (pair, pair[::-1]):
                ghost = esper.try_component(prey, Ghost)
                if not ghost or ghost.mode is FLEE or not esper.has_component(player, Player):
                    continue  # one that flees counts toward the pellet's chain
                if _is_exposed(prey, esper.component_for_entity(player, Position)):
                    defeat(res, prey, player)


def _is_exposed(prey: int, player: Position) -> bool:
    position = esper.component_for_entity(prey, Position)
    (x, y), (player_x, player_y) = exact(position), exact(player)
    if esper.has_component(prey, Dazed):
        return True
    if esper.has_component(prey, Jelly):
        return player.heading is DOWN and player_y <= y + HALF // 2
    if esper.has_component(prey, Crab):
        dx, dy = STEPS[position.heading]
        return (
            player.heading is not position.heading.opposite and (player_x - x) * dx + (player_y - y) * dy <= 0
        )
    return False
