"""Pickles state that holds mods' classes. Each load of a mod makes new classes, so they go by name."""

import io
import pickle
from functools import reduce
from typing import Any

from game.mods.registry import MODULE_PREFIX, Registry


def dumps(value: object) -> bytes:
    file = io.BytesIO()
    _Pickler(file).dump(value)
    return file.getvalue()


def loads(data: bytes, registry: Registry) -> Any:
    """Only for what `dumps` made in this program: like any pickle, it is never read from a user's file."""

    class Unpickler(pickle.Unpickler):
        def persistent_load(self, name: Any) -> Any:
            module, qualified = name
            return reduce(getattr, qualified.split("."), registry.modules[module])

    return Unpickler(io.BytesIO(data)).load()


class _Pickler(pickle.Pickler):
    def persistent_id(self, value: Any) -> tuple[str, str] | None:
        if (
            callable(value)
            and hasattr(value, "__qualname__")
            and str(value.__module__).startswith(MODULE_PREFIX)
        ):
            return value.__module__, value.__qualname__
        return None
