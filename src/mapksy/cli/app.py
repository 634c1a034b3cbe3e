"""The list of commands, and the options of `mapksy` itself."""

from __future__ import annotations

import signal
import sys
import warnings
from importlib import import_module
from typing import Any

import click

from mapksy import __version__
from mapksy.cli.completion import completion_options
from mapksy.cli.output import say

COMMANDS = (
    "info",
    "dump",
    "render",
    "check",
    "extract",
    "convert",
    "diff",
    "scan",
    "inspect",
    "unpack",
    "specs",
)
"""In the order that `--help` shows. The command `x` is the function `x` in the module `cli/x.py`."""


class _Commands(click.Group):
    """Imports a command's module only when the command is used."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in COMMANDS:
            self.add_command(getattr(import_module(f"mapksy.cli.{cmd_name}"), cmd_name))
        else:  # Click suggests a similar name from among the commands that are loaded.
            for name in COMMANDS:
                self.get_command(ctx, name)
        return self.commands.get(cmd_name)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:  # Click would exit with 1, which here means a bad file.
            ctx.exit(128 + signal.SIGINT)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, message="mapksy %(version)s", help="Print the version.")
@completion_options
@click.pass_context
def app(context: click.Context) -> None:
    """Read, check, convert and draw the files of Trackmania, Teeworlds, DDNet, Celaria, GD Place and OGLR.

    Start with `mapksy info FILE`. `mapksy COMMAND --help` explains a command, with an example.
    """
    context.with_resource(warnings.catch_warnings())
    warnings.showwarning = lambda message, *_, **__: say(f"warning: {message}")


def run(arguments: list[str]) -> None:
    """Runs one command, and raises `SystemExit` with its status."""
    # Exiting through an exception removes a half-written file and stops the workers.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    app(arguments, prog_name="mapksy", windows_expand_args=False)
