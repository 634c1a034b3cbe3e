"""`info` and `dump`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from mapksy._errors import MapError, ParseError
from mapksy._limits import Limits, Work
from mapksy.cli.output import reporting
from mapksy.cli.summaries import print_summaries


def info(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Maps, histories or levels.")],
    json: Annotated[
        bool, typer.Option("--json", help="Print one JSON object per file, each on a line.")
    ] = False,
    *,
    limits: Limits,
) -> None:
    """Print a summary of each file.

    Of a GBX map whose body cannot be read, the header's facts are still shown.

    Example: mapksy info A01.Map.Gbx dm1.map
    """
    raise typer.Exit(print_summaries(map(str, files), as_json=json, limits=limits))


def dump(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A map, history or level.")],
    raw: Annotated[bool, typer.Option("--raw", help="Print the Kaitai tree, with the specs' names.")] = False,
    lazy: Annotated[
        bool, typer.Option("--lazy", help="With --raw: open lazy parts too, such as tiles.")
    ] = False,
    *,
    limits: Limits,
) -> None:
    """Print a file's content as JSON.

    Bytes are written {"hex": "..."}, floats that are not finite "NaN", "Infinity" and "-Infinity", and broken
    text with U+FFFD.

    Example: mapksy dump level.cmap | jq '.entities[0]'
    """
    from mapksy import load
    from mapksy._apps.json_text import to_json
    from mapksy._kaitai.tree import paused_collector
    from mapksy._kaitai.tree_values import tree_values

    if lazy and not raw:
        raise typer.BadParameter("it goes with --raw", param_hint="--lazy")
    faults: list[str] = []

    def note(fault: Exception) -> dict[str, str]:
        faults.append(fault.cause if isinstance(fault, ParseError) else str(fault))
        return {"error": faults[-1]}

    with reporting(file), Work(limits), paused_collector:
        document = load(file, limits=limits)
        tree = document.raw if raw else None
        if raw and tree is None:
            raise typer.BadParameter(
                f"{document.format} is a text format, with no Kaitai tree", param_hint="--raw"
            )
        print(
            to_json(
                tree_values(tree, note if lazy else None) if raw else document.to_dict(),
                indent=2,
                is_plain=not raw,
            )
        )
        if faults:
            raise MapError(f"{len(faults)} lazy part(s) cannot be read; the first: {faults[0]}")
