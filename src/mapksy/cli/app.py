"""The commands. Each module holds commands, and imports what they need only when they run."""

from __future__ import annotations

import signal
import sys
import warnings
from typing import Annotated

import typer

from mapksy import __version__
from mapksy.cli import check, convert, diff, extract, inspect, reading, render, scan, unpack
from mapksy.cli.limits import with_limits
from mapksy.cli.output import say

app = typer.Typer(
    help="Read, check and convert Celaria, Trackmania and Teeworlds maps, GD Place histories and text levels.",
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    reading.info,
    reading.dump,
    render.render,
    check.check,
    extract.extract,
    convert.convert,
    diff.diff,
    scan.scan,
    inspect.inspect,
    unpack.unpack,
    unpack.specs,
):
    app.command()(with_limits(command))


def _print_version(is_asked: bool) -> None:
    if is_asked:
        print(f"mapksy {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    context.with_resource(warnings.catch_warnings())
    warnings.showwarning = lambda message, *_, **__: say(f"warning: {message}")


def run(arguments: list[str]) -> None:
    # Unwinding removes a half-written file, and stops the workers.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    if sys.platform == "win32":
        import colorama

        colorama.just_fix_windows_console()
    app(arguments, prog_name="mapksy", windows_expand_args=False)
