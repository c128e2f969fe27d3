"""What the X-ray shows of a game that is running, whether live or played again beside its replay."""

from components import Stage
from game.picture import GhostDebug
from game.picture.xray import XRay
from game.simulation import Simulation


def searches_of(simulation: Simulation, xray: XRay) -> tuple[GhostDebug, ...]:
    """Nothing while a death, a clear or the end is shown. A finder that fails is a `GameError`."""
    if simulation.res.stage not in (Stage.READY, Stage.PLAYING):
        return ()
    simulation.activate()
    try:
        return xray.ghost_debug(simulation.res)
    except Exception as error:
        simulation.registry.blame(error, f"at tick {simulation.steps}")
