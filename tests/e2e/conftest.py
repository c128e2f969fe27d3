"""The installed command gets a display of its own, where no other window can take its keys."""

from tests.display import display  # noqa: F401
