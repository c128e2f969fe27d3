"""Where the user's files live, and how to write one without ever leaving half of it."""

import os
import shutil
from pathlib import Path


def home() -> Path:
    """The folder for settings, scores, `levels`, `mods` and `replays`. It may not exist yet."""
    import platformdirs

    return Path(os.environ.get("MAZECHASE_HOME") or platformdirs.user_data_dir("mazechase", appauthor=False))


def write_atomically(path: Path, data: bytes) -> None:
    """Replace `path` with `data`, or raise `OSError` and leave it as it was."""
    path = path.resolve()
    draft = path.with_name(f".{os.urandom(6).hex()}.part")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
