"""The `dump` command."""

from __future__ import annotations

from pathlib import Path

import click
import msgspec

from mapksy._apps.json_text import to_json
from mapksy._core.formats import BY_NAME
from mapksy._core.text import counted
from mapksy._core.tree_values import tree_values
from mapksy._errors import MapError, ParseError
from mapksy._kaitai.tree import paused_collector
from mapksy._limits import Limits
from mapksy._loading import load
from mapksy._work import Work
from mapksy.cli.options import PATH, limits_options
from mapksy.cli.output import reporting


@click.command()
@click.argument("file", type=PATH)
@click.option("--raw", is_flag=True, help="Print the fields as they are stored, with the specs' names.")
@click.option(
    "--lazy", is_flag=True, help="With --raw: also print parts that are read on demand, such as tiles."
)
@limits_options
def dump(file: Path, raw: bool, lazy: bool, limits: Limits) -> None:
    """Print a file's content as JSON.

    Bytes are printed as {"hex": "..."}. Floats that JSON cannot hold are printed as the strings "NaN", "Infinity"
    and "-Infinity". Invalid characters in text are replaced with U+FFFD.

    Example: mapksy dump level.cmap | jq '.entities[0]'
    """
    if lazy and not raw:
        raise click.UsageError("--lazy works only together with --raw")
    faults: list[str] = []

    def note(fault: Exception) -> dict[str, str]:
        faults.append(fault.cause if isinstance(fault, ParseError) else str(fault))
        return {"error": faults[-1]}

    with reporting(file), Work(limits), paused_collector:
        document = load(file, limits=limits)
        tree = document.raw if raw else None
        if raw and tree is None:
            raise click.UsageError(f"{BY_NAME[document.format].title} has no Kaitai spec; leave out --raw")
        values = tree_values(tree, note if lazy else None) if raw else document.to_dict()
        print(msgspec.json.format(to_json(values), indent=2))
        if faults:
            raise MapError(
                f"{counted(len(faults), 'lazy part')} cannot be read; the first error is: {faults[0]}"
            )
