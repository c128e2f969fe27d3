"""What is kept between runs: settings, progress, high scores and their replays. No window.

Nothing here raises because of a file. Trouble becomes a short notice, and play goes on.

- `settings`: the settings as data, and which values are allowed
- `settings_file`: the text of `settings.toml`
- `pending`: changes that cannot go into that file yet
- `settings_store`: keeping settings, whatever state that file is in
- `scores`: scores and their tables as data
- `tables`: which games share a table
- `score_file`: the SQL of `scores.sqlite`
- `score_store`: keeping scores and replays, whatever state that file is in
- `progress`: stars, bests, totals and achievements as data
- `progress_store`: keeping those, whatever state `progress.json` is in
- `folder`: the lock, the notices and setting damaged files aside
"""

from pathlib import Path

from game.files import home
from game.storage.folder import Folder
from game.storage.progress_store import ProgressStore
from game.storage.score_store import ScoreStore
from game.storage.scores import TOP, Kind, Score, Table, kind_of
from game.storage.settings import DEFAULT_KEYS, NAME_LENGTH, SPEEDS, TURN_MEMORIES, VOLUMES, Settings
from game.storage.settings_store import SettingsStore

__all__ = [
    "DEFAULT_KEYS",
    "NAME_LENGTH",
    "SPEEDS",
    "TOP",
    "TURN_MEMORIES",
    "VOLUMES",
    "Kind",
    "Score",
    "Settings",
    "Storage",
    "Table",
    "kind_of",
]


class Storage:
    """The user's folder: `settings.current`, `settings.change(...)`, `scores.add(...)`, `scores.top(...)`."""

    def __init__(self, path: Path | None = None) -> None:
        self._folder = Folder(path or home())
        self.settings = SettingsStore(self._folder)
        self.scores = ScoreStore(self._folder)
        self.progress = ProgressStore(self._folder)

    def take_notices(self) -> list[str]:
        """What the player has not yet been told, oldest first. Each notice is given once."""
        return self._folder.take_notices()

    def flush(self) -> None:
        """Try again to write whatever could not be written earlier. Call it before quitting."""
        self.settings.flush()
        self.scores.flush()
        self.progress.flush()
