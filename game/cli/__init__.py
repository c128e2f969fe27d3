"""The `mazechase` command. Each subcommand is thin, and imports what it needs only when it runs."""

from typing import Any

import click

from game.cli import levels, mods, play, route, simulate
from game.cli.options import mod_option
from game.errors import GameError


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        """Our errors, and the system's about files, become a line on standard error and status 1."""
        try:
            return super().invoke(ctx)
        except GameError as error:
            raise click.ClickException(str(error)) from error
        except BrokenPipeError:
            raise  # click ends quietly
        except OSError as error:
            raise click.ClickException(f"{error.filename or 'output'}: {error.strerror}") from error

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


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

    LEVEL is a built-in name, a file, or a folder played in name order.
    """
    context.obj = mods
    if context.invoked_subcommand is None:
        play.title()


for _command in (
    play.play, play.edit, play.replay, simulate.simulate, route.route,
    levels.generate, levels.check, levels.convert, mods.mod,
):  # fmt: skip
    main.add_command(_command)
