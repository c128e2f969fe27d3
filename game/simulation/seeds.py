"""Seeds for games that are not given one."""

import os


def new_seed() -> int:
    """Six digits at most, so that it is easy to read out and type."""
    return int.from_bytes(os.urandom(4)) % 1_000_000
