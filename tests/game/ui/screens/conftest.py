import pytest

# The last dot is shut in, so that the round cannot end.
CROSSING = """
#################
########.########
########.########
#...........P...#
########.########
#################
#.###############
#################
"""
TWO_LANES = """
#############
#.....P.....#
#############
#.....P.....#
#############
"""
DOOMED = """
##########
#G......P#
##########
#.########
##########
"""
# A level with a dot out of reach is refused, unless its player may cross doors. These have no doors.
LEGEND = "[legend]\nP = { prefab = 'player', Mover = { doors = true } }\n"


@pytest.fixture
def write_level(tmp_path):
    def write(grid, name="Trial", rules="", folder=tmp_path):
        folder.mkdir(parents=True, exist_ok=True)
        path = folder / f"{name.lower()}.toml"
        path.write_text(f"format = 1\nname = '{name}'\nmap = '''{grid}'''\n[rules]\n{rules}\n{LEGEND}")
        return path

    return write


@pytest.fixture
def crossing(write_level):
    """A corridor with one crossing at (8, 3), four tiles left of the player. No ghosts."""
    return write_level(CROSSING, "Crossing")


@pytest.fixture
def two_lanes(write_level):
    return write_level(TWO_LANES, "Lanes")


@pytest.fixture
def doomed(write_level):
    """One life, and a ghost at the other end of the only corridor."""
    return write_level(DOOMED, "Doomed", "lives = 1\nscatter = false")


@pytest.fixture
def lose(ui, doomed):
    """Eat a few dots, be caught, and return the screen that follows."""

    def lose(**how):
        ui.play(doomed, **how)
        ui.press("LEFT")
        ui.wait_for(lambda: ui.showing != "PlayScreen")
        return ui.screen

    return lose
