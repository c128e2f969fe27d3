"""The `mazechase` command. Each subcommand is thin, and imports what it needs only when it runs."""

import io
import os
import sys
from contextlib import suppress
from typing import Any

import click

from game.cli import convert, levels, mods, play, route, simulate, tournament
from game.cli.options import mod_option
from game.errors import GameError


class _Commands(click.Group):
    def main(self, *args: Any, **kwargs: Any) -> Any:
        """Our errors, and the system's about files, become a line on standard error and status 1."""
        _accept_any_text()
        try:
            return super().main(*args, **kwargs)
        except GameError as error:
            message = str(error)
        except OSError as error:
            message = f"{error.filename or 'output'}: {error.strerror or error}"
            _drop_unwritable_output()
        with suppress(OSError):
            click.ClickException(message).show()
        sys.exit(1)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


def _accept_any_text() -> None:
    """Any name can be printed. Windows would write a pipe or a file in a code page of 256 characters."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = "utf-8" if sys.platform == "win32" and not stream.isatty() else None
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def _drop_unwritable_output() -> None:
    """Python would try it again on exit, and complain a second time."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="mazechase", prog_name="mazechase")
@mod_option
@click.pass_context
def main(context: click.Context, mods: tuple[str, ...]) -> None:
    """A maze-chase game whose ghosts really search. With no command, opens the title screen.

    LEVEL is a built-in name, a file, or a pack of levels: a folder or a .zip.
    """
    context.obj = mods
    if context.invoked_subcommand is None:
        play.title()


for _command in (
    play.play, play.edit, play.replay, simulate.simulate, tournament.tournament, route.route,
    levels.generate, levels.check, convert.convert, mods.mod,
):  # fmt: skip
    main.add_command(_command)
