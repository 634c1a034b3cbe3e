"""The `info` command."""

from __future__ import annotations

import sys
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

import click

from mapksy._apps.json_text import to_json
from mapksy._apps.scan import header_summary
from mapksy._apps.workers import results
from mapksy._core.formats import detect
from mapksy._core.sources import opened, read_all
from mapksy._errors import MapError
from mapksy._limits import Limits
from mapksy._work import Work
from mapksy.cli.options import limits_options
from mapksy.cli.output import printable, say, with_advice


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=click.Path(readable=False))
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each file.")
@limits_options
def info(files: tuple[str, ...], as_json: bool, limits: Limits) -> None:
    """Print a summary of each file.

    If the body of a Trackmania map is damaged, the facts in its header are still printed.

    Example: mapksy info A01.Map.Gbx dm1.map
    """
    failed = shown = False
    summarize = partial(_summarize, limits=limits)
    for path, facts, error in results(summarize, files, failed=_failed, batch_size=1, workers=1):
        if as_json:
            print(to_json({"file": path, **facts} | ({"error": error} if error else {})))
        elif facts:
            print(*([""] if shown else []), printable(path), *_lines(facts), sep="\n")
            shown = True
        if error:
            say(f"{path}: {error}")
            failed = True
    sys.exit(int(failed))


class _Summary(NamedTuple):
    path: str
    facts: dict[str, Any]
    """The facts that could be read."""
    error: str | None = None


def _failed(path: str, error: str) -> _Summary:
    return _Summary(path, {}, error)


def _summarize(path: str, limits: Limits) -> _Summary:
    with Work(limits):
        try:
            data = read_all(path, limits)
            format = detect(data)
        except (MapError, OSError) as error:
            return _failed(path, with_advice(error))
        try:
            return _Summary(path, format.read(data, limits).summary())
        except MapError as error:
            # If the header is damaged too, `error` already says so.
            with suppress(MapError), opened(data) as file:
                return _Summary(path, header_summary(format, file, limits) or {}, with_advice(error))
            return _failed(path, with_advice(error))


def _lines(facts: dict[str, Any]) -> list[str]:
    known = {
        name.replace("_", " "): value for name, value in facts.items() if value not in (None, "", [], {})
    }
    width = max(map(len, known))
    lines = []
    for name, value in known.items():
        rows = [_show(value)]
        if isinstance(value, list) and isinstance(value[0], str) and len(rows[0]) > 72:
            rows = value
        lines += [f"  {'' if number else name:{width}}  {printable(row)}" for number, row in enumerate(rows)]
    return lines


def _show(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        return ", ".join(f"{name} {_show(one)}" for name, one in value.items())
    if isinstance(value, list | tuple):
        return ", ".join(map(_show, value))
    return f"{value:.10g}" if isinstance(value, float) else str(value)
