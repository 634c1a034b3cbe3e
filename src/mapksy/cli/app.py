"""The commands. Each module holds commands, and imports what they need only when they run."""

from __future__ import annotations

import typer

from mapksy.cli import check, convert, diff, extract, inspect, reading, render, scan, unpack

app = typer.Typer(
    help="Read, check and convert Celaria, Trackmania and Teeworlds maps, GD Place histories and text levels.",
    no_args_is_help=True,
    add_completion=False,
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
    app.command()(command)
