"""`--limits` and `--limit`, which every command that reads a file takes."""

from __future__ import annotations

import inspect
import re
from collections.abc import Callable
from dataclasses import fields, replace
from enum import StrEnum
from functools import wraps
from typing import Annotated, Any

import typer

from mapksy._limits import Limits

_NAMES = [one.name for one in fields(Limits)]
_UNITS = {"": 1, "k": 1 << 10, "m": 1 << 20, "g": 1 << 30}


class Preset(StrEnum):
    DEFAULT = "default"
    UPLOADS = "uploads"


def _chosen(
    *,
    limits: Annotated[
        Preset, typer.Option("--limits", help="For files from strangers: uploads.", show_default=False)
    ] = Preset.DEFAULT,
    limit: Annotated[
        list[str] | None,
        typer.Option("--limit", metavar="NAME=VALUE", help="Set one limit, such as max_file_size=20M."),
    ] = None,
) -> Limits:
    changes = {}
    for text in limit or ():
        name, _, value = text.partition("=")
        name = name.replace("-", "_")
        number = re.fullmatch(r"(?i)([0-9]{1,19})(?:([kmg])(?:i?b)?)?", value.replace("_", ""))
        if name not in _NAMES:
            raise typer.BadParameter(f"{name!r} is not one of {', '.join(_NAMES)}", param_hint="--limit")
        if not number:
            raise typer.BadParameter(
                f"{name} takes a whole number, such as 500000 or 20M", param_hint="--limit"
            )
        changes[name] = int(number[1]) * _UNITS[(number[2] or "").lower()]
    return replace(Limits.uploads() if limits == Preset.UPLOADS else Limits(), **changes)


def with_limits(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command that has the parameter `limits` the two options that choose it."""
    own, options = (inspect.signature(one, eval_str=True).parameters for one in (command, _chosen))
    if "limits" not in own:
        return command

    @wraps(command, assigned=("__name__", "__doc__"))
    def run(**given: Any) -> None:
        limits = _chosen(**{name: given.pop(name) for name in options})
        command(**given, limits=limits)

    parameters = {**own, **options}
    vars(run)["__signature__"] = inspect.Signature(list(parameters.values()))
    run.__annotations__ = {name: one.annotation for name, one in parameters.items()}
    return run
