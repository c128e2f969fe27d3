"""Finds mods and runs them. Only `import_mod` and `load_mods` run any of a mod's code."""

import ast
import importlib.util
import sys
from collections.abc import Iterable
from pathlib import Path
from types import ModuleType
from typing import Final, NoReturn

import esper

import resources
from game.errors import ModError, suggest
from game.files import home
from game.mods.mod import Mod
from game.mods.registry import MODULE_PREFIX, Registry

_BASE_GAME: Final = "game.base"
"""It is written against this package, as any mod is, and so is loaded by name like one."""


def find_mods() -> list[Path]:
    """The files and packages in the user's mods folder."""
    folder = home() / "mods"
    found = [*folder.glob("*.py"), *(init.parent for init in folder.glob("*/__init__.py"))]
    return sorted(path for path in found if not path.name.startswith((".", "_", "test_", "conftest")))


def describe_mod(path: Path) -> str:
    """The first line of a mod's docstring."""
    try:
        docstring = ast.get_docstring(ast.parse(_entry_point(path).read_bytes(), path.name))
    except (OSError, SyntaxError, ValueError) as error:
        return f"Cannot be read: {error}"
    return (docstring or "").partition("\n")[0]


def load_mods(mods: Iterable[str | Path | ModuleType] = ()) -> Registry:
    """The base game, then each mod in turn. A mod is a path, a name in the user's folder, or a module."""
    registry, base, folder = Registry(), importlib.import_module(_BASE_GAME), Path(resources.__file__).parent
    base.setup(Mod(registry, "", folder))
    base.setup_extras(Mod(registry, "", folder, extras=True))
    for mod in [mods] if isinstance(mods, str | Path | ModuleType) else mods:
        path = _locate(mod.__file__ or mod.__name__) if isinstance(mod, ModuleType) else _locate(mod)
        name = path.stem
        if registry.mods.get(name) == path:
            continue
        if name in registry.mods:
            raise ModError(f"Two mods are called '{name}': {registry.mods[name]} and {path}")
        registry.mods[name] = path
        module = mod if isinstance(mod, ModuleType) else import_mod(path)
        if not callable(getattr(module, "setup", None)):
            raise ModError(f"Mod '{name}' ({_entry_point(path)}) has no setup(mod) function")
        _set_up(module, Mod(registry, name, _entry_point(path).parent), path)
        parts = {key: each for key, each in sys.modules.items() if key.startswith(f"{module.__name__}.")}
        registry.modules.update(parts | {module.__name__: module})
        registry.sources.append((name, _entry_point(path).read_bytes()))
    return registry


def import_mod(mod: str | Path) -> ModuleType:
    """Run a mod's file afresh, and return it as a module."""
    path = _locate(mod)
    name = MODULE_PREFIX + path.stem.replace(".", "_")
    spec = importlib.util.spec_from_file_location(name, _entry_point(path))
    if spec is None or spec.loader is None:
        raise ModError(f"{path} is not a mod: it must be a .py file or a package")
    earlier = {key: sys.modules.pop(key) for key in list(sys.modules) if key.partition(".")[0] == name}
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    # Cached bytecode is dated to the second, and would hide an edit made just before a reload.
    wrote_bytecode, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    importlib.invalidate_caches()
    try:
        spec.loader.exec_module(module)
    except (Exception, SystemExit) as error:
        del sys.modules[name]
        sys.modules.update(earlier)
        _blame(error, path)
    finally:
        sys.dont_write_bytecode = wrote_bytecode
    return module


def _set_up(module: ModuleType, mod: Mod, path: Path) -> None:
    systems = [
        each for each in vars(module).values() if isinstance(each, type) and issubclass(each, esper.Processor)
    ]
    before = list(map(esper.get_processor, systems))
    try:
        module.setup(mod)
    except (Exception, SystemExit) as error:
        _blame(error, path)
    for system, earlier in zip(systems, before, strict=True):
        if esper.get_processor(system) is not earlier:
            esper.remove_processor(system)
            raise ModError(
                f"Mod '{mod.name}' calls esper.add_processor, but each game has an esper world of its own; "
                f"call mod.system(Phase.REACT, {system.__name__}) instead"
            )


def _locate(mod: str | Path) -> Path:
    path = Path(mod).expanduser().resolve()
    if path.name == "__init__.py":
        path = path.parent
    if _entry_point(path).is_file():
        return path
    if (inside := path / f"{path.name}.py").is_file():
        return inside
    installed = {found.stem: found for found in find_mods()}
    if str(mod) in installed:
        return installed[str(mod)].resolve()
    if path.is_dir():
        raise ModError(f"{mod} is not a mod: a folder needs an __init__.py")
    hint = f"; among those installed, {suggest(str(mod), installed)}" if installed else ""
    raise ModError(f"There is no mod {mod} (looked for {path}){hint}")


def _entry_point(path: Path) -> Path:
    return path / "__init__.py" if path.is_dir() else path


def _blame(error: BaseException, path: Path) -> NoReturn:
    Registry(mods={path.stem: path}).blame(error, "to load")
