"""When a test fails, shows the board of each `game.testing.World` that it held. pytest finds this itself."""

import sys
from collections.abc import Generator

import pytest


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(
    call: pytest.CallInfo[None],
) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    testing = sys.modules.get("game.testing")
    if testing and call.excinfo and report.failed:
        values = [value for entry in call.excinfo.traceback for value in entry.locals.values()]
        for world in {id(value): value for value in values if isinstance(value, testing.World)}.values():
            if hasattr(world, "res"):  # or else it failed to build
                report.sections.append((f"Board at tick {world.res.tick}", world.last_board or world.board))
    return report
