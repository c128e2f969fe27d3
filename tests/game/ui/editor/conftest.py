import pytest

from tests.game.ui.editor.artist import Artist


@pytest.fixture
def artist(ui):
    """Before the editor is opened."""
    return Artist(ui.window)


@pytest.fixture
def blank(artist):
    return artist.edit()


@pytest.fixture
def unsaved(blank):
    """A blank with one wall drawn, at (2, 2)."""
    blank.stroke((2, 2))
    return blank


@pytest.fixture
def quits(window, monkeypatch):
    """Has an item for each time that the program would have ended."""
    import arcade

    quits = []
    monkeypatch.setattr(arcade, "exit", lambda: quits.append(True))
    return quits
