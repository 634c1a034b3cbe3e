"""`info` and `dump`."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

import typer

from mapksy._core.errors import MapError, ParseError, explain
from mapksy._core.formats import detect
from mapksy._core.limits import DEFAULT_LIMITS
from mapksy._core.sources import opened, read_all
from mapksy.cli.output import printable, reporting, say


def info(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Maps, histories or levels.")],
    json: Annotated[
        bool, typer.Option("--json", help="Print one JSON object per file, each on a line.")
    ] = False,
) -> None:
    """Print a summary of each file.

    Of a GBX map whose body cannot be read, the header's facts are still shown.

    Example: mapksy info A01.Map.Gbx dm1.map
    """
    from mapksy._core.jsonable import to_json

    failed = shown = False
    for path in files:
        facts, error = _summarize(path)
        if json:
            print(to_json({"file": str(path), **facts} | ({"error": error} if error else {})))
        elif facts:
            print(*([""] if shown else []), printable(path), *_lines(facts), sep="\n")
            shown = True
        if error:
            say(f"{path}: {error}")
            failed = True
    raise typer.Exit(int(failed))


def _summarize(path: Path) -> tuple[dict[str, Any], str | None]:
    """As much as can be said of a file, and what went wrong."""
    try:
        data = read_all(path, DEFAULT_LIMITS)
        module = detect(data).module
    except (MapError, OSError) as error:
        return {}, explain(error)
    try:
        return module.read(data, DEFAULT_LIMITS).summary(), None
    except MapError as error:
        if hasattr(module, "read_summary"):
            with (
                suppress(MapError),
                opened(data) as file,
            ):  # A bad header is the error that is reported anyway.
                return module.read_summary(file, DEFAULT_LIMITS), explain(error)
        return {}, explain(error)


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


def dump(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A map, history or level.")],
    raw: Annotated[bool, typer.Option("--raw", help="Print the Kaitai tree, with the specs' names.")] = False,
    lazy: Annotated[
        bool, typer.Option("--lazy", help="With --raw: open lazy parts too, such as tiles.")
    ] = False,
) -> None:
    """Print a file's content as JSON.

    Bytes are written {"hex": "..."}, floats that are not finite "NaN", "Infinity" and "-Infinity", and broken
    text with U+FFFD.

    Example: mapksy dump level.cmap | jq '.entities[0]'
    """
    from mapksy import load
    from mapksy._core.jsonable import to_json, tree_values

    if lazy and not raw:
        raise typer.BadParameter("it goes with --raw", param_hint="--lazy")
    faults: list[str] = []

    def note(fault: Exception) -> dict[str, str]:
        faults.append(fault.cause if isinstance(fault, ParseError) else str(fault))
        return {"error": faults[-1]}

    with reporting(file):
        document = load(file)
        tree = document.raw if raw else None
        if raw and tree is None:
            raise typer.BadParameter(
                f"{document.format} is a text format, with no Kaitai tree", param_hint="--raw"
            )
        print(to_json(tree_values(tree, note if lazy else None) if raw else document.to_dict(), indent=2))
        if faults:
            raise MapError(f"{len(faults)} lazy part(s) cannot be read; the first: {faults[0]}")
